package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.SavedByOwner;
import dev.vigil.movement.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Hazard} at a place in the world. A restore keeps this handle if the snapshot has a zone of the same hazard
 * under the same number, as it has when the game places its zones in the same order.
 */
public final class HazardZone {
    private static final long IDLE = -1;

    final Hazard hazard;
    final long id;
    final Vec center = new Vec();
    final Area area = new Extent();
    /** Those whom it has affected, and may not yet affect again, with when it may. */
    final List<AiActor> recent = new ArrayList<>();

    long[] againAt = new long[4];
    long onAt = IDLE;
    long offAt = IDLE;
    long armedAt;
    long goneAt;

    @Nullable
    AiActor triggeredBy;
    /** From the trigger until the update in which it goes off. Paths avoid it meanwhile. */
    boolean dangerous;

    boolean removed;

    private final Zones zones;

    HazardZone(Zones zones, Hazard hazard, long id) {
        this.zones = zones;
        this.hazard = hazard;
        this.id = id;
    }

    public Hazard hazard() {
        return hazard;
    }

    /** Copies its middle into {@code out} and returns it. */
    public Vec center(Vec out) {
        return out.set(center);
    }

    /** Whether a point lies in it, at any height but that of another floor. */
    public boolean contains(Vec point) {
        return distanceTo(point) <= 0;
    }

    /** Whether it affects those inside now. */
    public boolean isActive() {
        return dangerous && zones.now() >= onAt;
    }

    /** Whether {@link #trigger} would work. */
    public boolean isArmed() {
        return hazard.burst != 0 && !removed && !dangerous && zones.now() >= armedAt;
    }

    /**
     * Sets it off, if it is armed.
     *
     * @param by who counts as the source of its effect, if anyone
     */
    public boolean trigger(@Nullable AiActor by) {
        if (!isArmed()) {
            return false;
        }
        triggeredBy = by == null ? null : zones.combat.own("the actor that triggers", by);
        onAt = Ticks.after(zones.now(), hazard.warning);
        offAt = Math.min(goneAt, Ticks.after(onAt, hazard.burst));
        armedAt = Ticks.after(offAt, hazard.reset);
        zones.setDangerous(this, true);
        return true;
    }

    /** Takes it out of the world. Doing it again does nothing. */
    public void remove() {
        zones.setDangerous(this, false);
        removed = true;
    }

    public boolean isRemoved() {
        return removed;
    }

    /** For a point on another floor, this is no less than the height between two. */
    double distanceTo(Vec point) {
        Floors floors = zones.combat.peers().floors;
        double distance = groundDistanceTo(point);
        return distance < floors.spacing && floors.separate(center, point) ? floors.spacing : distance;
    }

    double groundDistanceTo(Vec point) {
        return distanceTo(zones.space().u(point), zones.space().v(point));
    }

    private double distanceTo(double u, double v) {
        double du = Math.max(0, Math.abs(u - zones.space().u(center)) - hazard.halfU);
        double dv = Math.max(0, Math.abs(v - zones.space().v(center)) - hazard.halfV);
        return Math.sqrt(du * du + dv * dv) - hazard.radius;
    }

    /** The point of its middle line that is nearest to {@code from}, at that height: the place to knock someone toward. */
    Vec heart(Vec from, Vec out) {
        Space space = zones.space();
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

    void saveState(SnapshotWriter out) {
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
    Runnable loadState(SnapshotReader in) {
        Vec at = Saved.point(in, new Vec());
        long on = in.readLong();
        long off = in.readLong();
        long armed = Saved.time(in);
        long gone = Saved.time(in);
        AiActor by = in.readActor();
        boolean live = in.readBoolean();
        in.require(on >= IDLE && off >= IDLE, "hazard");
        List<AiActor> actors = new ArrayList<>();
        long[] times = new long[in.readCount()];
        for (int i = 0; i < times.length; i++) {
            actors.add(Saved.actor(in));
            times[i] = Saved.time(in);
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
            zones.setDangerous(this, live);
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
            return HazardZone.this.distanceTo(zones.space().point(u, v, height, point));
        }

        @Override
        public double distanceTo(double u, double v) {
            return HazardZone.this.distanceTo(u, v);
        }
    }
}
