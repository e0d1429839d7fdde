package dev.vigil.manual;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Decorator;
import dev.vigil.agent.Lease;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import java.util.ArrayList;
import java.util.List;

/** The system of docs/extending.md that wakes and aborts tasks. */
final class Ladder extends AiSystem {
    private final List<Place> queue = new ArrayList<>();

    private final class Place implements Lease {
        final Agent<?> agent;
        long ticket;

        Place(Agent<?> agent) {
            this.agent = agent;
        }

        @Override
        public void release() {
            queue.remove(this);
            if (!queue.isEmpty()) {
                Place next = queue.get(0);
                next.agent.wake(next);
            }
        }
    }

    Ladder() {
        super("ladder");
    }

    void shake() {
        if (!queue.isEmpty()) {
            Place climber = queue.get(0);
            climber.agent.abort(climber, "it was shaken off");
        }
    }

    private void join(TaskContext<?> context, long ticket) {
        Agent<?> agent = context.agent();
        Place place = attached(agent) instanceof Place own ? own : new Place(agent);
        attach(agent, place);
        place.ticket = ticket;
        int at = 0;
        while (at < queue.size() && queue.get(at).ticket < ticket) {
            at++;
        }
        queue.add(at, place);
        context.hold(place);
    }

    @Override
    protected void clear() {
        queue.clear();
    }

    static final class Climb<P> extends Decorator<P> {
        private final Slot.OfLong ticket = perRun().longSlot();

        Climb(Behavior<? super P> climbing) {
            super("ladder", climbing);
        }

        @Override
        protected void enter(TaskContext<P> context) {
            Ladder ladder = context.world().system(Ladder.class);
            List<Place> queue = ladder.queue;
            ticket.set(context, queue.isEmpty() ? 0 : queue.get(queue.size() - 1).ticket + 1);
            ladder.join(context, ticket.get(context));
        }

        @Override
        protected void restored(TaskContext<P> context) {
            context.world().system(Ladder.class).join(context, ticket.get(context));
        }

        @Override
        protected Status tick(TaskContext<P> context, Child child) {
            boolean first = context.world().system(Ladder.class).queue.get(0).agent == context.agent();
            Status status = first ? child.tick() : Status.RUNNING;
            return status == Status.RUNNING ? context.sleep() : status;
        }
    }
}
