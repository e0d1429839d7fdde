package dev.vigil.agent.internal.world;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Lease;
import dev.vigil.agent.Trait;
import dev.vigil.agent.internal.run.CrashHandler;
import dev.vigil.agent.internal.run.DeferredCommands;
import dev.vigil.agent.internal.run.Leases;
import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.run.Programs;
import dev.vigil.agent.internal.run.RunServices;
import dev.vigil.agent.internal.space.PoseTable;
import org.jspecify.annotations.Nullable;

/** Starts and ends actors and agents. A change that would exit tasks goes through the {@link DeferredCommands}. */
final class Lifecycle {
    private final RunServices run;
    private final DeferredCommands commands;
    private final Programs programs;
    private final Systems systems;
    private final ActorTable actors;
    private final PoseTable poses;

    Lifecycle(RunServices run, Programs programs, Systems systems, ActorTable actors, PoseTable poses) {
        this.run = run;
        this.commands = run.commands();
        this.programs = programs;
        this.systems = systems;
        this.actors = actors;
        this.poses = poses;
    }

    <P> AgentHandle<P> possess(ActorHandle<P> actor, @Nullable Behavior<?> behavior, Trait[] traits) {
        requireVacant(actor);
        Program program = behavior == null ? null : programs.of(behavior);
        AgentHandle<P> agent = new AgentHandle<>(actor);
        run.schedule().add(agent);
        actor.agent = agent;
        if (actor.wasPossessed && program != null) {
            agent.noteSwap(program);
        }
        actor.wasPossessed = true;
        agent.install(program);
        agent.traced = run.tracer().hears(agent);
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

    private void requireVacant(ActorHandle<?> actor) {
        if (actor.world() != run.world() || actor.removed || actor.agent != null) {
            String why = actor.world() != run.world()
                    ? "is of another world"
                    : actor.removed ? "was removed" : "already has an agent: release that first";
            throw new IllegalStateException(actor + " cannot be possessed, since it " + why);
        }
    }

    void remove(ActorHandle<?> actor) {
        if (actor.removed) {
            return;
        }
        commands.beginCallbacks();
        actor.removed = true;
        poses.markRemoved(actor.slot);
        actors.freeId(actor);
        systems.actorRemoving(actor);
        if (actor.agent != null) {
            end(actor.agent, "its actor was removed");
        }
        commands.queue(DeferredCommands.Kind.REMOVE, null, actor, "");
        commands.endCallbacks();
    }

    void end(AgentHandle<?> agent, String cause) {
        if (!agent.ended) {
            agent.ended = true;
            vacate(agent);
            commands.queue(DeferredCommands.Kind.END, agent, null, cause);
        }
    }

    // A transfer that is still queued has already claimed its actor.
    private void vacate(AgentHandle<?> agent) {
        if (agent.body().agent == agent) {
            agent.body().agent = null;
            agent.mirrorPause(false);
        }
        for (int i = 0; i < commands.size(); i++) {
            if (commands.subjectOf(i) instanceof ActorHandle<?> claimed && claimed.agent == agent) {
                claimed.agent = null;
            }
        }
    }

    void swap(AgentHandle<?> agent, Behavior<?> behavior) {
        commands.queue(
                DeferredCommands.Kind.SWAP, agent, programs.of(behavior).requireFit(agent), "its behavior was swapped");
    }

    void transfer(AgentHandle<?> agent, ActorHandle<?> actor) {
        requireVacant(actor);
        if (agent.program != null) {
            requireFitIn(actor, agent, agent.program);
        }
        vacate(agent);
        actor.agent = agent;
        commands.queue(DeferredCommands.Kind.TRANSFER, agent, actor, "it moved to another actor");
    }

    private static void requireFitIn(ActorHandle<?> actor, AgentHandle<?> agent, Program program) {
        ActorHandle<?> own = agent.body();
        agent.actor = actor;
        agent.id = actor.id();

        try {
            program.requireFit(agent);
        } finally {
            agent.actor = own;
            agent.id = own.id();
        }
    }

    /** Carries out a command, now that no callback is running. */
    void run(DeferredCommands.Kind kind, @Nullable AgentHandle<?> agent, @Nullable Object subject, String cause) {
        if (agent != null && agent.position >= 0) {
            if (kind == DeferredCommands.Kind.ABORT && subject instanceof Lease lease) {
                for (Node holder; (holder = Leases.firstDoomed(agent, lease)) != null; ) {
                    run.executor().exitBranch(agent, holder, cause);
                }
            } else {
                stop(kind, agent, subject, cause);
            }
        }
        if (subject instanceof CrashHandler.Crash crash) {
            run.crashes().handle(crash);
        } else if (kind == DeferredCommands.Kind.REMOVE && subject instanceof ActorHandle<?> actor) {
            actors.unlist(actor);
            run.keys().actorRefs.unsetAll(actor);
            systems.actorRemoved(actor);
            actor.leaveSlot();
        }
    }

    private void stop(DeferredCommands.Kind kind, AgentHandle<?> agent, @Nullable Object subject, String cause) {
        ExitReason reason = kind == DeferredCommands.Kind.CRASH
                ? ExitReason.CRASHED
                : kind == DeferredCommands.Kind.INTERRUPT ? ExitReason.ABORTED : ExitReason.STOPPED;
        run.executor().exitAll(agent, reason, cause);
        agent.halted = false;
        if (kind == DeferredCommands.Kind.END) {
            run.dispatcher().empty(agent, cause);
            systems.agentEnded(agent);
            dismantle(agent);
        } else if (kind == DeferredCommands.Kind.SWAP && subject instanceof Program next) {
            agent.noteSwap(next);
            agent.install(next);
        } else if (kind == DeferredCommands.Kind.TRANSFER && subject instanceof ActorHandle<?> actor && !agent.ended) {
            agent.moveInto(actor);
            systems.agentTransferred(agent);
        }
        agent.stir();
    }

    /** Takes an agent out of every table, without calling user code. */
    void dismantle(AgentHandle<?> agent) {
        agent.ended = true;
        agent.board.leaveSquad();
        agent.board.wipe();
        agent.install(null);
        agent.attachments = null;
        agent.observers = null;
        run.tracer().forget(agent);
        run.schedule().remove(agent);
        agent.position = -1;
    }
}
