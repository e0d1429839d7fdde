package dev.vigil.combat.circle;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Lease;
import dev.vigil.agent.TaskContext;
import org.jspecify.annotations.Nullable;

/** One actor's claim on a circle. The actor keeps the object between claims. */
final class Seat implements Lease {
    final AiActor actor;
    final Spot spot = new Spot();

    /** Null while it claims nothing. */
    @Nullable
    Formation formation;

    /** Null while it is left over. */
    Layout.@Nullable Sector sector;

    int firstRing;

    /** When it took its sector, or began to wait. */
    long since;

    /** Whether a task made the claim, and that task, which is null from a restore until it has taken the claim up. */
    boolean ofTask;

    @Nullable
    TaskContext<?> task;

    @Nullable
    Agent<?> agent;

    // These are valid during a review: where it is from the target, how big, and which sectors of a ring are no good.
    double bearing;
    double distance;
    double body;
    long ruledOut;

    /** Whether a wall has moved its place in this review. */
    boolean shifted;

    /** Why its sector changed in this review, if it did. */
    @Nullable
    String news;

    Seat(AiActor actor) {
        this.actor = actor;
    }

    void leave() {
        if (formation != null) {
            formation.unseat(this);
            formation.seats.remove(this);
            formation = null;
        }
        // A restore looks for claims that no task took up in the formations alone.
        ofTask = task != null;
    }

    void wake() {
        if (agent != null) {
            agent.wake(this);
        }
    }

    @Override
    public void release() {
        leave();
        ofTask = false;
        task = null;
        agent = null;
    }

    @Override
    public String describe() {
        return formation == null ? "no place" : "a place around " + formation.target;
    }
}
