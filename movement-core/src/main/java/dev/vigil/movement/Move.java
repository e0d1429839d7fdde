package dev.vigil.movement;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.state.MoveSettings;
import dev.vigil.movement.internal.tasks.FaceTask;
import dev.vigil.movement.internal.tasks.FacingDecorator;
import dev.vigil.movement.internal.tasks.FleeTask;
import dev.vigil.movement.internal.tasks.KeepDistanceTask;
import dev.vigil.movement.internal.tasks.LeaveAreasTask;
import dev.vigil.movement.internal.tasks.LookAroundTask;
import dev.vigil.movement.internal.tasks.PatrolTask;
import dev.vigil.movement.internal.tasks.ReachableCondition;
import dev.vigil.movement.internal.tasks.ReturnHomeTask;
import dev.vigil.movement.internal.tasks.TaskAccess;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The stock movement tasks. Each needs the {@link Movement} system and the {@link Walk} trait, sleeps while the mover
 * works, and stops the mover when it exits. To write another, extend {@link MoveTask}.
 */
public final class Move {
    private static final TaskAccess ACCESS = MovementBridge.TASKS;

    private Move() {}

    /** Goes to a fixed point. Fails if it is unreachable, or the agent is stuck. */
    public static Travel to(Vec point) {
        Vec copy = copyOf("the point to move to", point);
        return new Travel("move to " + copy, copy, false, MoveOptions.create());
    }

    /** Goes to the point in a key, and changes course when the key changes. Also fails if the key is unset. */
    public static Travel to(PointKey point) {
        return new Travel("move to " + Require.notNull("point", point).name(), point, false, MoveOptions.create());
    }

    /** Goes to the actor in a key, as {@link #chase} does, and succeeds on getting there. */
    public static Travel to(ActorKey target) {
        return new Travel("move to " + Require.notNull("target", target).name(), target, false, MoveOptions.create());
    }

    /**
     * Follows the actor in a key while the agent perceives it, stopping at the acceptance radius, or sooner if both
     * have a {@link Walk#radius} and their bodies touch. With no acceptance radius, it stops its own radius short of a
     * target that has no body. While it does not perceive the target, it goes all the way to the last known position, and waits there. It never succeeds. It
     * fails if there is no way, the agent is stuck, the key is unset, or the agent has never located the target.
     */
    public static Travel chase(ActorKey target) {
        return new Travel("chase " + Require.notNull("target", target).name(), target, true, MoveOptions.create());
    }

    /** Patrols one route. See {@link #along(Function)}. */
    public static Behavior<Object> along(Route route) {
        return along(route, MoveOptions.create());
    }

    /** Patrols one route, with options. */
    public static Behavior<Object> along(Route route, MoveOptions options) {
        Require.notNull("route", route);
        return new PatrolTask<>(ACCESS, route, options);
    }

    /**
     * Patrols the pawn's route. After an interruption it goes on to the point that it was heading for. It skips points
     * that it cannot reach, and fails once it has skipped them all. It never succeeds.
     *
     * @param route asked each time the task wakes, so it should return a route that the pawn keeps
     */
    public static <P> Behavior<P> along(Function<? super P, @Nullable Route> route) {
        return along(route, MoveOptions.create());
    }

    /** Patrols the pawn's route, with options. */
    public static <P> Behavior<P> along(Function<? super P, @Nullable Route> route, MoveOptions options) {
        return new PatrolTask<>(ACCESS, Require.notNull("route", route), options);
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
        return new LookAroundTask(seconds, arcDegrees);
    }

    /**
     * Turns to where the agent believes the actor in a key to be, and succeeds once it faces it. It fails if the key is
     * unset or the agent has never located the actor. To stay turned to it, use {@link #facing}.
     */
    public static Behavior<Object> face(ActorKey target) {
        return new FaceTask(ACCESS, "face " + Require.notNull("target", target).name(), target, FaceTask.Kind.PLACE);
    }

    /** Turns to the point in a key. It fails if the key is unset. */
    public static Behavior<Object> face(PointKey point) {
        return new FaceTask(ACCESS, "face " + Require.notNull("point", point).name(), point, FaceTask.Kind.PLACE);
    }

    /** Turns to a fixed point. */
    public static Behavior<Object> face(Vec point) {
        Vec copy = copyOf("the point to face", point);
        return new FaceTask(ACCESS, "face " + copy, copy, FaceTask.Kind.PLACE);
    }

    /** Turns to a fixed direction, of any length but 0. */
    public static Behavior<Object> faceDirection(Vec direction) {
        Vec copy = copyOf("the direction to face", direction);
        Require.positive("the length of the direction to face", copy.length());
        return new FaceTask(ACCESS, "face direction " + copy, copy, FaceTask.Kind.DIRECTION);
    }

    /**
     * Runs any behavior with the agent turned to the actor in a key, so that its moves strafe. It ends as the behavior
     * does. While the key is unset the agent faces the way it walks, and a task inside that looks elsewhere is obeyed.
     */
    public static <P> Behavior<P> facing(ActorKey target, Behavior<? super P> behavior) {
        return new FacingDecorator<>(ACCESS, Require.notNull("target", target), Require.notNull("behavior", behavior));
    }

    /**
     * Stays between two distances from the actor in a key, facing it. The distance is that of the walk between them, or
     * the straight one where there is no way. The agent stands while inside the band, and once outside it walks to the
     * middle. If cornered it stands its ground. It never succeeds. It fails as a chase does, and if no ground that it can
     * reach is near enough.
     *
     * @param min 0 or more, in the game's units
     * @param max more than {@code min}
     */
    public static Behavior<Object> keepDistance(ActorKey target, double min, double max) {
        return keepDistance(target, min, max, MoveOptions.create());
    }

    /** The same with options, of which {@code within} is not used. */
    public static Behavior<Object> keepDistance(ActorKey target, double min, double max, MoveOptions options) {
        return new KeepDistanceTask(
                ACCESS, target, min, max, options, settings(options).nearEnough());
    }

    /**
     * Runs from where the agent believes the actor in a key to be, and succeeds once that is {@code safeDistance} away in
     * a straight line. It goes along walls, and round the threat if the way out lies behind that. Where no ground is far
     * enough it gets as far as it can, and then fails as {@linkplain MoveFailure#CORNERED cornered}.
     */
    public static Behavior<Object> flee(ActorKey threat, double safeDistance) {
        return flee(threat, safeDistance, MoveOptions.create());
    }

    /** The same with options. With {@code asNearAsPossible}, being cornered counts as success. */
    public static Behavior<Object> flee(ActorKey threat, double safeDistance, MoveOptions options) {
        return new FleeTask(
                ACCESS, threat, safeDistance, options, settings(options).nearEnough());
    }

    /** Runs from the point in a key, such as a noise. */
    public static Behavior<Object> flee(PointKey threat, double safeDistance) {
        return flee(threat, safeDistance, MoveOptions.create());
    }

    /** The same with options. */
    public static Behavior<Object> flee(PointKey threat, double safeDistance, MoveOptions options) {
        return new FleeTask(
                ACCESS, threat, safeDistance, options, settings(options).nearEnough());
    }

    /**
     * Strolls between random reachable points within {@code range} of {@linkplain Movement#setHome home}, resting at
     * each, and wherever a walk fails. It passes over points that are more than twice the range
     * away on foot. It never succeeds, and fails if no point in range can be reached.
     */
    public static Wander wander(double range) {
        return new Wander(range, false, 1, 3, MoveOptions.create());
    }

    /** Goes back to where the agent began, turns as it stood then, and succeeds. See {@link Movement#setHome}. */
    public static Behavior<Object> home() {
        return home(MoveOptions.create());
    }

    /** The same with options. */
    public static Behavior<Object> home(MoveOptions options) {
        return new ReturnHomeTask(ACCESS, options);
    }

    /** Steps out of any {@linkplain Movement#avoid avoided area} that it stands in, and succeeds; at once if in none. */
    public static Behavior<Object> leaveAreas() {
        return leaveAreas(MoveOptions.create());
    }

    /** The same with options, whose own areas it leaves too. */
    public static Behavior<Object> leaveAreas(MoveOptions options) {
        return new LeaveAreasTask(ACCESS, options);
    }

    /**
     * Holds while there is a path to where the agent believes the actor in a key to be, so that a chase would not fail as
     * unreachable. It is polled, and asks the navigator again only when one of the two has moved, or the ground or the
     * areas have changed. The agent needs a {@link Walk}.
     */
    public static Condition<Object> reachable(ActorKey target) {
        return reachable(target, MoveOptions.create());
    }

    /** The same for a move with these options, of which {@code within} and the areas count. */
    public static Condition<Object> reachable(ActorKey target, MoveOptions options) {
        return new ReachableCondition(ACCESS, Require.notNull("target", target), settings(options));
    }

    /** Holds while there is a path to the point in a key. */
    public static Condition<Object> reachable(PointKey point) {
        return reachable(point, MoveOptions.create());
    }

    /** The same for a move with these options. */
    public static Condition<Object> reachable(PointKey point, MoveOptions options) {
        return new ReachableCondition(ACCESS, Require.notNull("point", point), settings(options));
    }

    private static MoveSettings settings(MoveOptions options) {
        return Require.notNull("options", options).values;
    }

    private static Vec copyOf(String setting, Vec point) {
        Vec copy = new Vec().set(Require.notNull(setting, point));
        Require.finite(setting, copy.x + copy.y + copy.z);
        return copy;
    }
}
