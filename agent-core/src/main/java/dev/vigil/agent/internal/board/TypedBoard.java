package dev.vigil.agent.internal.board;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** The typed face of a {@link Board}, for the board itself and for tasks, which may see it through mapped keys. */
public abstract class TypedBoard implements Blackboard {
    /** The board of the agent or squad in question. */
    public abstract Board board();

    /** The key that {@code key} stands for here. */
    public abstract Key resolve(Key key);

    @Override
    public final boolean isSet(Key key) {
        Board board = board();
        Column column = board.column(resolve(key));
        return board.home(column).has(column);
    }

    @Override
    public final boolean get(BoolKey key) {
        return word(key) != 0;
    }

    @Override
    public final int get(IntKey key) {
        return (int) word(key);
    }

    @Override
    public final double get(DoubleKey key) {
        return Double.longBitsToDouble(word(key));
    }

    private long word(Key key) {
        Key actual = resolve(key);
        Board board = board();
        Column column = board.column(actual);
        Board home = board.home(column);
        return home.has(column) ? home.word(column) : board.keys.specOf(actual).fallbackWord();
    }

    @Override
    public final boolean get(PointKey key, Vec out) {
        Key actual = resolve(key);
        Column column = board().column(actual);
        Board home = board().home(column);
        if (home.has(column)) {
            home.point(column, out);
            return true;
        }
        if (board().keys.specOf(actual).fallback() instanceof Vec fallback) {
            out.set(fallback);
            return true;
        }
        return false;
    }

    @Override
    public final @Nullable AiActor get(ActorKey key) {
        return (AiActor) reference(key);
    }

    @Override
    @SuppressWarnings("unchecked") // Each write has checked the class.
    public final <T> @Nullable T get(ObjectKey<T> key) {
        return (T) reference(key);
    }

    private @Nullable Object reference(Key key) {
        Key actual = resolve(key);
        Column column = board().column(actual);
        Board home = board().home(column);
        return home.has(column)
                ? home.reference(column)
                : board().keys.specOf(actual).fallback();
    }

    @Override
    public final String describe(Key key) {
        Column column = board().column(resolve(key));
        return board().home(column).text(column);
    }

    @Override
    public final void set(BoolKey key, boolean value) {
        setWord(key, value ? 1 : 0);
    }

    @Override
    public final void set(IntKey key, int value) {
        setWord(key, value);
    }

    @Override
    public final void set(DoubleKey key, double value) {
        setWord(key, Board.bits(value));
    }

    private void setWord(Key key, long word) {
        Board board = board();
        Column column = board.column(resolve(key));
        board.home(column).writeWord(column, word);
    }

    @Override
    public final void set(PointKey key, Vec value) {
        if (!value.isFinite()) {
            throw new IllegalArgumentException("key '" + key + "' needs a finite point, not " + value);
        }
        Column column = board().column(resolve(key));
        board().home(column).writePoint(column, value);
    }

    @Override
    public final void set(ActorKey key, @Nullable AiActor value) {
        if (value != null && !value.isRemoved() && !board().keys.actorRefs.canPointAt(value)) {
            throw new IllegalArgumentException(
                    "key '" + key + "' cannot hold " + value + ", which is of another world");
        }
        setReference(key, value == null || value.isRemoved() ? null : value);
    }

    @Override
    public final <T> void set(ObjectKey<T> key, @Nullable T value) {
        setReference(key, board().keys.specOf(key).type().cast(value));
    }

    @Override
    public final void clear(Key key) {
        setReference(key, null);
    }

    private void setReference(Key key, @Nullable Object value) {
        Column column = board().column(resolve(key));
        Board home = board().home(column);
        if (value == null) {
            home.unset(column, null);
        } else {
            home.writeReference(column, value);
        }
    }

    @Override
    public final void expireAfter(Key key, double seconds) {
        Column column = board().column(resolve(key));
        board().home(column).expireAt(column, board().keys.clock.in("a key's lifetime", seconds));
    }
}
