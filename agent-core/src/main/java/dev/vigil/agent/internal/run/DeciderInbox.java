package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.spi.Decider;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.spi.Inbox;
import org.jspecify.annotations.Nullable;

/** The {@link Inbox} of one node. What it knows of an event is the node's bit in the event's masks. */
final class DeciderInbox implements Inbox {
    private final Node node;

    DeciderInbox(Node node) {
        this.node = node;
    }

    /** A decider that starts sees what a new task would, and what was parked for it. */
    static void admit(AgentState<?> agent, long bit, long floor) {
        for (Event event = agent.queue.first; event != null; event = event.next) {
            boolean hidden = event.sequence <= floor && (event.parkedFor & bit) == 0;
            event.passedBy = hidden ? event.passedBy | bit : event.passedBy & ~bit;
        }
    }

    private @Nullable Event first() {
        return node.agent().queue.first;
    }

    @Override
    public @Nullable AiEvent pendingAfter(@Nullable AiEvent previous) {
        Event event = node.think.resuming ? null : previous == null ? first() : ((Event) previous).next;
        while (event != null && (!event.isPendingFor(node.deciderBit) || isKeptBack(event))) {
            event = event.next;
        }
        return event;
    }

    private boolean isKeptBack(Event event) {
        for (Node outer = node.parent; event.keptBackBy != 0 && outer != null; outer = outer.parent) {
            if ((event.keptBackBy & outer.deciderBit) != 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long lastSequence() {
        return node.think.resuming ? node.think.queuedBefore : node.services.eventPool().sequence;
    }

    @Override
    public long sequence(AiEvent event) {
        return ((Event) event).sequence;
    }

    @Override
    public EventKind kind(AiEvent event) {
        return ((Event) event).kind;
    }

    @Override
    public boolean wasHeld(AiEvent event) {
        return ((Event) event).old;
    }

    @Override
    public boolean hasUnreadForTasks() {
        Event event = first();
        while (event != null && (event.kind.isSensed() || !isForTasks(event))) {
            event = event.next;
        }
        return event != null;
    }

    private boolean isForTasks(Event event) {
        for (Node inner : node.program.deciders) {
            if (inner != node
                    && node.contains(inner)
                    && inner.isRunning()
                    && event.isPendingFor(inner.deciderBit)
                    && ((Decider) inner.task).hears(event.tag)) {
                return true;
            }
        }
        return Subscriptions.isUnread(node.agent(), event);
    }

    @Override
    public void pass(AiEvent event, boolean wanted) {
        ((Event) event).passedBy |= node.deciderBit;
        ((Event) event).handled |= wanted;
    }

    @Override
    public void keepBack(AiEvent event) {
        ((Event) event).keptBackBy |= node.deciderBit;
    }

    @Override
    public void spend(AiEvent given) {
        Event event = (Event) given;
        event.spent = true;
        event.parkedFor = 0;
        node.think.horizon.actOn(event);
    }

    @Override
    public void park(AiEvent given) {
        Event event = (Event) given;
        if (node.think.abortingBranch && !event.old) {
            return;
        }
        EventBacklog.renew(event);
        if (event.parkedFor == 0) {
            event.burstEnd = node.services.eventPool().sequence;
        }
        event.parkedFor |= node.deciderBit;
    }

    @Override
    public void unpark(AiEvent event) {
        ((Event) event).parkedFor &= ~node.deciderBit;
    }

    @Override
    public boolean isParked(AiEvent event) {
        return (((Event) event).parkedFor & node.deciderBit) != 0;
    }

    @Override
    public boolean isParkedBeside(AiEvent event, long sequence) {
        return isParked(event) && sequence <= ((Event) event).burstEnd;
    }

    @Override
    public void reopenParked() {
        for (Event event = first(); event != null; event = event.next) {
            if (event.kind != EventKind.STANDING || event.waitsUntil == 0) {
                event.passedBy &= ~(event.parkedFor & node.deciderBit);
            }
        }
    }

    @Override
    public void reopenUnwanted() {
        long floor = node.think.horizon.of(node);
        for (Event event = first(); event != null; event = event.next) {
            if (!event.handled && event.sequence > floor) {
                event.passedBy &= ~node.deciderBit;
            }
        }
    }

    @Override
    public @Nullable AiEvent standingAfter(@Nullable AiEvent previous) {
        Event event = previous == null ? first() : ((Event) previous).next;
        while (event != null && event.kind != EventKind.STANDING) {
            event = event.next;
        }
        return event;
    }

    @Override
    public void remind(AiEvent given, double seconds) {
        Event event = (Event) given;
        if (!isParked(event)) {
            event.reminder = true;
            event.waitsUntil = seconds == 0 ? 0 : Ticks.after(node.clock.now, Ticks.of(seconds));
            event.parkedFor |= node.deciderBit;
            event.passedBy |= node.deciderBit;
        }
    }

    @Override
    public boolean isReminder(AiEvent event) {
        return ((Event) event).reminder;
    }
}
