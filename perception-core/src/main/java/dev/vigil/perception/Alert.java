package dev.vigil.perception;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.report.AlertQueue;
import dev.vigil.perception.internal.report.AlertSettings;
import dev.vigil.perception.internal.report.AlertTask;
import dev.vigil.perception.internal.sense.SystemLink;

/**
 * How an agent tells its faction where an actor is. Raise it with {@link Perception#alert}, or as a task with {@link
 * #about}. It reaches the agents of the caller's faction that have a {@link TeamSense}, through any wall. Immutable: each
 * method returns a changed copy.
 */
public final class Alert {
    private static final SystemLink<AlertQueue> ALERTS = Perception.link(senses -> senses.alerts);

    final AlertSettings settings;

    private Alert(double radius, long delay, boolean relays) {
        settings = new AlertSettings(radius, delay, relays);
    }

    /** Reaches those who, when it arrives, are within a positive distance of where the caller stood. */
    public static Alert within(double radius) {
        return new Alert(Require.positive("radius", radius), 0, false);
    }

    /** Makes it arrive so many seconds later, whatever becomes of the caller. By default it arrives in the next update. */
    public Alert after(double seconds) {
        return new Alert(
                settings.radius(), Ticks.of(Require.notNegative("the delay of an alert", seconds)), settings.relays());
    }

    /** Lets the caller pass on what it was only told. The news still keeps its original time. */
    public Alert relaying() {
        return new Alert(settings.radius(), settings.delay(), true);
    }

    /** A task that raises this alert and succeeds at once. It fails if the agent has nothing to tell of that actor. */
    public Behavior<Object> about(ActorKey target) {
        return new AlertTask(settings, Require.notNull("the target key", target), ALERTS);
    }
}
