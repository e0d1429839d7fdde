package dev.vigil.agent.internal.board;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Key;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values of one agent or squad. They are packed into arrays so that numbers and points are never boxed. */
public final class Board extends TypedBoard {
    static final long[] NO_WORDS = {};
    static final Object[] NO_REFERENCES = {};

    final KeyTable keys;
    /** The squad whose board holds this agent's shared keys; or, on a squad's own board, that squad. */
    public @Nullable SquadState squad;

    /** Null on a squad's board. */
    final @Nullable BoardOwner agent;

    private long[] words = NO_WORDS;
    private @Nullable Object[] references = NO_REFERENCES;
    /** By dense column; 0 where a value does not expire. */
    private long[] deadlines = NO_WORDS;

    private @Nullable SparseValues sparse;

    public Board(KeyTable keys, @Nullable BoardOwner agent) {
        this.keys = keys;
        this.agent = agent;
    }

    public static Board of(Agent<?> agent) {
        return (Board) agent.board();
    }

    public static long bits(double value) {
        return Double.doubleToLongBits(value + 0.0); // Adding zero turns -0.0 into 0.0.
    }

    @Override
    public Board board() {
        return this;
    }

    @Override
    public Key resolve(Key key) {
        if (agent == null && !key.isShared()) {
            throw new IllegalArgumentException("a squad holds only shared keys: declare '" + key + "' with shared()");
        }
        return key;
    }

    /** Names the agent or squad, for a message. */
    String owner() {
        return agent != null ? agent.toString() : "squad " + squad;
    }

    public Column column(Key key) {
        return keys.of(key);
    }

    /** The board on which a column's value is kept. */
    public Board home(Column column) {
        return column.shared && squad != null ? squad.board : this;
    }

    /** Makes room for every dense column, so that later writes need not allocate. */
    public void reserve() {
        if (words.length < keys.words) {
            words = Arrays.copyOf(words, keys.words);
        }
        if (references.length < keys.references) {
            references = Arrays.copyOf(references, keys.references);
        }
    }

    public boolean has(Column column) {
        return column.isDense()
                ? words.length > 0 && (words[0] & column.flag) != 0
                : sparse != null && sparse.has(column);
    }

    /** The first column by name that is set here and comes after {@code after}, which is null to start. */
    public @Nullable Column nextSet(@Nullable Column after) {
        Column next = nextDense(after);
        return sparse == null ? next : Column.first(next, sparse.nextSet(after));
    }

    private @Nullable Column nextDense(@Nullable Column after) {
        List<Column> dense = keys.dense;
        long flags = words.length == 0 ? 0 : words[0];
        int start = after == null ? 0 : after.isDense() ? after.rank + 1 : after.placeAfter(dense);
        for (int i = start; i < dense.size(); i++) {
            if ((flags & dense.get(i).flag) != 0) {
                return dense.get(i);
            }
        }
        return null;
    }

    /** As {@link #nextSet}, for the columns that are set here or on the squad's board. */
    public @Nullable Column nextSetWithSquad(@Nullable Column after) {
        return Column.first(nextSet(after), squad == null ? null : squad.board.nextSet(after));
    }

    /** Of a sparse column that has been set here. */
    private SparseValues.Cell cell(Column column) {
        return Objects.requireNonNull(Objects.requireNonNull(sparse).find(column));
    }

    private long[] wordsOf(Column column) {
        return column.isDense() ? words : cell(column).words;
    }

    private @Nullable Object[] referencesOf(Column column) {
        return column.isDense() ? references : cell(column).references;
    }

    long word(Column column) {
        long word = wordsOf(column)[column.offset];
        return column.narrow ? (int) (word >> column.shift) : word;
    }

    /** The value of a number or bool; NaN if it is unset or something else. */
    public double number(Column column) {
        return has(column) && column.kind.words == 1 ? column.numberOf(word(column)) : Double.NaN;
    }

    Vec point(Column column, Vec out) {
        long[] from = wordsOf(column);
        int at = column.offset;
        return out.set(
                Double.longBitsToDouble(from[at]),
                Double.longBitsToDouble(from[at + 1]),
                Double.longBitsToDouble(from[at + 2]));
    }

    @Nullable
    Object reference(Column column) {
        Object held = referencesOf(column)[column.offset];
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

    public String text(Column column) {
        return textOf(boxed(column));
    }

    public static String textOf(@Nullable Object value) {
        try {
            return value == null ? "unset" : value instanceof Double number ? Text.exact(number) : value.toString();
        } catch (RuntimeException thrown) {
            // Tracing and explaining must not fail where the game itself would not.
            return "an object whose toString threw " + thrown;
        }
    }

    void writeWord(Column column, long word) {
        boolean wasSet = beginWrite(column);
        long flips = storeWord(column, word);
        if (agent != null && flips != 0) {
            cancelExpiry(column);
            agent.keyChanged(column, column.numberOf(word), null);
        } else {
            endWrite(column, wasSet && flips == 0);
        }
    }

    /** Returns the bits that changed. */
    private long storeWord(Column column, long word) {
        long[] into = wordsOf(column);
        long flips = (into[column.offset] ^ (word << column.shift)) & column.mask;
        into[column.offset] ^= flips;
        return flips;
    }

    void writePoint(Column column, Vec point) {
        boolean wasSet = beginWrite(column);
        endWrite(column, storePoint(column, point) && wasSet);
    }

    /** Returns whether it held that point already. */
    private boolean storePoint(Column column, Vec point) {
        long[] into = wordsOf(column);
        boolean same = replace(into, column.offset, bits(point.x));
        same &= replace(into, column.offset + 1, bits(point.y));
        return replace(into, column.offset + 2, bits(point.z)) && same;
    }

    private static boolean replace(long[] into, int offset, long word) {
        boolean same = into[offset] == word;
        into[offset] = word;
        return same;
    }

    void writeReference(Column column, Object value) {
        boolean same = beginWrite(column) && value.equals(reference(column));
        storeReference(column, value);
        endWrite(column, same);
    }

    private void storeReference(Column column, Object value) {
        dropReference(column);
        referencesOf(column)[column.offset] =
                column.kind == KeyKind.ACTOR ? keys.actorRefs.link(this, column, (AiActor) value) : value;
    }

    /** Returns whether the key was set. */
    private boolean beginWrite(Column column) {
        boolean wasSet = has(column);
        if (!wasSet) {
            markSet(column);
            countValues(1);
        }
        return wasSet;
    }

    private void markSet(Column column) {
        SparseValues.Cell cell = column.isDense() ? null : openCell(column);
        if (cell != null) {
            cell.holder = this;
        } else {
            reserve();
            words[0] |= column.flag;
        }
    }

    /** Null if the column has become dense instead, because another board uses it too. */
    private SparseValues.@Nullable Cell openCell(Column column) {
        SparseValues.Cell cell = sparse == null ? null : sparse.find(column);
        if (cell == null && column.onlyCell != null) {
            keys.promote(column);
        }
        if (cell != null || column.isDense()) {
            return cell;
        }
        if (sparse == null) {
            sparse = new SparseValues();
        }
        return sparse.add(column);
    }

    private void countValues(int change) {
        if (agent == null && squad != null) {
            squad.values += change;
            squad.squads.changed(squad);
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
            tellAgent(column, cause);
        } else if (squad != null) {
            squad.tellMembers(column, cause);
        }
    }

    /** Tells this board's agent that a key reads differently, here or on its squad's board. */
    void tellAgent(Column column, @Nullable String cause) {
        Objects.requireNonNull(agent).keyChanged(column, home(column).number(column), cause);
    }

    /** Tells nobody. */
    public void leaveSquad() {
        if (squad != null) {
            squad.members.removeIf(member -> of(member) == this);
            squad.squads.changed(squad);
            squad = null;
        }
    }

    private void requestExpiry(long deadline) {
        if (agent != null) {
            agent.expireAt(deadline);
        } else if (squad != null) {
            squad.squads.expireAt(squad, deadline);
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
        if (column.isDense()) {
            words[0] &= ~column.flag;
        } else {
            cell(column).holder = null;
        }
        countValues(-1);
        cancelExpiry(column);
        if (column.kind.words == 0) {
            dropReference(column);
        }
    }

    private void dropReference(Column column) {
        if (referencesOf(column)[column.offset] instanceof ActorRef ref) {
            keys.actorRefs.unlink(ref);
        }
        referencesOf(column)[column.offset] = null;
    }

    /** Unsets everything and tells nobody. */
    public void wipe() {
        for (Column column = nextSet(null); column != null; column = nextSet(column)) {
            erase(column);
        }
        if (sparse != null) {
            sparse.release();
            sparse = null;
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
            storeWord(column, word);
        }
        cancelExpiry(column);
        if (deadline != 0) {
            expireAt(column, deadline);
        }
    }

    public long deadline(Column column) {
        if (!column.isDense()) {
            return has(column) ? cell(column).deadline : 0;
        }
        return column.index < deadlines.length ? deadlines[column.index] : 0;
    }

    private void cancelExpiry(Column column) {
        if (!column.isDense() || column.index < deadlines.length) {
            setDeadline(column, 0);
        }
    }

    private void setDeadline(Column column, long deadline) {
        if (column.isDense()) {
            deadlines[column.index] = deadline;
        } else {
            cell(column).deadline = deadline;
        }
    }

    void expireAt(Column column, long deadline) {
        if (has(column)) {
            if (column.index >= deadlines.length) {
                deadlines = Arrays.copyOf(deadlines, keys.dense.size());
            }
            setDeadline(column, Math.max(1, deadline));
            requestExpiry(deadline);
        }
    }

    /** Unsets the values whose time has come, and asks to be called again for the rest. */
    public void expire() {
        for (Column column = nextSet(null); column != null; column = nextSet(column)) {
            long deadline = deadline(column);
            if (deadline > keys.clock.now) {
                requestExpiry(deadline);
            } else if (deadline != 0) {
                unset(column, "its value expired");
            }
        }
    }
}
