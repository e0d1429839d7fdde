package dev.vigil.bt.internal.decorator;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.NodeView;
import java.util.List;

/** Replaces its child's result. */
public final class ResultOverrideNode<P> extends StockDecorator<P> {
    private final Status onSuccess;
    private final Status onFailure;

    public ResultOverrideNode(String name, Status onSuccess, Status onFailure, Behavior<? super P> child) {
        super(name, child);
        this.onSuccess = onSuccess;
        this.onFailure = onFailure;
    }

    @Override
    Run<P> wrap(Assembly<P> assembly, Child child) {
        return new Run<P>() {
            @Override
            public Status tick(TaskContext<P> context) {
                return switch (child.tick()) {
                    case RUNNING -> context.sleep();
                    case SUCCESS -> onSuccess;
                    case FAILURE -> onFailure;
                };
            }

            @Override
            public boolean neverFails(List<NodeView> children) {
                return onSuccess == Status.SUCCESS;
            }
        };
    }
}
