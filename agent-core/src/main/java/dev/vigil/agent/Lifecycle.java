package dev.vigil.agent;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Starts and ends actors and agents. A change that would exit tasks is a chore: it waits until no callback is running,
 * so that user code is never re-entered.
 */
final class Lifecycle {
    private enum Kind {
        INTERRUPT,
        ABORT,
        CRASH,
        SWAP,
        TRANSFER,
        END,
        REMOVE
    }

    /** Reused, since an interruption is part of an ordinary fight. */
    private static final class Chore {
        Kind kind = Kind.END;

        @Nullable
        Agent<?> agent;

        @Nullable
        Object subject;

        String cause = "";
    }

    boolean hasChores;

    private final AiWorld world;

    private final List<Chore> chores = new ArrayList<>();
    private int queued;
    private int callbackDepth;

    Lifecycle(AiWorld world) {
        this.world = world;
    }

    boolean isInCallback() {
        return callbackDepth > 0;
    }

    /** User code is about to be called. */
    void beginCallbacks() {
        callbackDepth++;
    }

    /** Once the outermost callback has returned, does the chores, and throws what user code threw. */
    void endCallbacks() {
        if (callbackDepth > 1) {
            callbackDepth--;
            return;
        }
        try {
            if (hasChores) {
                doChores();
            }
        } finally {
            callbackDepth = 0;
        }
        world.failures.throwCollected();
    }

    <P> Agent<P> possess(ActorOf<P> actor, @Nullable Behavior<?> behavior, Trait[] traits) {
        requireVacant(actor);
        Program program = behavior == null ? null : world.programs.of(behavior);
        Agent<P> agent = new Agent<>(actor);
        world.schedule.add(agent);
        actor.agent = agent;
        if (actor.wasPossessed && program != null) {
            agent.noteSwap(program);
        }
        actor.wasPossessed = true;
        agent.install(program);
        agent.traced = world.tracer.hears(agent);
        try {
            for (Trait trait : traits) {
                agent.add(trait);
            }
            if (program != null) {
                program.requireFit(agent);
            }
        } catch (RuntimeException refused) {
            end(agent, "a trait was refused");
            throw refused;
        }
        return agent;
    }

    private void requireVacant(AiActor actor) {
        if (actor.world != world || actor.removed || actor.agent != null) {
            String why = actor.world != world
                    ? "is of another world"
                    : actor.removed ? "was removed" : "already has an agent: release that first";
            throw new IllegalStateException(actor + " cannot be possessed, since it " + why);
        }
    }

    void remove(AiActor actor) {
        if (actor.removed) {
            return;
        }
        beginCallbacks();
        actor.removed = true;
        world.poses.markRemoved(actor.slot);
        world.actors.freeId(actor);
        world.systems.actorRemoving(actor);
        if (actor.agent != null) {
            end(actor.agent, "its actor was removed");
        }
        queue(Kind.REMOVE, null, actor, "");
        endCallbacks();
    }

    void end(Agent<?> agent, String cause) {
        if (!agent.ended) {
            agent.ended = true;
            vacate(agent);
            queue(Kind.END, agent, null, cause);
        }
    }

    // A transfer that is still queued has already claimed its actor.
    private void vacate(Agent<?> agent) {
        if (agent.actor.agent == agent) {
            agent.actor.agent = null;
            agent.mirrorPause(false);
        }
        for (int i = 0; i < queued; i++) {
            if (chores.get(i).subject instanceof AiActor claimed && claimed.agent == agent) {
                claimed.agent = null;
            }
        }
    }

    void interrupt(Agent<?> agent, String cause) {
        queue(Kind.INTERRUPT, agent, null, cause);
    }

    void abortHolders(Agent<?> agent, Lease lease, String cause) {
        queue(Kind.ABORT, agent, lease, cause);
    }

    void crash(@Nullable Agent<?> agent, AgentException failure) {
        queue(Kind.CRASH, agent, failure, "it threw " + failure.getCause());
    }

    void swap(Agent<?> agent, Behavior<?> behavior) {
        queue(Kind.SWAP, agent, world.programs.of(behavior).requireFit(agent), "its behavior was swapped");
    }

    void transfer(Agent<?> agent, AiActor actor) {
        requireVacant(actor);
        if (agent.program != null) {
            requireFitIn(actor, agent, agent.program);
        }
        vacate(agent);
        actor.agent = agent;
        queue(Kind.TRANSFER, agent, actor, "it moved to another actor");
    }

    private static void requireFitIn(AiActor actor, Agent<?> agent, Program program) {
        AiActor own = agent.actor;
        agent.actor = actor;
        agent.pawn = actor.pawn;
        try {
            program.requireFit(agent);
        } finally {
            agent.actor = own;
            agent.pawn = own.pawn;
        }
    }

    private void queue(Kind kind, @Nullable Agent<?> agent, @Nullable Object subject, String cause) {
        beginCallbacks();
        if (queued == chores.size()) {
            chores.add(new Chore());
        }
        Chore chore = chores.get(queued++);
        chore.kind = kind;
        chore.agent = agent;
        chore.subject = subject;
        chore.cause = cause;
        hasChores = true;
        if (agent != null) {
            // The rest of the behavior outlives an abort, so a think in progress must be finished.
            agent.halted |= kind != Kind.ABORT;
            agent.stir();
        }
        endCallbacks();
    }

    /** Chores may queue more, which are done too. */
    void doChores() {
        for (int i = 0; i < queued; i++) {
            Chore chore = chores.get(i);
            Agent<?> agent = chore.agent;
            Object subject = chore.subject;
            if (agent != null && agent.position >= 0) {
                if (chore.kind == Kind.ABORT && subject instanceof Lease lease) {
                    LeaseHolders.exitDoomed(agent, lease, chore.cause);
                } else {
                    stop(chore.kind, agent, subject, chore.cause);
                }
            }
            if (subject instanceof AgentException failure) {
                world.failures.handle(failure);
            } else if (chore.kind == Kind.REMOVE && subject instanceof AiActor actor) {
                world.actors.unlist(actor);
                world.actorRefs.unsetAll(actor);
                world.systems.actorRemoved(actor);
                actor.leaveSlot();
            }
            chore.agent = null;
            chore.subject = null;
        }
        queued = 0;
        hasChores = false;
    }

    private void stop(Kind kind, Agent<?> agent, @Nullable Object subject, String cause) {
        ExitReason reason = kind == Kind.CRASH
                ? ExitReason.CRASHED
                : kind == Kind.INTERRUPT ? ExitReason.ABORTED : ExitReason.STOPPED;
        world.thinker.exitAll(agent, reason, cause);
        agent.halted = false;
        if (kind == Kind.END) {
            world.mailroom.empty(agent, cause);
            world.systems.agentEnded(agent);
            dismantle(agent);
        } else if (kind == Kind.SWAP && subject instanceof Program next) {
            agent.noteSwap(next);
            agent.install(next);
        } else if (kind == Kind.TRANSFER && subject instanceof AiActor actor && !agent.ended) {
            agent.moveInto(actor);
            world.systems.agentTransferred(agent);
        }
        agent.stir();
    }

    /** Takes an agent out of every table, without calling user code. */
    void dismantle(Agent<?> agent) {
        agent.ended = true;
        agent.leaveSquadSilently();
        agent.board.wipe();
        agent.install(null);
        agent.attachments = null;
        agent.observers = null;
        world.tracer.forget(agent);
        world.schedule.remove(agent);
        agent.position = -1;
    }
}
