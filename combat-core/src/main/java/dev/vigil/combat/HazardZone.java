package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.hazard.ZoneState;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Hazard} at a place in the world. A restore keeps this handle if the snapshot has a zone of the same hazard
 * under the same number, as it has when the game places its zones in the same order.
 */
public final class HazardZone {
    private final ZoneState zone;

    HazardZone(ZoneState zone) {
        this.zone = zone;
    }

    public Hazard hazard() {
        return zone.hazard.definition;
    }

    /** Copies its middle into {@code out} and returns it. */
    public Vec center(Vec out) {
        return out.set(zone.center);
    }

    /** Whether a point lies in it, at any height but that of another floor. */
    public boolean contains(Vec point) {
        return zone.contains(point);
    }

    /** Whether it affects those inside now. */
    public boolean isActive() {
        return zone.isActive();
    }

    /** Whether {@link #trigger} would work. */
    public boolean isArmed() {
        return zone.isArmed();
    }

    /**
     * Sets it off, if it is armed.
     *
     * @param by who counts as the source of its effect, if anyone
     */
    public boolean trigger(@Nullable AiActor by) {
        return zone.trigger(by);
    }

    /** Takes it out of the world. Doing it again does nothing. */
    public void remove() {
        zone.remove();
    }

    public boolean isRemoved() {
        return zone.isRemoved();
    }

    @Override
    public String toString() {
        return zone.toString();
    }
}
