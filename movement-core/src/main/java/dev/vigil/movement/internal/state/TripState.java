package dev.vigil.movement.internal.state;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.Trip;
import dev.vigil.movement.internal.area.MovableDisc;
import org.jspecify.annotations.Nullable;

/** The inside of a {@link Trip}: its row in the {@link TripTable}, its tie to its task, and what an update seldom reads. */
public final class TripState {
    /** What the task sleeps until. A failure always wakes it. */
    public enum Wait {
        NOTHING,
        FAILURE,
        ARRIVAL,
        FACING
    }

    int row;

    /** Tells the trips of one agent apart. */
    int ticket;

    /** The trip of the same agent that began before this one. */
    @Nullable
    TripState older;

    Wait wait = Wait.NOTHING;
    MoveFailure failure = MoveFailure.UNREACHABLE;

    // The disc that its paths go round. With a radius of 0 there is none.
    double discU;
    double discV;
    double discRadius;

    private final TripTable table;
    private final Trip handle;
    private @Nullable Walker walker;
    private MoveSettings settings = MoveSettings.DEFAULTS;
    private boolean takenUp;
    private long completion;

    TripState(TripTable table, int row, HandleFactory handles) {
        this.table = table;
        this.row = row;
        handle = handles.trip(this);
    }

    public int row() {
        return row;
    }

    public int ticket() {
        return ticket;
    }

    public @Nullable TripState older() {
        return older;
    }

    public Trip handle() {
        return handle;
    }

    public Walker walker() {
        if (walker == null) {
            throw new IllegalStateException("the task's run has ended, and its trip with it");
        }
        return walker;
    }

    void setWalker(@Nullable Walker owner) {
        walker = owner;
        takenUp = false;
    }

    boolean isFree() {
        return walker == null;
    }

    public MoveSettings settings() {
        return settings;
    }

    /** False from a restore until its task has taken it up. */
    public boolean isTakenUp() {
        return takenUp;
    }

    void begin(MoveSettings given) {
        adopt(given);
        wait = Wait.NOTHING;
        setDisc(0, 0, 0);
        table.goals.setWithin(row, given.within());
        table.goals.setOwnSpeed(row, given.speed());
        table.paths.setSpareTime(row, 0);
    }

    /** Ties it to its task again after a restore. */
    public void takeUp(TaskContext<?> context, MoveSettings given) {
        adopt(given);
        if (wait != Wait.NOTHING) {
            completion = context.handle();
        }
    }

    private void adopt(MoveSettings given) {
        settings = given;
        takenUp = true;
        table.goals.setSpeedFactor(row, given.speedFactor());
    }

    public TripStatus status() {
        return table.goals.status(row);
    }

    /** Why it gave up, if that is its status. */
    public MoveFailure failure() {
        return failure;
    }

    public void setFailed(MoveFailure why) {
        failure = why;
        table.goals.setStatus(row, TripStatus.FAILED);
        table.dropPath(row, ReplanReason.NOTHING);
    }

    public double speed() {
        return table.goals.speed(row, walker().settings());
    }

    public boolean isWalking() {
        return table.isWalking(row);
    }

    public boolean hasCompletePath() {
        return table.paths.isComplete(row);
    }

    /** See {@link PathTable#shortfall}. */
    public double shortfall() {
        return table.paths.shortfall(row);
    }

    /** Withdraws the order to go somewhere. */
    public void stop() {
        table.goals.clear(row);
        table.paths.clear(row);
        walker().chooseTrips();
    }

    public void setDisc(double u, double v, double radius) {
        discU = u;
        discV = v;
        discRadius = radius;
    }

    /** Gives a shape to the disc that its paths go round. Returns false if there is none. */
    public boolean copyDisc(MovableDisc out) {
        out.set(discU, discV, discRadius);
        return discRadius > 0;
    }

    /** The actor that it keeps turned to, if any. */
    public @Nullable AiActor watched() {
        return table.gazes.targets.get(row);
    }

    /** Orders a gaze, unless it has that order already. */
    public void look(GazeTable.Mode mode, double u, double v, @Nullable AiActor target) {
        GazeTable gazes = table.gazes;
        if (mode != gazes.mode(row) || target != gazes.targets.get(row) || u != gazes.u(row) || v != gazes.v(row)) {
            gazes.set(row, mode, u, v, target);
            walker().chooseTrips();
        }
    }

    /** Begins to sweep to each side of a direction. */
    public void sweep(double u, double v, double halfArc, double seconds, int sweeps) {
        table.gazes.set(row, GazeTable.Mode.SWEEP, u, v, null);
        table.gazes.setSweep(row, halfArc, seconds, 0, sweeps);
        walker().chooseTrips();
    }

    /** Puts the task to sleep until that is {@linkplain #announce announced}. */
    public void await(TaskContext<?> context, Wait until) {
        wait = until;
        // The first round may only collect the result that woke the task.
        do {
            completion = context.handle();
        } while (context.await() != Status.RUNNING);
    }

    /** Wakes the task, if it sleeps until this. */
    public void announce(Wait news) {
        if (wait == news || (news == Wait.FAILURE && wait != Wait.NOTHING)) {
            wait = Wait.NOTHING;
            walker().agent.world().complete(completion, Status.SUCCESS);
        }
    }
}
