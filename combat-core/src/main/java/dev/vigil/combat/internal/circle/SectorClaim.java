package dev.vigil.combat.internal.circle;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Lease;
import dev.vigil.agent.TaskContext;
import dev.vigil.combat.internal.store.IntrusiveList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One actor's claim on a circle. It lasts while the actor has a place or a task holds it, and is then reused. */
public final class SectorClaim extends IntrusiveList.Member<SectorClaim> implements Lease {
    final SectorSpot spot = new SectorSpot();

    @Nullable
    AiActor actor;
    /** Null once its place has been released. */
    @Nullable
    Formation formation;
    /** Null while it waits outside. */
    RingLayout.@Nullable Sector sector;

    int firstRing;
    /** When it took its sector, or began to wait. */
    long since;

    /** Whether a task made the claim. That task is null from a restore until it has taken the claim up. */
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
    String change;

    private final Formations formations;

    SectorClaim(Formations formations) {
        this.formations = formations;
    }

    AiActor actor() {
        return Objects.requireNonNull(actor);
    }

    public boolean isOfTask() {
        return ofTask;
    }

    public boolean isHeldBy(TaskContext<?> context) {
        return task == context;
    }

    public boolean isInCircle() {
        return formation != null;
    }

    /** From 0; -1 if it holds no sector. */
    public int ring() {
        return sector == null ? -1 : sector.ring();
    }

    /** From 0; -1 if it holds no sector. */
    public int sectorInRing() {
        return sector == null ? -1 : sector.inRing();
    }

    /** Makes it end with a task, which is woken when its place changes. */
    public void takeUp(TaskContext<?> context) {
        ofTask = true;
        task = context;
        agent = context.agent();
        context.hold(this);
    }

    void wake() {
        if (agent != null) {
            agent.wake(this);
        }
    }

    void wipe() {
        actor = null;
        shifted = false;
        change = null;
    }

    @Override
    public void release() {
        task = null;
        agent = null;
        formations.leave(this);
    }

    @Override
    public String describe() {
        return formation == null ? "no place" : "a place around " + formation.target;
    }
}
