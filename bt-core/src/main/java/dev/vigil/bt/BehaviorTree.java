package dev.vigil.bt;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.Service;
import dev.vigil.agent.internal.util.Log;
import dev.vigil.bt.internal.composite.DynamicSubtreeNode;
import dev.vigil.bt.internal.composite.ParallelNode;
import dev.vigil.bt.internal.composite.SelectorNode;
import dev.vigil.bt.internal.composite.ServiceNode;
import dev.vigil.bt.internal.composite.ShuffledOrder;
import dev.vigil.bt.internal.composite.ShuffledSequenceNode;
import dev.vigil.bt.internal.composite.SimpleParallelNode;
import dev.vigil.bt.internal.decorator.GuardNode;
import dev.vigil.bt.internal.decorator.RestartOnChangeNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The composites and guards of behavior trees; import them statically. Priority runs from left to right. Any {@link
 * Behavior} can be a leaf or a subtree. {@link Decorators} has the decorators, and {@link Behaviors} the sequence and the
 * stock leaves.
 */
@SuppressWarnings("varargs") // The arrays are only copied.
public final class BehaviorTree {
    private BehaviorTree() {}

    /**
     * Names a tree and checks it. Findings are logged, and {@link Behavior#check} returns them.
     *
     * @throws dev.vigil.agent.BehaviorException with every mistake
     */
    public static <P> Behavior<P> tree(String name, Behavior<? super P> root) {
        Behavior<P> tree = Behaviors.named(name, root);
        tree.check().forEach(finding -> Log.warn(finding.toString()));
        return tree;
    }

    /** Tries its children in order until one succeeds, going on to the next in the same update. */
    @SafeVarargs
    public static <P> Behavior<P> selector(Behavior<? super P>... children) {
        return new SelectorNode<P>("selector", BehaviorTree.<P>listOf(children), null);
    }

    /** A selector whose order is drawn anew on each entry. */
    @SafeVarargs
    public static <P> Behavior<P> shuffledSelector(Behavior<? super P>... children) {
        return new SelectorNode<P>(
                "shuffled selector", BehaviorTree.<P>listOf(children), ShuffledOrder.even(children.length));
    }

    /** A shuffled selector in which a child's chance to come next is in proportion to its {@link #weight}. */
    @SafeVarargs
    public static <P> Behavior<P> weightedSelector(Weighted<? super P>... options) {
        List<Behavior<? super P>> children = new ArrayList<>();
        double[] weights = new double[options.length];
        for (Weighted<? super P> option : options) {
            weights[children.size()] = option.weight;
            children.add(option.behavior);
        }
        return new SelectorNode<P>("weighted selector", children, weights);
    }

    /** A child of a {@link #weightedSelector}. The weight must be positive. */
    public static <P> Weighted<P> weight(double weight, Behavior<? super P> child) {
        return new Weighted<>(weight, child);
    }

    /** A sequence whose order is drawn anew on each entry. */
    @SafeVarargs
    public static <P> Behavior<P> shuffledSequence(Behavior<? super P>... children) {
        return new ShuffledSequenceNode<P>(BehaviorTree.<P>listOf(children));
    }

    /** Runs its children side by side. It succeeds when all have, and fails when one does. */
    @SafeVarargs
    public static <P> Behavior<P> parallelAll(Behavior<? super P>... children) {
        return new ParallelNode<P>(children.length, BehaviorTree.<P>listOf(children));
    }

    /** Runs its children side by side. It succeeds when one does, and fails when all have. */
    @SafeVarargs
    public static <P> Behavior<P> parallelAny(Behavior<? super P>... children) {
        return new ParallelNode<P>(1, BehaviorTree.<P>listOf(children));
    }

    /** Runs at most 64 children side by side. It succeeds when {@code needed} have, and fails once that is out of reach. */
    @SafeVarargs
    public static <P> Behavior<P> parallel(int needed, Behavior<? super P>... children) {
        return new ParallelNode<P>(needed, BehaviorTree.<P>listOf(children));
    }

    /** Runs {@code background} again and again while {@code main} runs, aborts it then, and gives main's result. */
    public static <P> Behavior<P> simpleParallel(Behavior<? super P> main, Behavior<? super P> background) {
        return new SimpleParallelNode<>(main, background, false);
    }

    /** As {@link #simpleParallel}, but lets the background finish its present run. */
    public static <P> Behavior<P> simpleParallelDelayed(Behavior<? super P> main, Behavior<? super P> background) {
        return new SimpleParallelNode<>(main, background, true);
    }

    /** Guards a branch: while the condition does not hold, it counts as failed and is not entered. */
    public static <P> Behavior<P> when(Condition<? super P> condition, Abort abort, Behavior<? super P> branch) {
        return new GuardNode<>(condition, abort, branch, false, BranchRefused::new);
    }

    /** Says of a guard made by {@link #when} that it is meant not to interrupt lower priorities, which ends that finding. */
    public static <P> Behavior<P> waitsItsTurn(Behavior<P> guard) {
        if (guard instanceof GuardNode<P> given) {
            return given.onPurpose();
        }
        throw new IllegalArgumentException("waitsItsTurn takes a guard made by when(...), not '" + guard + "'");
    }

    /** Aborts the branch and starts it again when the key's value changes, as when the target becomes another actor. */
    public static <P> Behavior<P> restartOnChange(Key key, Behavior<? super P> branch) {
        return new RestartOnChangeNode<>(key, branch);
    }

    /**
     * Runs a {@link Service}, or any behavior, for as long as {@code branch} runs. It is ticked first, so it runs once
     * before any guard in the branch is checked. If it ends, it is not started again.
     */
    public static <P> Behavior<P> withService(Behavior<? super P> service, Behavior<? super P> branch) {
        return new ServiceNode<>(service, branch);
    }

    /**
     * Runs the option that a key picks, and switches when the key changes. It fails if the key picks none. The options
     * are listed so that they are checked with the tree, and can be saved.
     *
     * @param key holds an option, or its name as a string or an enum constant, in any letter case
     */
    @SafeVarargs
    public static <P> Behavior<P> dynamic(ObjectKey<?> key, Behavior<? super P>... options) {
        return new DynamicSubtreeNode<P>(key, BehaviorTree.<P>listOf(options));
    }

    private static <P> List<Behavior<? super P>> listOf(Behavior<? super P>[] children) {
        return Arrays.<Behavior<? super P>>asList(children.clone());
    }
}
