package dev.vigil.agent;

import dev.vigil.agent.internal.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of one agent or squad. They are packed into arrays so that numbers and points are never boxed. */
final class Board extends BoardAccess {
    private static final long[] NO_WORDS = {};
    private static final Object[] NO_REFERENCES = {};

    final AiWorld world;
    /** The squad whose board holds this agent's shared keys; or, on a squad's own board, that squad. */
    @Nullable
    Squad squad;

    /** Null on a squad's board. */
    final @Nullable Agent<?> agent;

    private long[] words = NO_WORDS;
    private @Nullable Object[] references = NO_REFERENCES;
    /** By column; 0 where a value does not expire. */
    private long[] deadlines = NO_WORDS;

    Board(AiWorld world, @Nullable Agent<?> agent) {
        this.world = world;
        this.agent = agent;
    }

    static long bits(double value) {
        return Double.doubleToLongBits(value + 0.0); // Adding zero turns -0.0 into 0.0.
    }

    @Override
    Board board() {
        return this;
    }

    @Override
    Key resolve(Key key) {
        if (agent == null && !key.shared) {
            throw new IllegalArgumentException("a squad holds only shared keys: declare '" + key + "' with shared()");
        }
        return key;
    }

    /** Names the agent or squad, for a message. */
    String owner() {
        return agent != null ? agent.toString() : "squad " + squad;
    }

    Column column(Key key) {
        return world.keys.of(key);
    }

    /** The board on which a column's value is kept. */
    Board home(Column column) {
        return column.shared && squad != null ? squad.board : this;
    }

    /** Makes room for every key that the world knows, so that later writes need not allocate. */
    void reserve() {
        if (words.length < world.keys.words) {
            words = Arrays.copyOf(words, world.keys.words);
        }
        if (references.length < world.keys.references) {
            references = Arrays.copyOf(references, world.keys.references);
        }
    }

    /** See {@link Scout}. */
    long touch() {
        return words.length + Scout.touchAll(references);
    }

    boolean has(Column column) {
        return column.flagWord < words.length && (words[column.flagWord] & column.flag) != 0;
    }

    long word(Column column) {
        return column.narrow ? (int) (words[column.offset] >> column.shift) : words[column.offset];
    }

    /** The value of a number or bool; NaN if it is unset or something else. */
    double number(Column column) {
        return has(column) && column.kind.words == 1 ? column.numberOf(word(column)) : Double.NaN;
    }

    Vec point(Column column, Vec out) {
        int at = column.offset;
        return out.set(
                Double.longBitsToDouble(words[at]),
                Double.longBitsToDouble(words[at + 1]),
                Double.longBitsToDouble(words[at + 2]));
    }

    @Nullable
    Object reference(Column column) {
        Object held = references[column.offset];
        return held instanceof ActorRef ref ? ref.actor : held;
    }

    /** The value in a box, or null if it is unset. */
    @Nullable
    Object boxed(Column column) {
        if (!has(column)) {
            return null;
        }
        return switch (column.kind) {
            case BOOL -> Boolean.valueOf(word(column) != 0);
            case INT -> Integer.valueOf((int) word(column));
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(word(column)));
            case POINT -> point(column, new Vec());
            default -> reference(column);
        };
    }

    String text(Column column) {
        return textOf(boxed(column));
    }

    static String textOf(@Nullable Object value) {
        try {
            return value == null ? "unset" : value instanceof Double number ? Text.exact(number) : value.toString();
        } catch (RuntimeException thrown) {
            // Tracing and explaining must not fail where the game itself would not.
            return "an object whose toString threw " + thrown;
        }
    }

    void writeWord(Column column, long word) {
        boolean wasSet = beginWrite(column);
        long flips = (words[column.offset] ^ (word << column.shift)) & column.mask;
        words[column.offset] ^= flips;
        if (agent != null && flips != 0) {
            cancelExpiry(column);
            agent.keyChanged(column, column.numberOf(word), null);
        } else {
            endWrite(column, wasSet && flips == 0);
        }
    }

    void writePoint(Column column, Vec point) {
        boolean wasSet = beginWrite(column);
        endWrite(column, storePoint(column, point) && wasSet);
    }

    /** Returns whether it held that point already. */
    private boolean storePoint(Column column, Vec point) {
        boolean same = replace(column.offset, bits(point.x));
        same &= replace(column.offset + 1, bits(point.y));
        return replace(column.offset + 2, bits(point.z)) && same;
    }

    private boolean replace(int offset, long word) {
        boolean same = words[offset] == word;
        words[offset] = word;
        return same;
    }

    void writeReference(Column column, Object value) {
        boolean same = beginWrite(column) && value.equals(reference(column));
        storeReference(column, value);
        endWrite(column, same);
    }

    private void storeReference(Column column, Object value) {
        dropReference(column);
        references[column.offset] =
                column.kind == Key.Kind.ACTOR ? world.actorRefs.link(this, column, (AiActor) value) : value;
    }

    /** Returns whether the key was set. */
    private boolean beginWrite(Column column) {
        boolean wasSet = has(column);
        if (!wasSet) {
            reserve();
            words[column.flagWord] |= column.flag;
            countValues(1);
        }
        return wasSet;
    }

    private void countValues(int change) {
        if (agent == null && squad != null) {
            squad.values += change;
            world.squads.changed(squad);
        }
    }

    private void endWrite(Column column, boolean same) {
        cancelExpiry(column);
        if (!same) {
            announce(column, null);
        }
    }

    /** {@code cause} is null for a plain write. */
    private void announce(Column column, @Nullable String cause) {
        if (agent != null) {
            agent.keyChanged(column, cause);
        } else if (squad != null) {
            squad.tellMembers(column, cause);
        }
    }

    private void requestExpiry(long deadline) {
        if (agent != null && !agent.ended) {
            world.schedule.expireAt(agent.position, deadline);
        } else if (agent == null && squad != null) {
            world.squads.expireAt(squad, deadline);
        }
    }

    void unset(Column column, @Nullable String cause) {
        if (has(column)) {
            erase(column);
            announce(column, cause);
        }
    }

    /** Unsets a key that is set, and tells nobody. */
    void erase(Column column) {
        words[column.flagWord] &= ~column.flag;
        countValues(-1);
        cancelExpiry(column);
        if (column.kind.words == 0) {
            dropReference(column);
        }
    }

    private void dropReference(Column column) {
        if (references[column.offset] instanceof ActorRef ref) {
            world.actorRefs.unlink(ref);
        }
        references[column.offset] = null;
    }

    /** Unsets everything and tells nobody. */
    void wipe() {
        for (int i = 0; i < world.keys.byName.size(); i++) {
            Column column = world.keys.byName.get(i);
            if (has(column)) {
                erase(column);
            }
        }
    }

    /** Sets a key to a value as {@link #boxed} gives it, and tells nobody. A deadline of 0 is none. */
    void put(Column column, Object value, long deadline) {
        beginWrite(column);
        if (column.kind.words == 0) {
            storeReference(column, value);
        } else if (value instanceof Vec point) {
            storePoint(column, point);
        } else {
            long word = value instanceof Double number
                    ? bits(number)
                    : value instanceof Integer whole ? whole : (Boolean) value ? 1 : 0;
            words[column.offset] ^= (words[column.offset] ^ (word << column.shift)) & column.mask;
        }
        cancelExpiry(column);
        if (deadline != 0) {
            expireAt(column, deadline);
        }
    }

    long deadline(Column column) {
        return column.index < deadlines.length ? deadlines[column.index] : 0;
    }

    private void cancelExpiry(Column column) {
        if (column.index < deadlines.length) {
            deadlines[column.index] = 0;
        }
    }

    void expireAt(Column column, long deadline) {
        if (has(column)) {
            if (column.index >= deadlines.length) {
                deadlines = Arrays.copyOf(deadlines, world.keys.columns);
            }
            deadlines[column.index] = Math.max(1, deadline);
            requestExpiry(deadline);
        }
    }

    /** Unsets the values whose time has come, and asks to be called again for the rest. */
    void expire() {
        for (int i = 0; i < world.keys.byName.size(); i++) {
            Column column = world.keys.byName.get(i);
            long deadline = deadline(column);
            if (deadline > world.clock.now) {
                requestExpiry(deadline);
            } else if (deadline != 0) {
                unset(column, "its value expired");
            }
        }
    }
}
