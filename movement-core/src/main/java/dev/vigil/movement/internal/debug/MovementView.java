package dev.vigil.movement.internal.debug;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.internal.follow.Knockback;
import dev.vigil.movement.internal.follow.Knockbacks;
import dev.vigil.movement.internal.follow.PathFollower;
import dev.vigil.movement.internal.plan.PathQueue;
import dev.vigil.movement.internal.state.GazeTable;
import dev.vigil.movement.internal.state.HoldTags;
import dev.vigil.movement.internal.state.PathTable;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripStatus;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.Walker;
import dev.vigil.movement.internal.state.WalkerTable;
import java.util.List;

/** Puts movement into words and lines, for explanations and debug drawing. */
public final class MovementView {
    private static final int COMPLETE = 0x4CC38AFF;
    private static final int PARTIAL = 0xF5A623FF;
    private static final int BODY = 0x9AA5B1FF;

    private final WalkerTable walkers;
    private final TripTable trips;
    private final HoldTags holdTags;
    private final PathFollower follower;
    private final PathQueue queue;
    private final Knockbacks knockbacks;

    public MovementView(
            WalkerTable walkers, HoldTags holdTags, PathFollower follower, PathQueue queue, Knockbacks knockbacks) {
        this.walkers = walkers;
        this.holdTags = holdTags;
        this.follower = follower;
        this.queue = queue;
        this.knockbacks = knockbacks;
        trips = walkers.trips;
    }

    /** Completes "holds ...". */
    public String describe(TripState state) {
        int trip = state.row();
        Walker walker = state.walker();
        if (state.status() == TripStatus.NONE) {
            String looking = state.watched() != null ? "its gaze on " + state.watched() : "its gaze";
            return trips.gazes.mode(trip) == GazeTable.Mode.NONE
                    ? "no path"
                    : looking + overruled(walkers.lookingTrip(walker.row()) != trip);
        }
        String goal = goalOf(walker.agent, trip);
        if (state.status() == TripStatus.FAILED) {
            return "no path to " + goal + ": " + state.failure().reason();
        }
        if (state.status() == TripStatus.ARRIVED) {
            return "a finished path to " + goal;
        }
        if (!trips.paths.hasPath(trip)) {
            return "a request for a path to " + goal + overruled(walkers.goingTrip(walker.row()) != trip);
        }
        Space space = walker.agent.world().space();
        Vec here = walker.agent.actor().position(new Vec());
        double left = Math.max(0, follower.toGo(trip, space.u(here), space.v(here)));
        return (state.hasCompletePath() ? "a path to " : "a partial path to ") + goal + ", " + Text.number(left)
                + " to go";
    }

    private String goalOf(Agent<?> agent, int trip) {
        AiActor target = trips.goals.targets.get(trip);
        Vec goal = trips.goals.goal(trip, new Vec());
        return target == null
                ? goal.toString()
                : target + (agent.isSureOf(target) ? " at " : ", last known at ") + goal;
    }

    private static String overruled(boolean overruled) {
        return overruled ? ", put off for a later task" : "";
    }

    public void explain(Walker walker, Explanation out) {
        for (GameTag tag : holdTags.all()) {
            if (walker.agent.actor().hasTag(tag)) {
                out.line("movement: held while " + tag);
            }
        }
        if (walker.queued) {
            List<Walker> waiting = queue.inOrder();
            out.line("movement: number " + (waiting.indexOf(walker) + 1) + " of " + waiting.size()
                    + " waiting for a path");
        }
        MoveFailure failure = walker.lastFailure();
        if (failure != null) {
            out.line("movement: last failed at " + Text.seconds(Ticks.toSeconds(walker.failedAt())) + ": "
                    + failure.reason());
        }
    }

    public void explainPush(AiActor actor, Explanation out) {
        Knockback push = knockbacks.activeOn(actor);
        if (push != null) {
            out.line("movement: being pushed, " + Text.number(push.distanceLeft()) + " to go in "
                    + Text.seconds(push.secondsLeft()));
        }
    }

    public void draw(DebugDraw draw) {
        NavPath path = new NavPath();
        Vec from = new Vec();
        Vec to = new Vec();
        for (Walker walker : walkers.active()) {
            if (walker.isPresent()) {
                draw(walker, draw, path, from, to);
            }
        }
    }

    private void draw(Walker walker, DebugDraw draw, NavPath path, Vec from, Vec to) {
        AiActor actor = walker.agent.actor();
        double radius = walker.settings().radius();
        if (radius > 0 && draw.layer("bodies", actor)) {
            draw.circle(actor.position(from), radius, BODY);
        }
        int trip = walkers.walkingTrip(walker.row());
        if (trip == TripTable.NONE || !draw.layer("paths", actor)) {
            return;
        }
        actor.position(from);
        trips.paths.copyRest(trip, path);
        for (int i = PathTable.indexOfWaypoint(path); i < path.size(); i++) {
            draw.line(from, path.waypoint(i, to), path.isComplete() ? COMPLETE : PARTIAL);
            from.set(to);
        }
    }
}
