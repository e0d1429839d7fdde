package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A task with ordinary fields, of which each agent gets its own object when it first needs one. */
final class PerAgent<P> extends Behavior<P> {
    private final Supplier<? extends Task<P>> supplier;

    PerAgent(String name, Supplier<? extends Task<P>> supplier) {
        super(name);
        this.supplier = Require.notNull("supplier", supplier);
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.structure("an object for each agent");
        assembly.settings(supplier);
        return new Runner<>(supplier, assembly.perAgent().objectSlot(Object.class));
    }

    /** Forwards to the agent's own object. */
    static final class Runner<P> implements Task<P> {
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

        Runner(Supplier<? extends Task<P>> supplier, Slot.OfObject<Object> own) {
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
            return (Task<P>) own.get(context);
        }

        private Task<P> task(TaskContext<P> context) {
            Task<P> task = made(context);
            if (task == null) {
                task = make();
                own.set(context, task);
            }
            return task;
        }

        @Override
        public void enter(TaskContext<P> context) {
            task(context).enter(context);
        }

        @Override
        public Status tick(TaskContext<P> context) {
            return task(context).tick(context);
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
            task(context).restored(context);
        }

        @Override
        public void explain(TaskContext<P> context, Explanation out) {
            Task<P> task = made(context);
            if (task != null) {
                task.explain(context, out);
            }
        }

        void save(@Nullable Object task, SnapshotWriter out) {
            out.writeEnum(task == null ? Stored.NOT_MADE : task instanceof Saveable ? Stored.SAVED : Stored.UNSAVED);
            if (task instanceof Saveable saveable) {
                int section = out.beginSection();
                saveable.save(out);
                out.endSection(section);
            }
        }

        /** Returns the agent's object if it was saved, and calls {@code lost} if it had one that was not. */
        @Nullable
        Task<P> load(SnapshotReader in, Runnable lost) {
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
}
