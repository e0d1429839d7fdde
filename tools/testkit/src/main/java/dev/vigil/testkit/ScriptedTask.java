package dev.vigil.testkit;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import java.util.function.Consumer;

/** A task that does as a test says and notes each call in a {@link CallLog}. Each option returns a new task. */
public final class ScriptedTask extends Behavior<Object> {
    private final CallLog log;
    private int lastTick = Integer.MAX_VALUE;
    private Status result = Status.RUNNING;
    private boolean holdsLease;
    private Consumer<TaskContext<Object>> onEnter = context -> {};
    private Consumer<TaskContext<Object>> onTick = context -> {};
    private Consumer<TaskContext<Object>> onExit = context -> {};

    ScriptedTask(CallLog log, String name) {
        super(name);
        this.log = log;
    }

    private ScriptedTask with(Consumer<ScriptedTask> change) {
        ScriptedTask copy = new ScriptedTask(log, name());
        copy.lastTick = lastTick;
        copy.result = result;
        copy.holdsLease = holdsLease;
        copy.onEnter = onEnter;
        copy.onTick = onTick;
        copy.onExit = onExit;
        change.accept(copy);
        return copy;
    }

    /** Succeeds on this tick of each run, counting from 1. */
    public ScriptedTask succeedsOn(int tick) {
        return endsOn(tick, Status.SUCCESS);
    }

    /** Fails on this tick of each run, counting from 1. */
    public ScriptedTask failsOn(int tick) {
        return endsOn(tick, Status.FAILURE);
    }

    private ScriptedTask endsOn(int tick, Status status) {
        return with(copy -> {
            copy.lastTick = Require.atLeast("tick", tick, 1);
            copy.result = status;
        });
    }

    /** Holds a lease for each run. Its end is noted as "release A". */
    public ScriptedTask holdsLease() {
        return with(copy -> copy.holdsLease = true);
    }

    public ScriptedTask onEnter(Consumer<TaskContext<Object>> action) {
        return with(copy -> copy.onEnter = action);
    }

    public ScriptedTask onTick(Consumer<TaskContext<Object>> action) {
        return with(copy -> copy.onTick = action);
    }

    public ScriptedTask onExit(Consumer<TaskContext<Object>> action) {
        return with(copy -> copy.onExit = action);
    }

    @Override
    protected Task<Object> assemble(Assembly<Object> assembly) {
        return new Run(assembly.perRun().intSlot());
    }

    private final class Run implements Task<Object> {
        private final Slot.OfInt ticks;

        Run(Slot.OfInt ticks) {
            this.ticks = ticks;
        }

        @Override
        public void enter(TaskContext<Object> context) {
            log.add("enter " + name());
            restored(context);
            onEnter.accept(context);
        }

        @Override
        public void restored(TaskContext<Object> context) {
            log.pairing.entered(context.actor(), name());
            if (holdsLease) {
                log.leases++;
                context.hold(() -> {
                    log.leases--;
                    log.add("release " + name());
                });
            }
        }

        @Override
        public Status tick(TaskContext<Object> context) {
            log.add("tick " + name());
            onTick.accept(context);
            return ticks.add(context, 1) >= lastTick ? result : Status.RUNNING;
        }

        @Override
        public void exit(TaskContext<Object> context, ExitReason reason) {
            log.add("exit " + name() + " " + Text.words(reason));
            log.pairing.exited(context.actor(), name());
            onExit.accept(context);
        }
    }
}
