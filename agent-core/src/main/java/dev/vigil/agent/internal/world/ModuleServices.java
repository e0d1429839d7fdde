package dev.vigil.agent.internal.world;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Knowledge;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.run.RunServices;
import dev.vigil.agent.internal.space.Beliefs;
import dev.vigil.agent.internal.space.Diplomacy;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotKnowledge;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.spi.WorldInternals;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One world's {@link WorldInternals}. */
final class ModuleServices implements WorldInternals {
    private Object[] scratch = {};

    Consumer<Agent<?>> thinkRateChanged = agent -> {};

    private final Beliefs beliefs;

    private final PoseTable poses;
    private final Diplomacy diplomacy;
    private final Systems systems;
    private final RunServices run;

    ModuleServices(PoseTable poses, Diplomacy diplomacy, Systems systems, RunServices run) {
        this.poses = poses;
        this.diplomacy = diplomacy;
        this.systems = systems;
        this.run = run;
        beliefs = new Beliefs(poses, diplomacy, systems.knowledge);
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
    public boolean goesBy(Knowledge system) {
        return system == systems.knowledge;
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
        return run.tracer().hasListeners();
    }

    @Override
    public long pausedAt(Agent<?> agent) {
        return ((AgentState<?>) agent).pausedAt;
    }

    @Override
    public void warn(AiActor actor, String problem) {
        run.tracer().warn(actor, problem);
    }

    @Override
    public long nextTurn(Agent<?> agent) {
        AgentState<?> state = (AgentState<?>) agent;
        return state.thinkInterval == 0 ? 0 : state.turnAfter(run.clock().now);
    }

    @Override
    public void onThinkRateChanged(Consumer<Agent<?>> listener) {
        thinkRateChanged = listener;
    }

    @Override
    public EventDraft send(Agent<?> agent, GameTag tag, EventKind kind, @Nullable AiActor about) {
        return run.dispatcher().send((AgentState<?>) agent, tag, kind, about);
    }

    @Override
    public void withdraw(Agent<?> agent, GameTag tag, AiActor about) {
        AgentState<?> state = (AgentState<?>) agent;
        if (state.queue.withdraw(tag, about)) {
            state.stir();
        }
    }

    @Override
    public <R> @Nullable R ask(
            Agent<?> given, Behavior<?> behavior, BiFunction<Task<?>, TaskContext<?>, @Nullable R> question) {
        AgentState<?> agent = (AgentState<?>) given;
        Program program = agent.ended ? null : agent.program;
        for (int i = 0; program != null && i < program.nodes.length; i++) {
            Node node = program.nodes[i];
            if (node.runsIn(agent.words) && node.task instanceof Askable task && task.behavior() == behavior) {
                AgentState<?> outer = run.think().focus(agent);
                try {
                    return question.apply(node.task, node.context);
                } finally {
                    run.think().focus(outer);
                }
            }
        }
        return null;
    }
}
