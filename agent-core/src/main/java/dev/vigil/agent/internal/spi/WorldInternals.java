package dev.vigil.agent.internal.spi;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Knowledge;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.space.ActorIndex;
import dev.vigil.agent.internal.space.Diplomacy;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotKnowledge;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a world offers Vigil's own modules beyond its public face. */
public interface WorldInternals {
    /** What every world can be cast to. */
    interface Owner {
        WorldInternals internals();
    }

    static WorldInternals of(AiWorld world) {
        return ((Owner) world).internals();
    }

    PoseTable poses();

    default ActorIndex index() {
        return poses().index();
    }

    Diplomacy diplomacy();

    /** Answers as {@link Agent#locate} and {@link Agent#isSureOf} do. */
    SlotKnowledge knowledge();

    /** Whether this is the one that answers, of all that are installed. */
    boolean goesBy(Knowledge system);

    /** Lets the system that is the world's {@code Knowledge} answer for hostiles from its tables. */
    void answerForHostiles(SlotKnowledge senses);

    /** The world's one object of a class, made when first asked for. It is not saved, so no result may depend on it. */
    <T> T scratch(Class<T> type, Supplier<T> make);

    /** Whether any agent of the world is {@linkplain Agent#isTraced traced}. */
    boolean isAnyoneTraced();

    /** The tick at which a {@linkplain Agent#isPaused paused} agent was paused. */
    long pausedAt(Agent<?> agent);

    /** Logs and traces a problem that does not stop the world. Report each once. */
    void warn(AiActor actor, String problem);

    /** The agent has no turn in any update that ends before this time, unless its think rate changes. */
    long nextTurn(Agent<?> agent);

    /** Sets the one listener that is told of each such change. */
    void onThinkRateChanged(Consumer<Agent<?>> listener);

    /** As {@link Agent#send}, for a system's own event, with its actor. */
    EventDraft send(Agent<?> agent, GameTag tag, EventKind kind, @Nullable AiActor about);

    /** Ends a {@linkplain EventKind#STANDING standing} event. */
    void withdraw(Agent<?> agent, GameTag tag, AiActor about);

    /**
     * Puts a question, which must change nothing, to the first of an agent's running tasks that is {@link Askable} for a
     * behavior. Returns null if there is none.
     */
    <R> @Nullable R ask(
            Agent<?> agent, Behavior<?> behavior, BiFunction<Task<?>, TaskContext<?>, @Nullable R> question);

    /** Marks a task that {@link #ask} can find. */
    interface Askable {
        /** The behavior that assembled it. */
        Behavior<?> behavior();
    }
}
