package dev.vigil.agent;

import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.NodeContext;
import dev.vigil.agent.internal.run.SlotLayout;
import dev.vigil.agent.internal.util.Require;
import org.jspecify.annotations.Nullable;

/** A piece of a node's memory, of which each agent has its own. Made by {@link Slots}. */
public abstract class Slot {
    final SlotLayout owner;
    final int offset;

    private Slot(SlotLayout owner, int offset) {
        this.owner = owner;
        this.offset = offset;
    }

    final long read(TaskContext<?> context, int part) {
        NodeContext own = (NodeContext) context;
        return own.words()[own.node.wordsOf(owner) + offset + part];
    }

    final void write(TaskContext<?> context, int part, long word) {
        NodeContext own = (NodeContext) context;
        own.words()[own.node.wordsOf(owner) + offset + part] = word;
    }

    /** From memory that no agent has yet. A node that does not run shares its run's words with an alternative that may. */
    final long readSaved(Node node, long[] words) {
        long word = owner == node.runSlots && !node.runsIn(words) ? 0 : words[node.wordsOf(owner) + offset];
        return this instanceof OfInt half ? (int) (word >> half.shift) : word;
    }

    /** Holds an {@code int}. */
    public static final class OfInt extends Slot {
        /** Two ints share a word. This one's half starts at this bit. */
        final int shift;

        OfInt(SlotLayout owner, int offset, int shift) {
            super(owner, offset);
            this.shift = shift;
        }

        public int get(TaskContext<?> context) {
            return (int) (read(context, 0) >> shift);
        }

        public void set(TaskContext<?> context, int value) {
            write(context, 0, (read(context, 0) & ~(0xFFFF_FFFFL << shift)) | ((value & 0xFFFF_FFFFL) << shift));
        }

        /** Returns the new value. */
        public int add(TaskContext<?> context, int amount) {
            int value = get(context) + amount;
            set(context, value);
            return value;
        }
    }

    /** Holds a {@code long}. */
    public static final class OfLong extends Slot {
        OfLong(SlotLayout owner, int offset) {
            super(owner, offset);
        }

        public long get(TaskContext<?> context) {
            return read(context, 0);
        }

        public void set(TaskContext<?> context, long value) {
            write(context, 0, value);
        }
    }

    /** Holds a {@code double}. */
    public static final class OfDouble extends Slot {
        OfDouble(SlotLayout owner, int offset) {
            super(owner, offset);
        }

        public double get(TaskContext<?> context) {
            return Double.longBitsToDouble(read(context, 0));
        }

        public void set(TaskContext<?> context, double value) {
            write(context, 0, Double.doubleToLongBits(value));
        }
    }

    /** Holds a copy of a point. */
    public static final class OfPoint extends Slot {
        OfPoint(SlotLayout owner, int offset) {
            super(owner, offset);
        }

        /** Copies the point into {@code out} and returns it. */
        public Vec get(TaskContext<?> context, Vec out) {
            return out.set(
                    Double.longBitsToDouble(read(context, 0)),
                    Double.longBitsToDouble(read(context, 1)),
                    Double.longBitsToDouble(read(context, 2)));
        }

        public void set(TaskContext<?> context, Vec value) {
            write(context, 0, Double.doubleToLongBits(value.x));
            write(context, 1, Double.doubleToLongBits(value.y));
            write(context, 2, Double.doubleToLongBits(value.z));
        }
    }

    /** Holds a reference. */
    public static final class OfObject<T> extends Slot {
        private final Class<T> type;

        OfObject(SlotLayout owner, int offset, Class<T> type) {
            super(owner, offset);
            this.type = type;
        }

        public @Nullable T get(TaskContext<?> context) {
            NodeContext own = (NodeContext) context;
            return type.cast(own.references()[own.node.referencesOf(owner) + offset]);
        }

        public void set(TaskContext<?> context, @Nullable T value) {
            NodeContext own = (NodeContext) context;
            own.references()[own.node.referencesOf(owner) + offset] = value;
        }
    }

    /** Holds a deadline on the world's clock. One that is not started is due. */
    public static final class Timer extends Slot {
        Timer(SlotLayout owner, int offset) {
            super(owner, offset);
        }

        /** Sets the deadline so many seconds from now. */
        public void start(TaskContext<?> context, double seconds) {
            write(context, 0, ((NodeContext) context).clock.in("a timer's duration", seconds));
        }

        /**
         * Sets the deadline so many seconds after the last one, so that a repeating timer does not drift. If that has
         * passed already, as after a very long frame, it counts from now.
         */
        public void repeat(TaskContext<?> context, double seconds) {
            long last = read(context, 0);
            long next = Ticks.after(last, Ticks.of(Require.notNegative("a timer's interval", seconds)));
            if (last == 0 || next <= ((NodeContext) context).clock.now) {
                start(context, seconds);
            } else {
                write(context, 0, next);
            }
        }

        /** Makes it as if it had never been started. */
        public void reset(TaskContext<?> context) {
            write(context, 0, 0);
        }

        public boolean isStarted(TaskContext<?> context) {
            return read(context, 0) != 0;
        }

        /** True from the first update at or after the deadline. */
        public boolean isDue(TaskContext<?> context) {
            return ((NodeContext) context).clock.now >= read(context, 0);
        }

        /** Seconds until the deadline; 0 once it is due. */
        public double remaining(TaskContext<?> context) {
            return Ticks.toSeconds(Math.max(0, read(context, 0) - ((NodeContext) context).clock.now));
        }

        /** Sleeps until the deadline, as {@link TaskContext#sleep(double)} does. */
        public Status sleep(TaskContext<?> context) {
            ((NodeContext) context).node.sleepUntilTick(read(context, 0));
            return Status.RUNNING;
        }
    }
}
