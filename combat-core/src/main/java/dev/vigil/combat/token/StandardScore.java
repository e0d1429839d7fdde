package dev.vigil.combat.token;

/** {@link TokenScore#standard}. It knows its own ceiling, which spares rating most requests while no token is free. */
final class StandardScore implements TokenScore {
    private static final double SIGHT = 0.5;
    private static final double PER_SECOND = 0.2;

    final double halfDistance;

    StandardScore(double halfDistance) {
        this.halfDistance = halfDistance;
    }

    /** No request that has waited this long or less scores more. It adds in the order that scoring does. */
    static double ceiling(double waited) {
        return 1 + SIGHT + PER_SECOND * waited;
    }

    @Override
    public double score(TokenBid bid) {
        return score(bid, bid.hasLineOfSight());
    }

    double score(TokenBid bid, boolean inSight) {
        double nearness = halfDistance / (halfDistance + bid.distance());
        return nearness + (inSight ? SIGHT : 0) + PER_SECOND * bid.waited();
    }
}
