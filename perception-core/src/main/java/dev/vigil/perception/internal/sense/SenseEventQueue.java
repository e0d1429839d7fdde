package dev.vigil.perception.internal.sense;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Capacity;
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
            return Ticks.toSeconds(ages[at]);
        }

        @Override
        public Vec position(Vec out) {
            return pool.position(percepts[at], out);
        }

        @Override
        public double strength() {
            return strengths[at];
        }

        @Override
        public @Nullable GameTag tag() {
            return pool.tag(percepts[at]);
        }
    }

    private final PerceptPool pool;
    private final SenseEventSender sender;
    private final Current current = new Current();

    private Agent<?>[] agents = {};
    private SenseMessages[] messages = {};
    private @Nullable AiActor[] targets = {};
    private byte[] phases = {};
    private byte[] losses = {};
    private int[] percepts = {};
    private double[] strengths = {};
    private long[] ages = {};

    /** An expiry is often an actor's last, and one row then serves for both events. */
    private boolean[] thenForgotten = {};

    private int count;
    private boolean held;
    private @Nullable RuntimeException failure;

    public SenseEventQueue(PerceptPool pool, SenseEventSender sender) {
        this.pool = pool;
        this.sender = sender;
    }

    public void add(
            Agent<?> agent,
            SenseMessages sense,
            SensePhase phase,
            @Nullable AiActor target,
            int percept,
            double strength,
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
        percepts[at] = pool.hold(percept);
        strengths[at] = strength;
        ages[at] = 0;
        thenForgotten[at] = false;
    }

    /** Completes the expiry that was just added. */
    public void describeExpiry(long age, boolean forgotten) {
        ages[count - 1] = age;
        thenForgotten[count - 1] = forgotten;
    }

    private void resize(int capacity) {
        agents = Arrays.copyOf(agents, capacity);
        messages = Arrays.copyOf(messages, capacity);
        targets = Arrays.copyOf(targets, capacity);
        phases = Arrays.copyOf(phases, capacity);
        losses = Arrays.copyOf(losses, capacity);
        percepts = Arrays.copyOf(percepts, capacity);
        strengths = Arrays.copyOf(strengths, capacity);
        ages = Arrays.copyOf(ages, capacity);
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
        for (int i = 0; i < count; i++) {
            pool.release(percepts[i]);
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

    /** Drops what is owed, along with the pool. */
    public void clear() {
        count = 0;
    }

    /** Called while no event is owed. */
    public void compact() {
        resize(0);
    }
}
