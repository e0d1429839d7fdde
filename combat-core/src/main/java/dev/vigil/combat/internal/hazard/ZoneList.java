package dev.vigil.combat.internal.hazard;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.HazardZone;
import dev.vigil.combat.internal.geometry.FloorProbe;
import dev.vigil.combat.internal.host.OtherSystems;
import dev.vigil.combat.internal.spec.HazardSpec;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.store.CheckedReads;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A world's hazard zones, in the order in which they were placed. */
public final class ZoneList {
    final AiWorld world;
    final FloorProbe floors;

    private final OtherSystems others;
    private final Function<ZoneState, HazardZone> handles;
    private final List<ZoneState> all = new ArrayList<>();
    private long placed;
    private int dangerous;

    public ZoneList(AiWorld world, FloorProbe floors, OtherSystems others, Function<ZoneState, HazardZone> handles) {
        this.world = world;
        this.floors = floors;
        this.others = others;
        this.handles = handles;
    }

    public ZoneState place(HazardSpec hazard, Vec center) {
        Require.finite(
                "the center of " + hazard, Require.notNull("center", center).length());
        ZoneState zone = new ZoneState(this, hazard, placed++, handles);
        world.space().flatten(zone.center.set(center));
        zone.goneAt = Ticks.after(world.exactTime(), hazard.life);
        all.add(zone);
        if (hazard.burst == 0) {
            zone.onAt = world.exactTime();
            zone.offAt = zone.goneAt;
            zone.setDangerous(true);
        }
        return zone;
    }

    /** Counts those that were removed in this update too. */
    public int size() {
        return all.size();
    }

    public ZoneState get(int index) {
        return all.get(index);
    }

    /** A new list of those that have not been removed. */
    public List<ZoneState> present() {
        List<ZoneState> present = new ArrayList<>(all);
        present.removeIf(ZoneState::isRemoved);
        return present;
    }

    /** The same as the game sees them. */
    public List<HazardZone> handles() {
        List<HazardZone> zones = new ArrayList<>();
        present().forEach(zone -> zones.add(zone.handle));
        return zones;
    }

    void dangerChanged(ZoneState zone) {
        dangerous += zone.isDangerous() ? 1 : -1;
        others.avoid(zone.area, zone.isDangerous());
    }

    public boolean anyDangerous() {
        return dangerous > 0;
    }

    /** The first dangerous zone that holds a point. */
    public @Nullable ZoneState dangerAt(Vec point) {
        for (int i = 0; dangerous > 0 && i < all.size(); i++) {
            if (all.get(i).isDangerous() && all.get(i).contains(point)) {
                return all.get(i);
            }
        }
        return null;
    }

    void dropRemoved() {
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).isRemoved()) {
                all.remove(i);
            }
        }
    }

    public void save(SnapshotWriter out, SpecWriter specs) {
        out.writeLong(placed);
        List<ZoneState> present = present();
        out.writeInt(present.size());
        for (ZoneState zone : present) {
            specs.hazards.write(zone.hazard);
            out.writeLong(zone.id);
            zone.save(out);
        }
    }

    /** A zone of the same hazard under the same number is kept, so that the game's handle stays good. */
    public Runnable load(SnapshotReader in, SpecReader specs) {
        long total = CheckedReads.counter(in, "number of hazards");
        Map<Long, ZoneState> known = new HashMap<>();
        all.forEach(zone -> known.put(zone.id, zone));
        List<Runnable> steps = new ArrayList<>();
        long previous = -1;
        for (int count = in.readCount(); count > 0; count--) {
            HazardSpec hazard = specs.hazards.read();
            long id = in.readLong();
            in.require(id > previous && id < total, "hazard's number");
            previous = id;
            ZoneState kept = known.get(id);
            ZoneState zone = kept != null && kept.hazard == hazard ? kept : new ZoneState(this, hazard, id, handles);
            steps.add(zone.load(in));
            steps.add(() -> all.add(zone));
        }
        return () -> {
            placed = total;
            steps.forEach(Runnable::run);
        };
    }

    public void clear() {
        all.forEach(ZoneState::remove);
        all.clear();
    }
}
