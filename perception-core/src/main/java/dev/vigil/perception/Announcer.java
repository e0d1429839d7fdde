package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.EventKind;
import dev.vigil.agent.internal.WorldInternals;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Collects changes of memory and tells behaviors, listeners and the trace of them afterwards, so that the game's code
 * never runs while a memory is half changed.
 */
final class Announcer {
    /** Reused. */
    private static final class Notice implements SenseEvent {
        Agent<?> agent;
        Sense sense;
        SensePhase phase = SensePhase.GAINED;

        /** An expiry is often an actor's last, and one notice then serves for both events. */
        boolean thenForgotten;

        long age;
        double x;
        double y;
        double z;
        double strength;

        @Nullable
        GameTag tag;

        @Nullable
        AiActor target;

        @Nullable
        Loss loss;

        @Nullable
        Noise noise;

        Notice(Channel channel) {
            agent = channel.agent;
            sense = channel.sense;
        }

        /** Turns into the event that follows this one, if any does. */
        boolean advance() {
            if (!thenForgotten) {
                return false;
            }
            thenForgotten = false;
            phase = SensePhase.FORGOTTEN;
            return true;
        }

        @Override
        public Agent<?> agent() {
            return agent;
        }

        @Override
        public SensePhase phase() {
            return phase;
        }

        @Override
        public Sense sense() {
            return sense;
        }

        @Override
        public @Nullable AiActor target() {
            return target;
        }

        @Override
        public @Nullable Loss loss() {
            return loss;
        }

        @Override
        public double age() {
            return Ticks.toSeconds(age);
        }

        @Override
        public Vec position(Vec out) {
            return out.set(x, y, z);
        }

        @Override
        public double strength() {
            return strength;
        }

        @Override
        public @Nullable GameTag tag() {
            return tag;
        }
    }

    private static final int BATCH = 64;

    /** Never read: it keeps the compiler from dropping the reads of {@link #fetchAhead}. */
    long fetched;

    private final Perception perception;
    private final Vec point = new Vec();
    private SenseListener[] listeners = {};
    private Notice[] notices = {};
    private int count;
    private boolean held;

    Announcer(Perception perception) {
        this.perception = perception;
    }

    void listen(SenseListener listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
    }

    void unlisten(SenseListener listener) {
        listeners = Arrays.stream(listeners).filter(l -> !l.equals(listener)).toArray(SenseListener[]::new);
    }

    void gained(Channel channel, @Nullable AiActor target, Stimulus stimulus, @Nullable Noise noise) {
        add(channel, SensePhase.GAINED, target, stimulus, null, 0).noise = noise;
    }

    void ended(
            Channel channel, SensePhase phase, @Nullable AiActor target, Stimulus last, @Nullable Loss why, long age) {
        add(channel, phase, target, last, why, age);
    }

    void expired(Channel channel, @Nullable AiActor target, Stimulus last, long age, boolean thenForgotten) {
        add(channel, SensePhase.EXPIRED, target, last, null, age).thenForgotten = thenForgotten;
    }

    private Notice add(
            Channel channel,
            SensePhase phase,
            @Nullable AiActor target,
            Stimulus stimulus,
            @Nullable Loss loss,
            long age) {
        if (count == notices.length) {
            notices = Arrays.copyOf(notices, Math.max(16, 2 * count));
            for (int i = count; i < notices.length; i++) {
                notices[i] = new Notice(channel);
            }
        }
        Notice notice = notices[count++];
        notice.agent = channel.agent;
        notice.sense = channel.sense;
        notice.phase = phase;
        notice.target = target;
        notice.loss = loss;
        notice.age = age;
        notice.x = stimulus.position.x;
        notice.y = stimulus.position.y;
        notice.z = stimulus.position.z;
        notice.strength = stimulus.strength;
        notice.tag = stimulus.tag;
        return notice;
    }

    /** Called while no notice is owed. */
    void compact() {
        notices = new Notice[0];
    }

    /** Puts off every {@link #flush} until {@link #release}. */
    void hold() {
        held = true;
    }

    void release() {
        held = false;
        flush();
    }

    /** Changes that a listener causes join the end of the line. */
    void flush() {
        if (held) {
            return;
        }
        held = true;
        RuntimeException failure = null;
        for (int i = 0; i < count; i++) {
            if (i % BATCH == 0) {
                fetchAhead(i, Math.min(i + BATCH, count));
            }
            Notice notice = notices[i];
            do {
                try {
                    deliver(notice);
                } catch (RuntimeException thrown) {
                    // Between updates the kernel throws a failure at once. The other notices are still owed.
                    failure = failure == null ? thrown : failure;
                }
            } while (notice.advance());
        }
        count = 0;
        held = false;
        if (failure != null) {
            throw failure;
        }
    }

    /** Touches the agents of the next few notices in one tight loop, so that their cache misses overlap. */
    private void fetchAhead(int from, int to) {
        for (int i = from; i < to; i++) {
            Notice notice = notices[i];
            fetched += notice.agent.id()
                    + (notice.target == null ? 0 : notice.target.id())
                    + (notice.agent.isActive() ? 1 : 0);
        }
    }

    private void deliver(Notice notice) {
        Agent<?> agent = notice.agent();
        if (agent.behavior() != null && !agent.actor().isDead()) {
            send(notice);
        }
        if (agent.isTraced() && agent.isActive()) {
            agent.report(new SenseChanged(notice));
        }
        for (SenseListener listener : listeners) {
            try {
                if (agent.isActive()) {
                    listener.changed(notice);
                }
            } catch (Throwable thrown) {
                perception.blame(agent, "a sense listener", thrown);
            }
        }
    }

    private void send(Notice notice) {
        Sense sense = notice.sense();
        Noise noise = notice.noise;
        EventDraft event = switch (notice.phase) {
            case GAINED ->
                queue(notice, noise == null ? sense.gained() : noise.event)
                        .because(noise == null ? sense.gainedReason : noise.reason)
                        .number(notice.strength());
            case LOST ->
                notice.loss == Loss.HIDDEN && notice.tag != null
                        ? queue(notice, Sight.SAW_HIDE).because("saw {actor} hide at {point}")
                        : queue(notice, sense.lost()).because(sense.lostReason(Objects.requireNonNull(notice.loss)));
            case SUSPECTED ->
                queue(notice, Sight.SUSPECTED)
                        .because("glimpsed {actor} at {point}")
                        .number(notice.strength);
            case CLEARED -> queue(notice, Sight.CLEARED).because("no longer suspects {actor}");
            case EXPIRED ->
                queue(notice, sense.expired()).because(sense.expiredReason).number(notice.age());
            case FORGOTTEN -> queue(notice, Perception.FORGOTTEN).because(forgottenReason(notice.loss));
        };
        event.at(notice.position(point));
    }

    private static EventDraft queue(Notice notice, GameTag tag) {
        EventKind kind = EventKind.SENSE_CHANGE;
        if (notice.phase == SensePhase.GAINED && !notice.sense.isContinuous()) {
            // Memory keeps only an attacker's last blow, and a game may count them.
            kind = notice.sense.equals(Sense.DAMAGE) ? EventKind.REPORT : EventKind.STIMULUS;
        }
        return WorldInternals.of(notice.agent.world()).send(notice.agent, tag, kind, notice.target);
    }

    static String forgottenReason(@Nullable Loss loss) {
        if (loss == null) {
            return "forgot {actor}";
        }
        return loss == Loss.REMOVED ? "{actor} was removed" : "was made to forget {actor}";
    }
}
