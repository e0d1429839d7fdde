package dev.vigil.agent;

import dev.vigil.agent.internal.run.SlotLayout;

/**
 * A task of which one object serves every agent. Its fields must not change: what differs between agents goes into
 * slots. This is the fastest kind of task, and is saved with no code.
 */
public abstract class SharedTask<P> extends Behavior<P> implements Task<P> {
    private final Slots perRun = new Slots(new SlotLayout());
    private final Slots perAgent = new Slots(new SlotLayout());

    protected SharedTask(String name) {
        super(name);
    }

    /** Declares slots, in field initializers, that are zero at each {@code enter} and last until {@code exit}. */
    protected final Slots perRun() {
        return perRun;
    }

    /** Declares slots, in field initializers, that last for as long as the agent has this behavior. */
    protected final Slots perAgent() {
        return perAgent;
    }

    /** Names the keys, systems and traits that the task needs, so that a mistake shows before it runs. */
    protected void declare(Assembly<P> assembly) {}

    // Declared here so that the kernel's calls go through the class, which is faster than through the interface.
    @Override
    public void enter(TaskContext<P> context) {}

    @Override
    public abstract Status tick(TaskContext<P> context);

    @Override
    public void exit(TaskContext<P> context, ExitReason reason) {}

    @Override
    protected final Task<P> assemble(Assembly<P> assembly) {
        assembly.adopt(perRun, perAgent);
        declare(assembly);
        return this;
    }
}
