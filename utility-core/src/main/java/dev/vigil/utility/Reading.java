package dev.vigil.utility;

import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.agent.Score;
import org.jspecify.annotations.Nullable;

/** A consideration that is put together from parts. */
final class Reading<P> extends Consideration<P> {
    private final Score<P> input;
    private final @Nullable Key key;

    Reading(String name, Score<P> input, Curve curve, @Nullable Key key) {
        super(name, curve);
        this.input = input;
        this.key = key;
    }

    @Override
    protected double score(Facts<P> facts) {
        return input.score(facts);
    }

    @Override
    Score<P> input() {
        return input;
    }

    @Override
    @Nullable
    Key key() {
        return key;
    }
}
