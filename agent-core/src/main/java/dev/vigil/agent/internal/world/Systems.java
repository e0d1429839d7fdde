package dev.vigil.agent.internal.world;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Knowledge;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.run.DeferredCommands;
import dev.vigil.agent.internal.snapshot.DeclaredSetup;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A world's installed systems. One that throws does not keep the others, or the rest of the update, from running. */
public final class Systems {
    private static final Knowledge OMNISCIENCE = new Knowledge() {
        @Override
        public boolean perceives(Agent<?> agent, AiActor other) {
            return other.isPlaced();
        }

        @Override
        public boolean locate(Agent<?> agent, AiActor other, Vec out) {
            if (other.isPlaced()) {
                other.position(out);
            }
            return other.isPlaced();
        }
    };

    public final List<SystemHooks> hooks;
    final Knowledge knowledge;

    public @Nullable UpdateTimer timer;

    /** The same, since going through a list allocates. */
    private final SystemHooks[] all;

    private final DeferredCommands commands;

    Systems(List<SystemHooks> hooks, DeferredCommands commands) {
        this.hooks = hooks;
        this.commands = commands;
        all = hooks.toArray(new SystemHooks[0]);
        Knowledge found = OMNISCIENCE;
        for (SystemHooks each : all) {
            found = each.system() instanceof Knowledge offered ? offered : found;
        }
        knowledge = found;
    }

    void declare(DeclaredSetup setup) {
        setup.setting(
                "list of systems", hooks.stream().map(SystemHooks::name).collect(Collectors.joining(", ", "[", "]")));
        hooks.forEach(system -> system.declareSetup(setup.of(system.name())));
    }

    <S> @Nullable S find(Class<S> type) {
        for (SystemHooks system : all) {
            if (type.isInstance(system.system())) {
                return type.cast(system.system());
            }
        }
        return null;
    }

    <S> S require(Class<S> type, String user) {
        S system = find(type);
        if (system == null) {
            throw new IllegalStateException(
                    user + " needs the " + type.getSimpleName() + " system: pass one to AiWorld.Builder.with");
        }
        return system;
    }

    void runPhase(Consumer<SystemHooks> phase) {
        UpdateTimer profiler = timer;
        if (profiler != null) {
            profiler.lapBehaviors();
        }
        for (int i = 0; i < all.length; i++) {
            try {
                phase.accept(all[i]);
            } catch (RuntimeException thrown) {
                commands.throwLater(thrown);
            }
            commands.runPending();
            if (profiler != null) {
                profiler.lap(i);
            }
        }
    }

    public void count(ObjLongConsumer<String> out) {
        tell(SystemHooks::count, out);
    }

    private <T> void tell(BiConsumer<SystemHooks, T> hook, T subject) {
        for (SystemHooks system : all) {
            try {
                hook.accept(system, subject);
            } catch (RuntimeException thrown) {
                commands.throwLater(thrown);
            }
        }
    }

    void actorRemoving(AiActor actor) {
        tell(SystemHooks::actorRemoving, actor);
    }

    void actorRemoved(AiActor actor) {
        tell(SystemHooks::actorRemoved, actor);
    }

    void agentEnded(Agent<?> agent) {
        tell(SystemHooks::agentEnded, agent);
    }

    void agentTransferred(Agent<?> agent) {
        tell(SystemHooks::agentTransferred, agent);
    }

    void tagChanged(AiActor actor, GameTag tag) {
        commands.beginCallbacks();
        try {
            for (SystemHooks system : all) {
                try {
                    system.tagChanged(actor, tag);
                } catch (RuntimeException thrown) {
                    commands.throwLater(thrown);
                }
            }
        } finally {
            commands.endCallbacks();
        }
    }

    void factionChanged(AiActor actor) {
        for (SystemHooks system : all) {
            system.factionChanged(actor);
        }
    }

    void attitudesChanged() {
        for (SystemHooks system : all) {
            system.attitudesChanged();
        }
    }
}
