package dev.vigil.movement;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The stock movement tasks. Each needs the {@link Movement} system and the {@link Walk} trait, sleeps while the mover
 * works, and stops the mover when it exits. To write another, extend {@link MoveTask}.
 */
public final class Move {
    private Move() {}

    /** Goes to a fixed point. Fails if it is unreachable, or the agent is stuck. */
    public static Travel to(Vec point) {
        Vec copy = new Vec().set(Require.notNull("point", point));
        Require.finite("the point to move to", copy.x + copy.y + copy.z);
        return new Travel("move to " + copy, copy, false, new MoveOptions());
    }

    /** Goes to the point in a key, and changes course when the key changes. Also fails if the key is unset. */
    public static Travel to(PointKey point) {
        return new Travel("move to " + Require.notNull("point", point).name(), point, false, new MoveOptions());
    }

    /** Goes to the actor in a key, as {@link #chase} does, and succeeds on getting there. */
    public static Travel to(ActorKey target) {
        return new Travel("move to " + Require.notNull("target", target).name(), target, false, new MoveOptions());
    }

    /**
     * Follows the actor in a key while the agent perceives it, stopping at the acceptance radius, or sooner if both
     * have a {@link Walk#radius} and their bodies touch. With no acceptance radius, it stops its own radius short of a
     * target that has no body. While it does not perceive the target, it goes all the way to the last known position, and waits there. It never succeeds. It
     * fails if there is no way, the agent is stuck, the key is unset, or the agent has never located the target.
     */
    public static Travel chase(ActorKey target) {
        return new Travel("chase " + Require.notNull("target", target).name(), target, true, new MoveOptions());
    }

    /** Patrols one route. See {@link #along(Function)}. */
    public static Behavior<Object> along(Route route) {
        return along(route, new MoveOptions());
    }

    /** Patrols one route, with options. */
    public static Behavior<Object> along(Route route, MoveOptions options) {
        Require.notNull("route", route);
        return new Patrol<>(pawn -> route, options);
    }

    /**
     * Patrols the pawn's route. After an interruption it goes on to the point that it was heading for. It skips points
     * that it cannot reach, and fails once it has skipped them all. It never succeeds.
     *
     * @param route asked each time the task wakes, so it should return a route that the pawn keeps
     */
    public static <P> Behavior<P> along(Function<? super P, @Nullable Route> route) {
        return along(route, new MoveOptions());
    }

    /** Patrols the pawn's route, with options. */
    public static <P> Behavior<P> along(Function<? super P, @Nullable Route> route, MoveOptions options) {
        return new Patrol<>(Require.notNull("route", route), options);
    }

    /**
     * Sweeps the view over 120 degrees for so many seconds, ends facing as it began, and succeeds. The arc narrows to
     * what the turn rate allows in the time.
     */
    public static Behavior<Object> lookAround(double seconds) {
        return lookAround(seconds, 120);
    }

    /** The same over an arc of 0 to 360 degrees, half to each side. A sweep to both sides takes about four seconds. */
    public static Behavior<Object> lookAround(double seconds, double arcDegrees) {
        return new LookAround(seconds, arcDegrees);
    }
}
