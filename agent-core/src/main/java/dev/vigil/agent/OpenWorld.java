package dev.vigil.agent;

import dev.vigil.agent.internal.EventKind;
import dev.vigil.agent.internal.WorldInternals;
import dev.vigil.agent.internal.space.Beliefs;
import dev.vigil.agent.internal.space.Diplomacy;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotKnowledge;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one kind of  It is a class apart so that what Vigil's own modules use is no member of the public one. */
final class OpenWorld extends AiWorld implements WorldInternals {
    private final Beliefs beliefs = new Beliefs(poses, diplomacy, systems.knowledge);
    private Object[] scratch = {};

    OpenWorld(Builder builder) {
        super(builder);
    }

    @Override
    public PoseTable poses() {
        return poses;
    }

    @Override
    public Diplomacy diplomacy() {
        return diplomacy;
    }

    @Override
    public SlotKnowledge knowledge() {
        return beliefs;
    }

    @Override
    public void answerForHostiles(SlotKnowledge senses) {
        beliefs.useSenses(senses);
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
        return tracer.hasListeners();
    }

    @Override
    public long pausedAt(Agent<?> agent) {
        return agent.pausedAt;
    }

    @Override
    public void warn(AiActor actor, String problem) {
        warnOf(actor, problem);
    }

    @Override
    public long nextTurn(Agent<?> agent) {
        return agent.thinkInterval == 0 ? 0 : agent.turnAfter(clock.now);
    }

    @Override
    public void onThinkRateChanged(Consumer<Agent<?>> listener) {
        thinkRateChanged = listener;
    }

    @Override
    public EventDraft send(Agent<?> agent, GameTag tag, EventKind kind, @Nullable AiActor about) {
        return mailroom.send(agent, tag, kind, about);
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
                Agent<?> outer = thinker.focus(agent);
                try {
                    return question.apply(node.task, node);
                } finally {
                    thinker.focus(outer);
                }
            }
        }
        return null;
    }
}
