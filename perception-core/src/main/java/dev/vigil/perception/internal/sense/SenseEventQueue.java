package dev.vigil.perception.internal.sense;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.Loss;
import dev.vigil.perception.Sense;
import dev.vigil.perception.SenseEvent;
import dev.vigil.perception.SensePhase;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Collects changes of memory and has them delivered afterwards, so that the game's code never runs while a memory is half
 * changed. It is kept in columns, since a crowd that comes into sight makes an event for each pair.
 */
public final class SenseEventQueue {
    private static final SensePhase[] PHASES = SensePhase.values();
    private static final Loss[] LOSSES = Loss.values();
    private static final byte NO_LOSS = -1;

    // An event's numbers start with its position.
    private static final int ROW = 5;
    private static final int STRENGTH = 3;
    private static final int AGE = 4;

    /** The event that is being delivered. */
    final class Current implements SenseEvent {
        private int at;
        private SensePhase phase = SensePhase.GAINED;

        SenseMessages messages() {
            return messages[at];
        }

        @Override
        public Agent<?> agent() {
            return agents[at];
        }

        @Override
        public SensePhase phase() {
            return phase;
        }

        @Override
        public Sense sense() {
            return messages[at].sense;
        }

        @Override
        public @Nullable AiActor target() {
            return targets[at];
        }

        @Override
        public @Nullable Loss loss() {
            return losses[at] == NO_LOSS ? null : LOSSES[losses[at]];
        }

        @Override
        public double age() {
            return numbers[ROW * at + AGE];
        }

        @Override
        public Vec position(Vec out) {
            return out.set(numbers[ROW * at], numbers[ROW * at + 1], numbers[ROW * at + 2]);
        }

        @Override
        public double strength() {
            return numbers[ROW * at + STRENGTH];
        }

        @Override
        public @Nullable GameTag tag() {
            return tags[at];
        }
    }

    private final SenseEventSender sender;
    private final Current current = new Current();

    private Agent<?>[] agents = {};
    private SenseMessages[] messages = {};
    private @Nullable AiActor[] targets = {};
    private byte[] phases = {};
    private byte[] losses = {};
    private @Nullable GameTag[] tags = {};
    private double[] numbers = {};

    /** An expiry is often an actor's last, and one row then serves for both events. */
    private boolean[] thenForgotten = {};

    private int count;
    private boolean held;
    private @Nullable RuntimeException failure;

    public SenseEventQueue(SenseEventSender sender) {

        this.sender = sender;
    }

    @SuppressWarnings("EnumOrdinal") // They never leave this class.
    public void add(
            Agent<?> agent,
            SenseMessages sense,
            SensePhase phase,
            @Nullable AiActor target,
            Percept percept,
            @Nullable Loss loss) {
        if (count == agents.length) {
            resize(Capacity.forRows(count + count / 4));
        }
        int at = count++;
        agents[at] = agent;
        messages[at] = sense;
        targets[at] = target;
        phases[at] = (byte) phase.ordinal();
        losses[at] = loss == null ? NO_LOSS : (byte) loss.ordinal();
        tags[at] = percept.tag;
        numbers[ROW * at] = percept.position.x;
        numbers[ROW * at + 1] = percept.position.y;
        numbers[ROW * at + 2] = percept.position.z;
        numbers[ROW * at + STRENGTH] = percept.strength;
        numbers[ROW * at + AGE] = 0;
        thenForgotten[at] = false;
    }

    /** Completes the expiry that was just added. */
    public void describeExpiry(long age, boolean forgotten) {
        numbers[ROW * (count - 1) + AGE] = Ticks.toSeconds(age);
        thenForgotten[count - 1] = forgotten;
    }

    private void resize(int capacity) {
        agents = Arrays.copyOf(agents, capacity);
        messages = Arrays.copyOf(messages, capacity);
        targets = Arrays.copyOf(targets, capacity);
        phases = Arrays.copyOf(phases, capacity);
        losses = Arrays.copyOf(losses, capacity);
        tags = Arrays.copyOf(tags, capacity);
        numbers = Arrays.copyOf(numbers, ROW * capacity);
        thenForgotten = Arrays.copyOf(thenForgotten, capacity);
    }

    /** Puts off every {@link #flush} until {@link #release}. */
    public void hold() {
        held = true;
    }

    public void release() {
        held = false;
        flush();
    }

    /** Changes that a listener causes join the end of the line. */
    public void flush() {
        if (held) {
            return;
        }
        held = true;
        for (int i = 0; i < count; i++) {
            deliver(i, PHASES[phases[i]]);
            if (thenForgotten[i]) {
                deliver(i, SensePhase.FORGOTTEN);
            }
        }

        count = 0;
        held = false;
        RuntimeException thrown = failure;
        if (thrown != null) {
            failure = null;
            throw thrown;
        }
    }

    private void deliver(int at, SensePhase phase) {
        current.at = at;
        current.phase = phase;
        try {
            sender.deliver(current);
        } catch (RuntimeException thrown) {
            // Between updates the kernel throws a failure at once. The other events are still owed.
            failure = failure == null ? thrown : failure;
        }
    }

    /** Drops what is owed. */
    public void clear() {
        count = 0;
    }

    /** Called while no event is owed. */
    public void compact() {
        resize(0);
    }
}
