package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's hazard zones. */
final class Zones {
    /** As a share of the update. It bounds the work for one who walks along a zone's edge. */
    private static final double LEAST_STEP = 1e-3;

    final Combat combat;
    final List<HazardZone> all = new ArrayList<>();

    private final Vec spot = new Vec();
    private long placed;
    private int dangerous;

    Zones(Combat combat) {
        this.combat = combat;
    }

    long now() {
        return combat.host().exactTime();
    }

    Space space() {
        return combat.axes().space;
    }

    HazardZone place(Hazard hazard, Vec center) {
        HazardZone zone = new HazardZone(this, hazard, placed++);
        space().flatten(zone.center.set(center));
        zone.goneAt = Ticks.after(now(), hazard.life);
        all.add(zone);
        if (hazard.burst == 0) {
            zone.onAt = now();
            zone.offAt = zone.goneAt;
            setDangerous(zone, true);
        }
        return zone;
    }

    void setDangerous(HazardZone zone, boolean next) {
        if (zone.dangerous != next) {
            zone.dangerous = next;
            dangerous += next ? 1 : -1;
            combat.peers().avoid(zone.area, next);
        }
    }

    boolean anyDangerous() {
        return dangerous > 0;
    }

    /** The first dangerous zone that holds a point. */
    @Nullable
    HazardZone dangerAt(Vec point) {
        for (int i = 0; dangerous > 0 && i < all.size(); i++) {
            if (all.get(i).dangerous && all.get(i).contains(point)) {
                return all.get(i);
            }
        }
        return null;
    }

    void advance() {
        Frame frame = combat.frame;
        // A zone that a listener places waits for the next update.
        for (int i = 0, count = all.size(); i < count; i++) {
            HazardZone zone = all.get(i);
            if (zone.dangerous && zone.onAt <= frame.end) {
                affect(zone, frame);
            }
            if (zone.dangerous && zone.offAt <= frame.end) {
                setDangerous(zone, false);
                zone.recent.clear();
                zone.triggeredBy = null;
            }
            if (zone.goneAt <= frame.end) {
                zone.remove();
            }
        }
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).removed) {
                all.remove(i);
            }
        }
    }

    private void affect(HazardZone zone, Frame frame) {
        Hazard hazard = zone.hazard;
        Bodies bodies = combat.sweeper().bodies;
        for (int i = 0, count = bodies.search(zone.center, hazard.halfU + hazard.halfV + hazard.radius);
                i < count;
                i++) {
            affect(zone, bodies.found(i), frame);
        }
        for (int i = zone.recent.size() - 1; i >= 0; i--) {
            if (zone.againAt[i] <= frame.end) {
                zone.recent.remove(i);
                System.arraycopy(zone.againAt, i + 1, zone.againAt, i, zone.recent.size() - i);
            }
        }
    }

    /** Follows the fighter through the update, so that one who is thrown across a narrow zone is caught too. */
    private void affect(HazardZone zone, Combatant fighter, Frame frame) {
        int entry = zone.recent.indexOf(fighter.actor);
        long last = Math.min(frame.end, zone.offAt - 1);
        long time = Math.max(Math.max(zone.onAt, frame.start), entry < 0 ? 0 : zone.againAt[entry]);
        while (time <= last && zone.dangerous) {
            double gap = zone.distanceTo(fighter.trail().at(frame.moment(time), spot));
            if (gap <= 0) {
                fighter.catchUp(time);
                combat.resolveAt(time);
                fighter.afflictions.apply(zone.hazard.effect, zone.triggeredBy, zone.hazard.name);
                time = Afflictions.nextPeriod(time, zone.hazard.interval, last);
                entry = remember(zone, entry, fighter.actor, time);
            } else if (time == last || gap > fighter.trail().stride) {
                return;
            } else {
                double step = Math.max(LEAST_STEP, gap / fighter.trail().stride);
                time = Math.min(last, time + 1 + (long) (step * (frame.end - frame.start)));
            }
        }
    }

    private static int remember(HazardZone zone, int entry, AiActor actor, long againAt) {
        int place = entry >= 0 ? entry : zone.recent.size();
        if (entry < 0) {
            zone.recent.add(actor);
            zone.againAt = place < zone.againAt.length ? zone.againAt : Arrays.copyOf(zone.againAt, 2 * place);
        }
        zone.againAt[place] = againAt;
        return place;
    }

    List<HazardZone> present() {
        List<HazardZone> present = new ArrayList<>(all);
        present.removeIf(zone -> zone.removed);
        return present;
    }

    void save(SnapshotWriter out) {
        out.writeLong(placed);
        List<HazardZone> present = present();
        out.writeInt(present.size());
        for (HazardZone zone : present) {
            out.writeString(zone.hazard.name);
            out.writeLong(zone.id);
            zone.saveState(out);
        }
    }

    Runnable load(SnapshotReader in) {
        long total = in.readLong();
        Map<Long, HazardZone> handles = new HashMap<>();
        all.forEach(zone -> handles.put(zone.id, zone));
        List<Runnable> steps = new ArrayList<>();
        long previous = -1;
        for (int count = in.readCount(); count > 0; count--) {
            Hazard hazard = Saved.named(in, combat.catalog::hazard);
            long id = in.readLong();
            in.require(id > previous && id < total, "hazard's number");
            previous = id;
            HazardZone kept = handles.get(id);
            HazardZone zone = kept != null && kept.hazard == hazard ? kept : new HazardZone(this, hazard, id);
            steps.add(zone.loadState(in));
            steps.add(() -> all.add(zone));
        }
        return () -> {
            placed = total;
            steps.forEach(Runnable::run);
        };
    }

    void clear() {
        all.forEach(HazardZone::remove);
        all.clear();
    }
}
