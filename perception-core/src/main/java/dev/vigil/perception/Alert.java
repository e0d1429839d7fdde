package dev.vigil.perception;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.Require;

/**
 * How an agent tells its faction where an actor is. Raise it with {@link Perception#alert}, or as a task with {@link
 * #about}. It reaches the agents of the caller's faction that have a {@link TeamSense}, through any wall. Immutable: each
 * method returns a changed copy.
 */
public final class Alert {
    final double radius;

    /** In ticks. */
    final long delay;

    final boolean relays;

    private Alert(double radius, long delay, boolean relays) {
        this.radius = radius;
        this.delay = delay;
        this.relays = relays;
    }

    /** Reaches those who, when it arrives, are within a positive distance of where the caller stood. */
    public static Alert within(double radius) {
        return new Alert(Require.positive("radius", radius), 0, false);
    }

    /** Makes it arrive so many seconds later, whatever becomes of the caller. By default it arrives in the next update. */
    public Alert after(double seconds) {
        return new Alert(radius, Ticks.of(Require.notNegative("the delay of an alert", seconds)), relays);
    }

    /** Lets the caller pass on what it was only told. The news still keeps its original time. */
    public Alert relaying() {
        return new Alert(radius, delay, true);
    }

    /** A task that raises this alert and succeeds at once. It fails if the agent has nothing to tell of that actor. */
    public Behavior<Object> about(ActorKey target) {
        return new AlertTask(this, Require.notNull("the target key", target));
    }
}
