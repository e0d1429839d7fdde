package dev.vigil.agent.internal.run;

import dev.vigil.agent.ErrorHandler;
import dev.vigil.agent.internal.Clock;
import dev.vigil.agent.internal.board.KeyTable;
import dev.vigil.agent.internal.event.EventPool;

/** The parts of a world that a running task, and its agent, can call on. */
public record RunServices(
        RunAccess access,
        Clock clock,
        KeyTable keys,
        ThinkSchedule schedule,
        ThinkState think,
        DeferredCommands commands,
        CrashHandler failures,
        Tracer tracer,
        EventPool eventPool,
        Bindings ties,
        Subscriptions subscriptions,
        EventDispatcher mailroom,
        BehaviorExecutor executor) {
    /** Makes the parts, each from those that it uses. */
    public static RunServices of(
            RunAccess access,
            Clock clock,
            KeyTable keys,
            DeferredCommands commands,
            ErrorHandler onError,
            int eventLimit) {
        ThinkSchedule schedule = new ThinkSchedule();
        ThinkState think = new ThinkState(schedule);
        CrashHandler failures = new CrashHandler(commands, access, onError);
        Tracer tracer = new Tracer(access, schedule, commands, failures);
        EventPool eventPool = new EventPool();
        Bindings ties = new Bindings(eventPool, failures);
        Subscriptions subscriptions = new Subscriptions(ties);
        EventDispatcher mailroom = new EventDispatcher(eventLimit, eventPool, subscriptions, think, tracer, clock);
        BehaviorExecutor executor = new BehaviorExecutor(think, clock, schedule, mailroom, commands, failures);
        return new RunServices(
                access,
                clock,
                keys,
                schedule,
                think,
                commands,
                failures,
                tracer,
                eventPool,
                ties,
                subscriptions,
                mailroom,
                executor);
    }
}
