package dev.vigil.movement;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Trait;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.state.WalkSettings;

/** How an agent gets about. Every movement task needs this trait. It is immutable: each setting returns a copy. */
public final class Walk implements Trait {
    private static final double INSTANT = Double.POSITIVE_INFINITY;

    final WalkSettings settings;

    Walk(WalkSettings settings) {
        this.settings = settings;
    }

    private Walk(double speed, double radius, double turnRate, double patience) {
        this(new WalkSettings(speed, radius, turnRate, patience));
    }

    /** A body with no size that turns at once, and walks so many of the game's units a second, along the ground. */
    public static Walk speed(double unitsPerSecond) {
        return new Walk(unitsPerSecond, 0, INSTANT, 2);
    }

    public double speed() {
        return settings.speed();
    }

    /** Limits how fast it turns, in degrees a second. Turning does not slow its walk. */
    public Walk turnRateDegrees(double degreesPerSecond) {
        return new Walk(
                speed(),
                radius(),
                Require.positive("turnRateDegrees", degreesPerSecond) * Math.PI / 180,
                settings.patience());
    }

    /** Sets how far it keeps from walls and from the bodies of others. At 0 it ignores its neighbours, and they it. */
    public Walk radius(double radius) {
        return new Walk(speed(), radius, settings.turnRate(), settings.patience());
    }

    public double radius() {
        return settings.radius();
    }

    /** A move fails as stuck after this many seconds at under a twentieth of its speed. It is 2 by default. */
    public Walk stuckAfter(double seconds) {
        return new Walk(speed(), radius(), settings.turnRate(), seconds);
    }

    @Override
    public void applyTo(Agent<?> agent) {
        if (!agent.world().hasSystem(Movement.class)) {
            throw new IllegalStateException(
                    "Walk needs the Movement system: pass Movement.on(...) to AiWorld.Builder.with");
        }
        agent.world().system(Movement.class).enrol(agent, this);
    }
}
