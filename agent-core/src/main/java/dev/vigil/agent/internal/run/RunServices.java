package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.ErrorHandler;
import dev.vigil.agent.internal.board.KeyTable;
import dev.vigil.agent.internal.event.EventPool;
import dev.vigil.agent.internal.util.Clock;

/** The parts of a world that a running task, and its agent, can call on. The world itself is only there to be handed to the game. */
public record RunServices(
        AiWorld world,
        RunAccess access,
        Clock clock,
        KeyTable keys,
        ThinkSchedule schedule,
        ThinkState think,
        DeferredCommands commands,
        CrashHandler crashes,
        Tracer tracer,
        EventPool eventPool,
        NodeLinks links,
        EventDispatcher dispatcher,
        BehaviorExecutor executor) {
    /** Makes the parts, each from those that it uses. */
    public static RunServices of(
            AiWorld world,
            RunAccess access,
            Clock clock,
            KeyTable keys,
            DeferredCommands commands,
            ErrorHandler onError,
            int eventLimit) {
        ThinkSchedule schedule = new ThinkSchedule();
        ThinkState think = new ThinkState(schedule);
        CrashHandler crashes = new CrashHandler(commands, access, onError);
        Tracer tracer = new Tracer(access, schedule, commands, crashes);
        EventPool eventPool = new EventPool();
        Subscriptions subscriptions = new Subscriptions();
        NodeLinks links = new NodeLinks(subscriptions, new KeyWaits(), new Handles(), new Leases(eventPool, crashes));
        EventDispatcher dispatcher = new EventDispatcher(eventLimit, eventPool, subscriptions, think, tracer, clock);
        BehaviorExecutor executor = new BehaviorExecutor(think, clock, schedule, dispatcher, commands, crashes);
        return new RunServices(
                world,
                access,
                clock,
                keys,
                schedule,
                think,
                commands,
                crashes,
                tracer,
                eventPool,
                links,
                dispatcher,
                executor);
    }
}
