package dev.vigil.utility.internal.model;

import dev.vigil.agent.BoardView;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.Facts;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.NumberKey;
import dev.vigil.agent.Score;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * An input that is cheap and safe to read at any time: a number of the pawn's, or else a key's. A decision reads all of
 * its gauges first, since a fixed order of calls costs less than finding out which of them are needed.
 */
public record GaugeInput<P>(
        @Nullable ToDoubleFunction<? super P> reader,
        @Nullable NumberKey key,
        double from,
        double to) implements Score<P>, TunableInput {
    @Override
    public double score(Facts<P> facts) {
        return read(facts.pawn(), facts);
    }

    /** Not yet clamped. */
    public double read(P pawn, BoardView board) {
        double value = reader != null
                ? reader.applyAsDouble(pawn)
                : key instanceof IntKey whole ? board.get(whole) : board.get((DoubleKey) Objects.requireNonNull(key));
        return (value - from) / (to - from);
    }

    @Override
    public Object[] settings() {
        return new Object[] {reader != null ? reader : String.valueOf(key), from, to};
    }
}
