package dev.vigil.statetree;

import dev.vigil.agent.Status;
import dev.vigil.statetree.ReferenceWorld.Event;
import java.util.List;

/** A behavior as the reference runs it. Nothing sleeps: whatever runs is ticked in every update. */
abstract class ReferenceRun {
    final ReferenceWorld world;
    /** Null at the top. */
    final ReferenceRun parent;

    boolean running;
    /** It ended by itself. */
    boolean finished;

    int enteredAt;

    ReferenceRun(ReferenceWorld world, ReferenceRun parent) {
        this.world = world;
        this.parent = parent;
    }

    static ReferenceRun of(Model.Work work, ReferenceWorld world, ReferenceRun parent) {
        if (work instanceof Model.Scripted scripted) {
            return new Scripted(scripted, world, parent);
        } else if (work instanceof Model.Tree tree) {
            return new ReferenceTree(tree, world, parent);
        } else if (work instanceof Model.Sequence sequence) {
            return new Steps(List.of(sequence.first(), sequence.second()), 0, world, parent);
        } else if (work instanceof Model.Uninterruptible stretch) {
            return new Steps(List.of(stretch.work()), stretch.limit(), world, parent);
        }
        return new ReferenceRun(world, parent) {
            @Override
            Status onTick() {
                boolean over = work instanceof Model.Wait wait
                        ? world.now - enteredAt >= wait.seconds()
                        : world.holds(((Model.WaitUntil) work).question(), cause());
                if (over) {
                    world.saw(work instanceof Model.Wait ? "wait" : "wait until");
                }
                return over ? Status.SUCCESS : Status.RUNNING;
            }
        };
    }

    final void enter() {
        running = true;
        enteredAt = world.now;
        onEnter();
    }

    final Status tick() {
        if (!running) {
            enter();
        }
        Status status = onTick();
        if (status != Status.RUNNING) {
            finished = true;
            exit(status == Status.SUCCESS ? "succeeded" : "failed");
        }
        return status;
    }

    final void exit(String reason) {
        if (running) {
            running = false;
            onExit(reason);
        }
    }

    /** The event that led to the nearest enclosing state that an event led to, or null. */
    Event cause() {
        return parent == null ? null : parent.cause();
    }

    final boolean contains(ReferenceRun other) {
        return other != null && (other == this || contains(other.parent));
    }

    void onEnter() {}

    abstract Status onTick();

    void onExit(String reason) {}

    /** Adds the outermost uninterruptible stretches that are under way at or below this. */
    void addStretches(List<ReferenceRun> stretches) {}

    private static final class Scripted extends ReferenceRun {
        private final Model.Scripted script;
        private int ticks;

        Scripted(Model.Scripted script, ReferenceWorld world, ReferenceRun parent) {
            super(world, parent);
            this.script = script;
        }

        @Override
        void onEnter() {
            world.calls.add("enter " + script.name());
            if (cause() != null) {
                world.saw("payload");
                world.calls.add("payload " + cause().number);
            }
            world.perform(script.onEnter(), "enter");
        }

        @Override
        Status onTick() {
            world.calls.add("tick " + script.name());
            world.perform(script.onTick(), "tick");
            return ++ticks < script.lastTick() ? Status.RUNNING : script.succeeds() ? Status.SUCCESS : Status.FAILURE;
        }

        @Override
        void onExit(String reason) {
            world.calls.add("exit " + script.name() + " " + reason);
            world.perform(script.onExit(), "exit");
            if (script.lease()) {
                world.calls.add("release " + script.name());
            }
        }
    }

    /** A sequence, which cannot be interrupted for its first {@code limit} seconds. */
    private static final class Steps extends ReferenceRun {
        private final List<ReferenceRun> steps;
        private final int limit;
        private int step;

        Steps(List<Model.Work> steps, int limit, ReferenceWorld world, ReferenceRun parent) {
            super(world, parent);
            this.steps = steps.stream().map(work -> of(work, world, this)).toList();
            this.limit = limit;
        }

        @Override
        Status onTick() {
            for (; step < steps.size(); step++) {
                if (!steps.get(step).running && world.isAboutToBeInterrupted(this)) {
                    return Status.RUNNING;
                }
                Status status = steps.get(step).tick();
                if (status != Status.SUCCESS) {
                    return status;
                }
            }
            return Status.SUCCESS;
        }

        @Override
        void onExit(String reason) {
            steps.forEach(run -> run.exit("aborted"));
        }

        @Override
        void addStretches(List<ReferenceRun> stretches) {
            if (running && world.now - enteredAt < limit) {
                stretches.add(this);
            } else {
                steps.forEach(run -> run.addStretches(stretches));
            }
        }
    }
}
