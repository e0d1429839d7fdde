package dev.vigil.bt.internal.decorator;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Slot;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.util.Text;

/** The run of a decorator whose timer starts when it is entered. */
abstract class TimedRun<P> implements StockDecorator.Run<P> {
    final Slot.Timer end;

    private final double length;

    TimedRun(Assembly<P> assembly, double seconds) {
        assembly.detail(Text.seconds(seconds));
        assembly.settings(seconds);
        end = assembly.perRun().timer();
        length = seconds;
    }

    @Override
    public final void enter(TaskContext<P> context) {
        end.start(context, length);
    }

    /** The world's time, in seconds, at which the timer runs out; the present if it has. */
    final double endTime(TaskContext<P> context) {
        return context.world().time() + end.remaining(context);
    }
}
