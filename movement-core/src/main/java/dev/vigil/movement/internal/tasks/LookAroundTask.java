package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.Trip;

/** Sweeps the view for a time. */
public final class LookAroundTask extends MoveTask<Object> {
    private static final double SECONDS_PER_SWEEP = 4;

    private final Slot.Timer end = perRun().timer();
    private final double seconds;
    private final double arcDegrees;

    public LookAroundTask(double seconds, double arcDegrees) {
        super("look around", MoveOptions.create());
        this.seconds = Require.positive("the time to look around", seconds);
        this.arcDegrees = Require.between("arcDegrees", arcDegrees, 0, 360);
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        super.declare(assembly);
        assembly.settings(seconds, arcDegrees);
    }

    @Override
    protected void enter(TaskContext<Object> context, Trip trip) {
        end.start(context, seconds);
        trip.sweep(arcDegrees, seconds, (int) Math.max(1, Math.rint(seconds / SECONDS_PER_SWEEP)));
    }

    @Override
    protected Status tick(TaskContext<Object> context, Trip trip) {
        return end.isDue(context) ? Status.SUCCESS : end.sleep(context);
    }
}
