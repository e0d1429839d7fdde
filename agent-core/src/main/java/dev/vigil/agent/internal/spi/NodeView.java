package dev.vigil.agent.internal.spi;

import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Key;
import dev.vigil.agent.Task;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The shape of an assembled behavior, for modules that look through nodes which are not theirs. {@link DeciderContext#view} gives one. */
public interface NodeView {
    /** The node itself. */
    Child child();

    Task<?> task();

    @Nullable
    NodeView parent();

    List<NodeView> children();

    /** The keys that it has declared it writes, as the agent's board knows them. */
    List<Key> writes();

    /** The keys that its conditions depend on, likewise. */
    List<Key> reads();

    /** Whether it runs its children in the order written, as a sequence does. */
    boolean isSequence();

    /** Whether it is known never to fail, unless a child does. */
    boolean neverFails();

    /** Whether it is known to end in its first tick, unless a child does not. */
    boolean isInstant();

    /** Whether aborts and transitions wait for it from its entry on. */
    boolean isUninterruptible();

    /** Whether it is the stock behavior that does nothing, and so loses nothing by being aborted. */
    boolean isIdle();

    /** Whether its author gave it a name in place of its own. */
    boolean isRenamed();

    /** As in its public outline. */
    String kind();

    /** Whether one of its conditions is, or is built on, a stock chance. */
    boolean rolls();

    /** Null unless its parent has exposed its guards. It answers whether that parent would try it if entered now. */
    @Nullable
    BooleanSupplier exposure();

    /** Adds a transition to the node's public outline. {@code otherwise} says where it goes if it has no target. */
    void transition(String trigger, @Nullable Child target, String otherwise);

    void error(String message);

    void finding(String message);

    /** Marks a task that checks its surroundings, once the whole behavior is assembled. */
    interface Reviewer {
        void review(NodeView self);
    }

    /** Marks a task that can say what keeps it from being entered. It is not running, so it must read no slot of a run. */
    interface Standby {
        void explainIdle(Explanation out);
    }

    /** Marks a behavior whose name holds values that may be tuned, so that it is not part of the structure. */
    interface Tunable {}
}
