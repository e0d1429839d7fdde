package dev.vigil.utility;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Status;
import org.jspecify.annotations.Nullable;

/** An action that runs a behavior, or does nothing. */
final class StockAction<P> extends UtilityAction<P> {
    private final @Nullable Behavior<? super P> behavior;

    StockAction(String name, @Nullable Behavior<? super P> behavior) {
        super(name);
        this.behavior = behavior;
    }

    @Override
    protected Status execute(Facts<P> facts) {
        return Status.RUNNING;
    }

    @Override
    @Nullable
    Behavior<? super P> behavior() {
        return behavior;
    }
}
