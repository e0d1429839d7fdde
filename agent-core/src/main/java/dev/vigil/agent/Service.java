package dev.vigil.agent;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import java.util.function.Consumer;

/** Work done once on entry and then on an interval, for as long as its state or branch is active. It never ends. */
public abstract class Service<P> extends Behavior<P> {
    private final double interval;
    private final double jitter;
    private final Key[] writes;

    /**
     * @param interval seconds between runs; 0 for every think
     * @param jitter each interval is longer or shorter by up to this many seconds, at random; at most the interval
     * @param writes the keys that it writes, for the checks at build time
     */
    protected Service(String name, double interval, double jitter, Key... writes) {
        super(name);
        this.interval = Require.notNegative("the interval of " + name, interval);
        this.jitter = Require.between("the jitter of " + name, jitter, 0, interval);
        this.writes = writes.clone();
    }

    /**
     * A service from a lambda, which all agents share. It runs on entry, and then once in each interval.
     *
     * @param interval seconds between runs, not negative; 0 for every think
     * @param writes the keys that it writes, for the checks at build time
     */
    public static <P> Service<P> every(double interval, String name, Consumer<TaskContext<P>> work, Key... writes) {
        return every(interval, 0, name, work, writes);
    }

    /**
     * The same, with uneven intervals, so that agents that start together drift apart.
     *
     * @param jitter each interval is longer or shorter by up to this many seconds, at random; from 0 to the interval
     */
    public static <P> Service<P> every(
            double interval, double jitter, String name, Consumer<TaskContext<P>> work, Key... writes) {
        Require.notNull("work", work);
        return new Service<P>(name, interval, jitter, writes) {
            @Override
            protected void run(TaskContext<P> context) {
                work.accept(context);
            }
        };
    }

    /** One object serves every agent, so keep results on the blackboard and not in fields. */
    protected abstract void run(TaskContext<P> context);

    @Override
    protected final Task<P> assemble(Assembly<P> assembly) {
        assembly.kind("service");
        assembly.detail(interval == 0 ? "on every think" : "every " + Text.seconds(interval));
        assembly.writes(writes);
        assembly.settings(interval, jitter);
        assembly.outline().neverFails = true;
        Slot.Timer next = assembly.perRun().timer();
        return context -> {
            if (next.isDue(context)) {
                next.repeat(
                        context,
                        jitter == 0 ? interval : interval + context.random().between(-jitter, jitter));
                run(context);
            }
            return next.sleep(context);
        };
    }
}
