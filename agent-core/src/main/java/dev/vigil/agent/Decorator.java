package dev.vigil.agent;

import dev.vigil.agent.internal.run.SlotLayout;
import dev.vigil.agent.internal.util.Require;

/**
 * A behavior around one child, of which one object serves every agent. As in a {@link SharedTask}, its fields must not
 * change: what differs between agents goes into slots. A child that is still running when it ends is aborted.
 */
public abstract class Decorator<P> extends Behavior<P> {
    private final Behavior<? super P> child;
    private final Slots perRun = new Slots(new SlotLayout());
    private final Slots perAgent = new Slots(new SlotLayout());

    protected Decorator(String name, Behavior<? super P> child) {
        super(name);
        this.child = Require.notNull("the child of " + name, child);
    }

    /** Declares slots, in field initializers, that are zero at each {@code enter} and last until {@code exit}. */
    protected final Slots perRun() {
        return perRun;
    }

    /** Declares slots, in field initializers, that last for as long as the agent has this behavior. */
    protected final Slots perAgent() {
        return perAgent;
    }

    /** As {@link SharedTask#declare}. */
    protected void declare(Assembly<P> assembly) {}

    protected void enter(TaskContext<P> context) {}

    /** Called on each think. To let the agent sleep while the child does, see {@link Child}. */
    protected abstract Status tick(TaskContext<P> context, Child child);

    /** Called after the child has exited. */
    protected void exit(TaskContext<P> context, ExitReason reason) {}

    /** As {@link Task#restored}. */
    protected void restored(TaskContext<P> context) {}

    /** As {@link Task#explain}. */
    protected void explain(TaskContext<P> context, Explanation out) {}

    /** As {@link Task#explainChild}. */
    protected void explainChild(TaskContext<P> context, Child child, Explanation out) {}

    @Override
    protected final Task<P> assemble(Assembly<P> assembly) {
        assembly.adopt(perRun, perAgent);
        declare(assembly);
        Child inner = assembly.child(child);
        return new Task<P>() {
            @Override
            public void enter(TaskContext<P> context) {
                Decorator.this.enter(context);
            }

            @Override
            public Status tick(TaskContext<P> context) {
                return Decorator.this.tick(context, inner);
            }

            @Override
            public void exit(TaskContext<P> context, ExitReason reason) {
                Decorator.this.exit(context, reason);
            }

            @Override
            public void restored(TaskContext<P> context) {
                Decorator.this.restored(context);
            }

            @Override
            public void explain(TaskContext<P> context, Explanation out) {
                Decorator.this.explain(context, out);
            }

            @Override
            public void explainChild(TaskContext<P> context, Child asked, Explanation out) {
                Decorator.this.explainChild(context, asked, out);
            }
        };
    }
}
