package dev.vigil.agent.internal.run;

import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Saveable;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import dev.vigil.agent.internal.util.Require;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Forwards to the agent's own object. */
public final class PerAgentTask<P> implements Task<P> {
    /** Snapshots hold these names. */
    private enum Stored {
        NOT_MADE,
        UNSAVED,
        SAVED
    }

    private final Supplier<? extends Task<P>> supplier;
    private final Slot.OfObject<Object> own;

    // A supplier that hands out one object, or goes round a few, comes back to the first or the last.
    // A set of all that it ever made would cost more memory than the tasks themselves.
    private @Nullable Task<P> first;
    private @Nullable Task<P> last;

    public PerAgentTask(Supplier<? extends Task<P>> supplier, Slot.OfObject<Object> own) {
        this.supplier = supplier;
        this.own = own;
    }

    private Task<P> make() {
        Task<P> task = Require.notNull("the supplier's task", supplier.get());
        if (task == first || task == last) {
            throw new IllegalStateException("the supplier returned the same object twice: it must make a new one"
                    + " each time, as in MyTask::new");
        }
        if (task instanceof SharedTask<?>) {
            throw new IllegalStateException("a SharedTask is a behavior already: use it without perAgent");
        }
        first = first == null ? task : first;
        last = task;
        return task;
    }

    @SuppressWarnings("unchecked")
    private @Nullable Task<P> made(TaskContext<P> context) {
        NodeContext memory = (NodeContext) context;
        return (Task<P>) memory.references()[memory.node.agentReferenceBase];
    }

    Task<P> taskOf(TaskContext<P> context) {
        Task<P> task = made(context);
        if (task == null) {
            task = make();
            own.set(context, task);
        }
        return task;
    }

    @Override
    public void enter(TaskContext<P> context) {
        taskOf(context).enter(context);
    }

    @Override
    public Status tick(TaskContext<P> context) {
        return taskOf(context).tick(context);
    }

    @Override
    public void exit(TaskContext<P> context, ExitReason reason) {
        Task<P> task = made(context);
        if (task != null) {
            task.exit(context, reason);
        }
    }

    @Override
    public void restored(TaskContext<P> context) {
        taskOf(context).restored(context);
    }

    @Override
    public void explain(TaskContext<P> context, Explanation out) {
        Task<P> task = made(context);
        if (task != null) {
            task.explain(context, out);
        }
    }

    public void save(@Nullable Object task, SnapshotOutput out) {
        out.writeEnum(task == null ? Stored.NOT_MADE : task instanceof Saveable ? Stored.SAVED : Stored.UNSAVED);
        if (task instanceof Saveable saveable) {
            int section = out.beginSection();
            saveable.save(out);
            out.endSection(section);
        }
    }

    /** Returns the agent's object if it was saved, and calls {@code lost} if it had one that was not. */
    public @Nullable Task<P> load(SnapshotInput in, Runnable lost) {
        Stored stored = in.readEnum(Stored.values());
        Task<P> task = null;
        if (stored == Stored.SAVED) {
            int outer = in.beginSection();
            task = make();
            if (task instanceof Saveable saveable) {
                saveable.load(in);
            } else {
                in.skipRest();
                task = null;
            }
            in.endSection(outer, () -> "a Saveable task");
        }
        if (task == null && stored != Stored.NOT_MADE) {
            lost.run();
        }
        return task;
    }
}
