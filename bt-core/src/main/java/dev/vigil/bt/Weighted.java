package dev.vigil.bt;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.internal.util.Require;

/** A child of a weighted selector. Made by {@link BehaviorTree#weight}. */
public final class Weighted<P> {
    final double weight;
    final Behavior<? super P> behavior;

    Weighted(double weight, Behavior<? super P> behavior) {
        this.behavior = Require.notNull("child", behavior);
        this.weight = Require.positive("the weight of " + behavior, weight);
    }
}
