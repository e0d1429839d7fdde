package dev.vigil.bt.internal.decorator;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Key;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.bt.internal.node.Nodes;

/** Starts its child again when a key's value changes. */
public final class RestartOnChangeNode<P> extends StockDecorator<P> {
    private final Key key;

    public RestartOnChangeNode(Key key, Behavior<? super P> child) {
        super("restart on a change of " + key.name(), child);
        this.key = key;
    }

    @Override
    Run<P> wrap(Assembly<P> assembly, Child child) {
        KeySample sample = new KeySample(assembly, key);
        DeciderContext node = DeciderContext.of(child).parent();
        String cause = key + " changed";
        return new Run<P>() {
            @Override
            public void enter(TaskContext<P> context) {
                sample.take(context);
            }

            @Override
            public Status tick(TaskContext<P> context) {
                context.sleepUntilChanged(key);
                boolean waits = !node.isResuming() && sample.differs(context) && !restart(context);
                Status status = child.tick();
                if (waits
                        && status == Status.RUNNING
                        && !node.isYielding()
                        && sample.differs(context)
                        && restart(context)) {
                    return child.tick();
                }
                return status;
            }

            private boolean restart(TaskContext<P> context) {
                boolean aborted = Nodes.abort(child, cause);
                if (aborted) {
                    sample.take(context);
                }
                return aborted;
            }
        };
    }
}
