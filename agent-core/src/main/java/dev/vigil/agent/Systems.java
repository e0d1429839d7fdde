package dev.vigil.agent;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A world's installed systems. One that throws does not keep the others, or the rest of the update, from running. */
final class Systems {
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

    final AiSystem[] all;
    final Knowledge knowledge;

    private final AiWorld world;

    Systems(AiWorld world, List<AiSystem> systems) {

        this.world = world;
        all = systems.toArray(new AiSystem[0]);
        Knowledge found = OMNISCIENCE;
        for (AiSystem system : all) {
            if (system.world != null) {
                throw new IllegalArgumentException(
                        "system '" + system.name + "' belongs to another world: make a new one for each world");
            }
            found = system instanceof Knowledge offered ? offered : found;
        }
        knowledge = found;
    }

    void install() {
        for (int i = 0; i < all.length; i++) {
            all[i].world = world;
            all[i].index = i;
        }
        for (AiSystem system : all) {
            system.installed();
        }
    }

    <S> @Nullable S find(Class<S> type) {
        for (AiSystem system : all) {
            if (type.isInstance(system)) {
                return type.cast(system);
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

    void runPhase(Consumer<AiSystem> phase) {
        Profiler profiler = world.profiler;
        if (profiler != null) {
            profiler.lapBehaviors();
        }
        for (AiSystem system : all) {
            try {
                phase.accept(system);
            } catch (RuntimeException thrown) {
                world.failures.collect(thrown);
            }
            world.lifecycle.doChores();
            if (profiler != null) {
                profiler.lap(system);
            }
        }
    }

    void count(ObjLongConsumer<String> out) {
        tell(AiSystem::count, out);
    }

    private <T> void tell(BiConsumer<AiSystem, T> hook, T subject) {
        for (AiSystem system : all) {
            try {
                hook.accept(system, subject);
            } catch (RuntimeException thrown) {
                world.failures.collect(thrown);
            }
        }
    }

    void actorRemoving(AiActor actor) {
        tell(AiSystem::actorRemoving, actor);
    }

    void actorRemoved(AiActor actor) {
        tell(AiSystem::actorRemoved, actor);
    }

    void agentEnded(Agent<?> agent) {
        tell(AiSystem::agentEnded, agent);
    }

    void agentTransferred(Agent<?> agent) {
        tell(AiSystem::agentTransferred, agent);
    }

    void tagChanged(AiActor actor, GameTag tag) {
        world.lifecycle.beginCallbacks();
        try {
            for (AiSystem system : all) {
                try {
                    system.tagChanged(actor, tag);
                } catch (RuntimeException thrown) {
                    world.failures.collect(thrown);
                }
            }
        } finally {
            world.lifecycle.endCallbacks();
        }
    }

    void factionChanged(AiActor actor) {
        for (AiSystem system : all) {
            system.factionChanged(actor);
        }
    }

    void attitudesChanged() {
        for (AiSystem system : all) {
            system.attitudesChanged();
        }
    }
}
