package dev.vigil.movement;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Trait;
import dev.vigil.agent.internal.Require;

/** How an agent gets about. Every movement task needs this trait. It is immutable: each setting returns a copy. */
public final class Walk implements Trait {
    private static final double INSTANT = Double.POSITIVE_INFINITY;

    private final double speed;
    private final double radius;
    final double turnRateRadians;
    final double patience;

    private Walk(double speed, double radius, double turnRateRadians, double patience) {
        this.speed = Require.positive("speed", speed);
        this.radius = Require.notNegative("radius", radius);
        this.turnRateRadians = turnRateRadians;
        this.patience = Require.positive("stuckAfter", patience);
    }

    /** A body with no size that turns at once, and walks so many of the game's units a second, along the ground. */
    public static Walk speed(double unitsPerSecond) {
        return new Walk(unitsPerSecond, 0, INSTANT, 2);
    }

    public double speed() {
        return speed;
    }

    /** Limits how fast it turns, in degrees a second. Turning does not slow its walk. */
    public Walk turnRateDegrees(double degreesPerSecond) {
        return new Walk(speed, radius, Require.positive("turnRateDegrees", degreesPerSecond) * Math.PI / 180, patience);
    }

    /** Sets how far it keeps from walls and from the bodies of others. At 0 it ignores its neighbours, and they it. */
    public Walk radius(double radius) {
        return new Walk(speed, radius, turnRateRadians, patience);
    }

    public double radius() {
        return radius;
    }

    /** A move fails as stuck after this many seconds at under a twentieth of its speed. It is 2 by default. */
    public Walk stuckAfter(double seconds) {
        return new Walk(speed, radius, turnRateRadians, seconds);
    }

    @Override
    public void applyTo(Agent<?> agent) {
        if (!agent.world().hasSystem(Movement.class)) {
            throw new IllegalStateException(
                    "Walk needs the Movement system: pass Movement.on(...) to AiWorld.Builder.with");
        }
        agent.world().system(Movement.class).enrol(agent, this);
    }

    void save(SnapshotWriter out) {
        out.writeDouble(speed);
        out.writeDouble(radius);
        out.writeDouble(turnRateRadians);
        out.writeDouble(patience);
    }

    static Walk load(SnapshotReader in) {
        Walk walk = new Walk(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
        in.require(walk.turnRateRadians > 0, "turn rate");
        return walk;
    }
}
