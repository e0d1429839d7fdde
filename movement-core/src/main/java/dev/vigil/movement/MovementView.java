package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Text;
import dev.vigil.movement.internal.util.GroundMath;
import java.util.List;

/** Puts movement into words and lines, for explanations and debug drawing. */
final class MovementView {
    private static final int COMPLETE = 0x4CC38AFF;
    private static final int PARTIAL = 0xF5A623FF;
    private static final int BODY = 0x9AA5B1FF;

    private MovementView() {}

    /** Completes "holds ...". */
    static String describe(Walker walker, Trip trip) {
        Course course = trip.course;
        String looking = trip.gaze.target != null ? "its gaze on " + trip.gaze.target : "its gaze";
        if (course.state == Course.State.NONE) {
            return trip.gaze.mode == Gaze.Mode.NONE ? "no path" : looking + overruled(walker.looker() != trip);
        }
        String goal = course.target == null
                ? course.goal.toString()
                : course.target + whereabouts(walker, course, course.target);
        if (course.state == Course.State.FAILED) {
            return "no path to " + goal + ": " + course.failure.reason();
        }
        if (course.state == Course.State.ARRIVED) {
            return "a finished path to " + goal;
        }
        if (course.path.size() == 0) {
            return "a request for a path to " + goal + overruled(walker.course() != course);
        }
        double left = Math.max(0, course.toGo(walker.agent.actor().position(new Vec())));
        return (course.path.isComplete() ? "a path to " : "a partial path to ") + goal + ", " + Text.number(left)
                + " to go";
    }

    private static String whereabouts(Walker walker, Course course, AiActor target) {
        return (walker.agent.isSureOf(target) ? " at " : ", last known at ") + course.goal;
    }

    private static String overruled(boolean overruled) {
        return overruled ? ", put off for a later task" : "";
    }

    static void explain(Walker walker, PathQueue queue, Explanation out) {
        for (GameTag tag : walker.system.holds) {
            if (walker.agent.actor().hasTag(tag)) {
                out.line("movement: held while " + tag);
            }
        }
        if (walker.queued) {
            List<Walker> waiting = queue.inOrder();
            out.line("movement: number " + (waiting.indexOf(walker) + 1) + " of " + waiting.size()
                    + " waiting for a path");
        }
        if (walker.lastFailure != null) {
            out.line("movement: last failed at " + Text.seconds(Ticks.toSeconds(walker.failedAt)) + ": "
                    + walker.lastFailure.reason());
        }
    }

    static void explain(Knockback push, Explanation out) {
        out.line("movement: being pushed, " + Text.number(GroundMath.length(push.u, push.v)) + " to go in "
                + Text.seconds(push.seconds));
    }

    static void draw(Walker walker, DebugDraw draw, Vec from, Vec to) {
        AiActor actor = walker.agent.actor();
        if (walker.walk.radius() > 0 && draw.layer("bodies", actor)) {
            draw.circle(actor.position(from), walker.walk.radius(), BODY);
        }
        Course course = walker.course();
        if (course == null || !course.isWalking() || !draw.layer("paths", actor)) {
            return;
        }
        actor.position(from);
        for (int i = course.next; i < course.path.size(); i++) {
            draw.line(from, course.path.waypoint(i, to), course.path.isComplete() ? COMPLETE : PARTIAL);
            from.set(to);
        }
    }
}
