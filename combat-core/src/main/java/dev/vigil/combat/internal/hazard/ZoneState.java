package dev.vigil.combat.internal.hazard;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.SavedByOwner;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.HazardZone;
import dev.vigil.combat.internal.spec.HazardSpec;
import dev.vigil.combat.internal.store.CheckedReads;
import dev.vigil.movement.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The state behind a {@link HazardZone}: its shape in the world, its cycle, and whom it has lately affected. */
public final class ZoneState {
    private static final long IDLE = -1;

    public final HazardSpec hazard;
    public final Vec center = new Vec();
    public final HazardZone handle;

    final long id;
    final Area area = new Extent();
    long onAt = IDLE;
    long offAt = IDLE;
    long goneAt;

    @Nullable
    AiActor triggeredBy;

    private final ZoneList zones;
    /** Those whom it has affected, and may not yet affect again, with when it may. */
    private final List<AiActor> recent = new ArrayList<>();

    private long[] againAt = new long[4];
    private long armedAt;
    private boolean dangerous;
    private boolean removed;

    ZoneState(ZoneList zones, HazardSpec hazard, long id, Function<ZoneState, HazardZone> handles) {
        this.zones = zones;
        this.hazard = hazard;
        this.id = id;
        handle = handles.apply(this);
    }

    /** True from the trigger until the update in which it goes off. Paths avoid it meanwhile. */
    public boolean isDangerous() {
        return dangerous;
    }

    public boolean isActive() {
        return dangerous && zones.world.exactTime() >= onAt;
    }

    public boolean isArmed() {
        return hazard.burst != 0 && !removed && !dangerous && zones.world.exactTime() >= armedAt;
    }

    public boolean isRemoved() {
        return removed;
    }

    public boolean trigger(@Nullable AiActor by) {
        if (!isArmed()) {
            return false;
        }
        triggeredBy = by == null ? null : Require.inWorld("the actor that triggers", by, zones.world);
        onAt = Ticks.after(zones.world.exactTime(), hazard.warning);
        offAt = Math.min(goneAt, Ticks.after(onAt, hazard.burst));
        armedAt = Ticks.after(offAt, hazard.reset);
        setDangerous(true);
        return true;
    }

    void switchOff() {
        setDangerous(false);
        recent.clear();
        triggeredBy = null;
    }

    public void remove() {
        setDangerous(false);
        removed = true;
    }

    void setDangerous(boolean next) {
        if (dangerous != next) {
            dangerous = next;
            zones.dangerChanged(this);
        }
    }

    /** The earliest time at which it may affect an actor. */
    long nextTimeFor(AiActor actor) {
        int entry = recent.indexOf(actor);
        return entry < 0 ? onAt : Math.max(onAt, againAt[entry]);
    }

    void spareUntil(AiActor actor, long time) {
        int entry = recent.indexOf(actor);
        if (entry < 0) {
            entry = recent.size();
            recent.add(actor);
            againAt = entry < againAt.length ? againAt : Arrays.copyOf(againAt, 2 * entry);
        }
        againAt[entry] = time;
    }

    /** Forgets those whom it may affect again by a time. */
    void forgetSpared(long time) {
        for (int i = recent.size() - 1; i >= 0; i--) {
            if (againAt[i] <= time) {
                recent.remove(i);
                System.arraycopy(againAt, i + 1, againAt, i, recent.size() - i);
            }
        }
    }

    public boolean contains(Vec point) {
        return distanceTo(point) <= 0;
    }

    /** For a point on another floor, this is no less than the height between two. */
    public double distanceTo(Vec point) {
        double distance = groundDistanceTo(point);
        return distance < zones.floors.spacing && zones.floors.separate(center, point)
                ? zones.floors.spacing
                : distance;
    }

    public double groundDistanceTo(Vec point) {
        return distanceTo(space().u(point), space().v(point));
    }

    private double distanceTo(double u, double v) {
        double du = Math.max(0, Math.abs(u - space().u(center)) - hazard.halfU);
        double dv = Math.max(0, Math.abs(v - space().v(center)) - hazard.halfV);
        return Math.sqrt(du * du + dv * dv) - hazard.radius;
    }

    /** The point of its middle line that is nearest to {@code from}, at that height: the place to knock someone toward. */
    public Vec heart(Vec from, Vec out) {
        Space space = space();
        double inset = Math.min(hazard.halfU, hazard.halfV);
        return space.point(
                clamp(space.u(from), space.u(center), hazard.halfU - inset),
                clamp(space.v(from), space.v(center), hazard.halfV - inset),
                space.height(from),
                out);
    }

    private static double clamp(double value, double middle, double half) {
        return Math.max(middle - half, Math.min(middle + half, value));
    }

    private Space space() {
        return zones.world.space();
    }

    void save(SnapshotWriter out) {
        out.writeVec(center);
        out.writeLong(onAt);
        out.writeLong(offAt);
        out.writeLong(armedAt);
        out.writeLong(goneAt);
        out.writeActor(triggeredBy);
        out.writeBoolean(dangerous);
        out.writeInt(recent.size());
        for (int i = 0; i < recent.size(); i++) {
            out.writeActor(recent.get(i));
            out.writeLong(againAt[i]);
        }
    }

    /** Returns what puts the state in place. */
    Runnable load(SnapshotReader in) {
        Vec at = CheckedReads.point(in, new Vec());
        long on = in.readLong();
        long off = in.readLong();
        long armed = CheckedReads.time(in);
        long gone = CheckedReads.time(in);
        AiActor by = in.readActor();
        boolean live = in.readBoolean();
        in.require(on >= IDLE && off >= IDLE, "hazard");
        List<AiActor> actors = new ArrayList<>();
        long[] times = new long[in.readCount()];
        for (int i = 0; i < times.length; i++) {
            actors.add(CheckedReads.actor(in));
            times[i] = CheckedReads.time(in);
        }
        return () -> {
            center.set(at);
            onAt = on;
            offAt = off;
            armedAt = armed;
            goneAt = gone;
            triggeredBy = by;
            recent.clear();
            recent.addAll(actors);
            againAt = Arrays.copyOf(times, times.length + 4);
            removed = false;
            setDangerous(live);
        };
    }

    @Override
    public String toString() {
        return hazard + " at " + center;
    }

    private final class Extent implements Area, SavedByOwner {
        private final Vec point = new Vec();

        @Override
        public double distanceTo(double u, double v, double height) {
            return ZoneState.this.distanceTo(space().point(u, v, height, point));
        }

        @Override
        public double distanceTo(double u, double v) {
            return ZoneState.this.distanceTo(u, v);
        }
    }
}
