package dev.vigil.combat.token;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.token.StandardScore;

/** Rates requests and holders against one another. It is called only while a token could change hands, and by explanations. */
@FunctionalInterface
public interface TokenScore {
    /**
     * Nearness from 0 to 1, plus 0.5 for a line of sight, plus 0.2 for each second waited.
     *
     * @param halfDistance the distance at which nearness is 0.5, in the game's units
     */
    static TokenScore standard(double halfDistance) {
        return new StandardScore(Require.positive("halfDistance", halfDistance));
    }

    /** Higher is better, and NaN is worst. No score rules a request out. It must change nothing. */
    double score(TokenBid bid);
}
