package dev.vigil.agent;

import dev.vigil.agent.internal.util.Clock;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;

/** Sleeps for a time drawn evenly from a range, and succeeds. */
final class Wait extends SharedTask<Object> {
    private final Slot.Timer end = perRun().timer();
    private final double min;
    private final double max;

    Wait(double min, double max) {
        super("wait");
        this.min = Require.notNegative("the time to wait", min);
        this.max = Require.between("the longest wait", max, min, Math.max(min, Ticks.toSeconds(Clock.END)));
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        assembly.outline().neverFails = true;
        assembly.settings(min, max);
        assembly.detail((min == max ? "" : Text.seconds(min) + " to ") + Text.seconds(max));
    }

    @Override
    public void enter(TaskContext<Object> context) {
        end.start(context, min == max ? min : context.random().between(min, max));
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        return end.isDue(context) ? Status.SUCCESS : end.sleep(context);
    }
}
