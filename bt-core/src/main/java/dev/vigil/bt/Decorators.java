package dev.vigil.bt;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Decorator;
import dev.vigil.agent.Status;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.bt.internal.decorator.CooldownNode;
import dev.vigil.bt.internal.decorator.DelayNode;
import dev.vigil.bt.internal.decorator.LoopNode;
import dev.vigil.bt.internal.decorator.ResultOverrideNode;
import dev.vigil.bt.internal.decorator.TimeLimitNode;

/** The stock decorators; import them statically. For one of your own, extend {@link Decorator}. */
public final class Decorators {
    private Decorators() {}

    /** Fails for so many seconds after the child has exited, however it exited. A child whose guard refuses it does not count. */
    public static <P> Behavior<P> cooldown(double seconds, Behavior<? super P> child) {
        return cooldown(Cooldown.of(seconds), child);
    }

    public static <P> Behavior<P> cooldown(Cooldown cooldown, Behavior<? super P> child) {
        return new CooldownNode<>(Require.notNull("cooldown", cooldown).settings(), child, BranchRefused::new);
    }

    /** Once so many seconds have passed, ticks the child a last time, then aborts it and fails. */
    public static <P> Behavior<P> timeLimit(double seconds, Behavior<? super P> child) {
        return new TimeLimitNode<>(seconds, child);
    }

    /** Waits so many seconds before it enters the child. */
    public static <P> Behavior<P> delay(double seconds, Behavior<? super P> child) {
        return new DelayNode<>(seconds, child);
    }

    /** Succeeds when the child has succeeded so many times, and fails when it fails. */
    public static <P> Behavior<P> repeat(int times, Behavior<? super P> child) {
        return new LoopNode<>("repeat", Require.atLeast("times", times, 1), Status.SUCCESS, Status.FAILURE, child);
    }

    /** Runs the child again and again, and fails when it fails. */
    public static <P> Behavior<P> repeatForever(Behavior<? super P> child) {
        return new LoopNode<>("repeat", LoopNode.FOREVER, Status.SUCCESS, Status.FAILURE, child);
    }

    /** Succeeds when the child does, and fails when it has failed so many times. */
    public static <P> Behavior<P> retry(int attempts, Behavior<? super P> child) {
        return new LoopNode<>("retry", Require.atLeast("attempts", attempts, 1), Status.FAILURE, Status.SUCCESS, child);
    }

    /** Runs the child until it succeeds, and succeeds. */
    public static <P> Behavior<P> untilSuccess(Behavior<? super P> child) {
        return new LoopNode<>("until success", LoopNode.FOREVER, Status.FAILURE, Status.SUCCESS, child);
    }

    /** Runs the child until it fails, and succeeds. */
    public static <P> Behavior<P> untilFailure(Behavior<? super P> child) {
        return new LoopNode<>("until failure", LoopNode.FOREVER, Status.SUCCESS, Status.SUCCESS, child);
    }

    public static <P> Behavior<P> invert(Behavior<? super P> child) {
        return new ResultOverrideNode<>("invert", Status.FAILURE, Status.SUCCESS, child);
    }

    public static <P> Behavior<P> forceSuccess(Behavior<? super P> child) {
        return new ResultOverrideNode<>("force success", Status.SUCCESS, Status.SUCCESS, child);
    }

    public static <P> Behavior<P> forceFailure(Behavior<? super P> child) {
        return new ResultOverrideNode<>("force failure", Status.FAILURE, Status.FAILURE, child);
    }
}
