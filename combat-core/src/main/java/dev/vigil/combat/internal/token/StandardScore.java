package dev.vigil.combat.internal.token;

import dev.vigil.combat.token.TokenBid;
import dev.vigil.combat.token.TokenScore;

/** {@link TokenScore#standard}. It knows its own ceiling, which spares rating most requests while no token is free. */
public final class StandardScore implements TokenScore {
    private static final double SIGHT = 0.5;
    private static final double PER_SECOND = 0.2;

    final double halfDistance;

    public StandardScore(double halfDistance) {
        this.halfDistance = halfDistance;
    }

    /** No request that has waited this long or less scores more. It adds in the order that scoring does. */
    static double ceiling(double waited) {
        return 1 + SIGHT + PER_SECOND * waited;
    }

    @Override
    public double score(TokenBid bid) {
        return score(bid.distance(), bid.hasLineOfSight(), bid.waited());
    }

    double score(double distance, boolean inSight, double waited) {
        return halfDistance / (halfDistance + distance) + (inSight ? SIGHT : 0) + PER_SECOND * waited;
    }
}
