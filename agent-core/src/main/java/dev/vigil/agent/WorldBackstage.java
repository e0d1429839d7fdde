package dev.vigil.agent;

import dev.vigil.agent.internal.Backstage;
import dev.vigil.agent.internal.EventKind;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One world's {@link Backstage}. */
final class WorldBackstage implements Backstage {
    private final AiWorld world;
    private Object[] scratch = {};
    Consumer<Agent<?>> thinkRateChanged = agent -> {};

    WorldBackstage(AiWorld world) {
        this.world = world;
    }

    @Override
    public <T> T scratch(Class<T> type, Supplier<T> make) {
        for (Object kept : scratch) {
            if (type.isInstance(kept)) {
                return type.cast(kept);
            }
        }
        T made = make.get();
        scratch = Arrays.copyOf(scratch, scratch.length + 1);
        scratch[scratch.length - 1] = made;
        return made;
    }

    @Override
    public boolean isAnyoneTraced() {
        return world.tracer.hasListeners();
    }

    @Override
    public long pausedAt(Agent<?> agent) {
        return agent.pausedAt;
    }

    @Override
    public void readPositions(AiActor[] actors, int from, int count, double[] out) {
        long now = world.clock.now;
        Pose scratch = world.scratchPose;
        for (int i = 0; i < count; i++) {
            actors[from + i].packPosition(now, scratch, out, 3 * i);
        }
    }

    @Override
    public void warn(AiActor actor, String problem) {
        world.warn(actor, problem);
    }

    @Override
    public long nextTurn(Agent<?> agent) {
        return agent.thinkInterval == 0 ? 0 : agent.turnAfter(world.clock.now);
    }

    @Override
    public void onThinkRateChanged(Consumer<Agent<?>> listener) {
        thinkRateChanged = listener;
    }

    @Override
    public EventDraft send(Agent<?> agent, GameTag tag, EventKind kind, @Nullable AiActor about) {
        return world.mailroom.send(agent, tag, kind, about);
    }

    @Override
    public void withdraw(Agent<?> agent, GameTag tag, AiActor about) {
        Mailroom.withdraw(agent, tag, about);
    }

    @Override
    public <R> @Nullable R ask(
            Agent<?> agent, Behavior<?> behavior, BiFunction<Task<?>, TaskContext<?>, @Nullable R> question) {
        Program program = agent.ended ? null : agent.program;
        for (int i = 0; program != null && i < program.nodes.length; i++) {
            Node node = program.nodes[i];
            if (node.runsIn(agent.words) && node.task instanceof Askable task && task.behavior() == behavior) {
                Agent<?> outer = world.thinker.focus(agent);
                try {
                    return question.apply(node.task, node);
                } finally {
                    world.thinker.focus(outer);
                }
            }
        }
        return null;
    }
}
