package dev.vigil.movement;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Key;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.TraitNeed;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.Walker;

/**
 * A task that moves or turns its agent, by giving orders to a {@link Trip}. The stock tasks are written with it. As in
 * any {@link SharedTask}, what differs between agents goes into slots. The trip is saved with no code, and ends with the
 * run, which stops the mover.
 */
public abstract class MoveTask<P> extends SharedTask<P> {

    private final Slot.OfInt ticket = perRun().intSlot();
    private final MoveOptions options;
    private final Key[] keys;

    /**
     * Describes the task.
     *
     * @param options what each run's trip starts with
     * @param keys those that the task reads or writes
     */
    protected MoveTask(String name, MoveOptions options, Key... keys) {
        super(name);
        this.options = Require.notNull("options", options);
        this.keys = keys.clone();
    }

    /** Called when a run begins. The trip has no orders yet. */
    protected void enter(TaskContext<P> context, Trip trip) {}

    /** Gives orders. End with one of the trip's {@code await} methods, to sleep while the mover works. */
    protected abstract Status tick(TaskContext<P> context, Trip trip);

    /** Called after a restore in mid-run. The trip already goes on as it was. */
    protected void restored(TaskContext<P> context, Trip trip) {}

    /** Asks for the keys, the system and the trait. Override it to ask for more, and call it too. */
    @Override
    protected void declare(Assembly<P> assembly) {
        assembly.uses(keys);
        assembly.settings(options.settings());
        assembly.requires(Movement.class);
        assembly.requires(
                new TraitNeed<>(
                        Walk.class,
                        walk -> true,
                        agent -> agent.world().system(Movement.class).walkOf(agent) != null),
                Walker.NEED);
    }

    @Override
    public final void enter(TaskContext<P> context) {
        TripState trip = walker(context).begin(options.values);
        ticket.set(context, trip.ticket());
        context.hold(trip.handle().lease);
        enter(context, trip.handle());
    }

    @Override
    public final Status tick(TaskContext<P> context) {
        TripState trip = walker(context).find(ticket.get(context));
        if (trip == null) {
            throw new IllegalStateException("the task's run has ended, and its trip with it");
        }
        return tick(context, trip.handle());
    }

    @Override
    public final void restored(TaskContext<P> context) {
        TripState trip = walker(context).find(ticket.get(context));
        if (trip == null || trip.isTakenUp()) {
            // Only a snapshot that was tampered with has a move without a trip of its own.
            context.agent().interrupt("the snapshot holds no trip for '" + name() + "'");
            return;
        }
        trip.takeUp(context, options.values);
        context.hold(trip.handle().lease);
        restored(context, trip.handle());
    }

    private Walker walker(TaskContext<P> context) {
        return context.world().system(Movement.class).requireWalker(context.agent(), name());
    }
}
