package dev.vigil.perception.internal.sense;

import dev.vigil.agent.Agent;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Loss;
import dev.vigil.perception.Sense;
import dev.vigil.perception.SenseEvent;
import dev.vigil.perception.SenseListener;
import dev.vigil.perception.SensePhase;
import dev.vigil.perception.Sight;
import java.util.Objects;
import java.util.function.Function;

/** Tells an agent's behavior, the trace and the game's listeners of one change in a memory. */
public final class SenseEventSender {
    private final WorldInternals world;
    private final SenseOptions options;
    private final SenseCrashes crashes;
    private final Function<SenseEvent, TraceRecord> toRecord;
    private final Vec point = new Vec();

    public SenseEventSender(
            WorldInternals world,
            SenseOptions options,
            SenseCrashes crashes,
            Function<SenseEvent, TraceRecord> toRecord) {
        this.world = world;
        this.options = options;
        this.crashes = crashes;
        this.toRecord = toRecord;
    }

    void deliver(SenseEventQueue.Current event) {
        Agent<?> agent = event.agent();
        if (agent.behavior() != null && !agent.actor().isDead()) {
            send(event, event.messages());
        }
        if (world.isAnyoneTraced() && agent.isTraced() && agent.isActive()) {
            agent.report(toRecord.apply(event));
        }
        for (SenseListener listener : options.listeners) {
            try {
                if (agent.isActive()) {
                    listener.changed(event);
                }
            } catch (Throwable thrown) {
                crashes.report(agent, "a sense listener", thrown);
            }
        }
    }

    private void send(SenseEvent event, SenseMessages messages) {
        Sense sense = messages.sense;
        Loss loss = event.loss();
        EventDraft draft = switch (event.phase()) {
            case GAINED ->
                queue(event, messages.gained).because(messages.gainedReason).number(event.strength());
            case LOST ->
                loss == Loss.HIDDEN && event.tag() != null
                        ? queue(event, Sight.SAW_HIDE).because("saw {actor} hide at {point}")
                        : queue(event, sense.lost()).because(messages.lostReason(Objects.requireNonNull(loss)));
            case SUSPECTED ->
                queue(event, Sight.SUSPECTED)
                        .because("glimpsed {actor} at {point}")
                        .number(event.strength());
            case CLEARED -> queue(event, Sight.CLEARED).because("no longer suspects {actor}");
            case EXPIRED ->
                queue(event, sense.expired()).because(messages.expiredReason).number(event.age());
            case FORGOTTEN -> queue(event, SenseMessages.FORGOTTEN).because(SenseMessages.forgottenReason(loss));
        };
        draft.at(event.position(point));
    }

    private EventDraft queue(SenseEvent event, GameTag tag) {
        EventKind kind = EventKind.SENSE_CHANGE;
        if (event.phase() == SensePhase.GAINED && !event.sense().isContinuous()) {
            // Memory keeps only an attacker's last blow, and a game may count them.
            kind = event.sense().equals(DamageSense.SENSE) ? EventKind.REPORT : EventKind.STIMULUS;
        }
        return world.send(event.agent(), tag, kind, event.target());
    }
}
