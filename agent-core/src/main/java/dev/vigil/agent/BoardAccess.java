package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/** The typed face of a {@link Board}, for the board itself and for tasks, which may see it through mapped keys. */
abstract class BoardAccess implements Blackboard {
    /** The board of the agent or squad in question. */
    abstract Board board();

    /** The key that {@code key} stands for here. */
    abstract Key resolve(Key key);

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
        return home.has(column) ? home.word(column) : actual.fallbackWord;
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
        if (actual.fallback instanceof Vec fallback) {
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
    public final <T> @Nullable T get(ObjectKey<T> key) {
        return key.valueType.cast(reference(key));
    }

    private @Nullable Object reference(Key key) {
        Key actual = resolve(key);
        Column column = board().column(actual);
        Board home = board().home(column);
        return home.has(column) ? home.reference(column) : actual.fallback;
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
        if (value != null && value.world != board().world) {
            throw new IllegalArgumentException(
                    "key '" + key + "' cannot hold " + value + ", which is of another world");
        }
        setReference(key, value == null || value.removed ? null : value);
    }

    @Override
    public final <T> void set(ObjectKey<T> key, @Nullable T value) {
        setReference(key, key.valueType.cast(value));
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
        board().home(column).expireAt(column, board().world.clock.in("a key's lifetime", seconds));
    }
}
