package dev.vigil.combat.token;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.token.PoolSpec;

/** The rules of one pool of tokens. It is immutable: each setting returns a copy. Pools do not compete. */
public final class TokenPool {
    final PoolSpec spec;

    private TokenPool(GameTag tag, boolean perTarget, int capacity) {
        this(new PoolSpec(Require.notNull("tag", tag), perTarget, Require.atLeast("capacity", capacity, 0)));
    }

    private TokenPool(PoolSpec spec) {
        this.spec = spec;
    }

    /** A pool that has {@code capacity} tokens, 0 or more, for each target. */
    public static TokenPool perTarget(GameTag tag, int capacity) {
        return new TokenPool(tag, true, capacity);
    }

    /** A pool that has {@code capacity} tokens, 0 or more, for the whole world, whoever is attacked. */
    public static TokenPool worldWide(GameTag tag, int capacity) {
        return new TokenPool(tag, false, capacity);
    }

    /** Sets how long a committed token rests once it is returned: 0.5 s by default. One that was only reserved does not. */
    public TokenPool cooldown(double seconds) {
        TokenPool copy = copy();
        copy.spec.cooldown = Ticks.of(Require.notNegative("cooldown", seconds));
        return copy;
    }

    /**
     * Sets how long a token may stay reserved before it is taken back: 5 s by default. Allow for the walk to the target.
     * An agent that has been paused for so long also loses a committed token, if another needs it.
     */
    public TokenPool reservationTimeout(double seconds) {
        TokenPool copy = copy();
        copy.spec.timeout = Ticks.of(Require.positive("reservationTimeout", seconds));
        return copy;
    }

    /**
     * Sets when a reserved token is stolen.
     *
     * @param margin by how much a request must beat the holder's present score: 0 or more, 0.25 by default
     * @param leastHoldSeconds how long a new holder is safe: 0.5 by default
     */
    public TokenPool stealing(double margin, double leastHoldSeconds) {
        TokenPool copy = copy();
        copy.spec.margin = Require.notNegative("margin", margin);
        copy.spec.leastHold = Ticks.of(Require.notNegative("leastHoldSeconds", leastHoldSeconds));
        return copy;
    }

    /** Lets every holder keep its reservation until it times out. */
    public TokenPool noStealing() {
        TokenPool copy = copy();
        copy.spec.leastHold = Ticks.NEVER;
        return copy;
    }

    /**
     * Sets the wait after which a request is overdue: 10 s by default. Overdue requests are served oldest first, whatever
     * their scores, and what they get cannot be stolen. With 0 the pool is a plain queue.
     */
    public TokenPool patience(double seconds) {
        TokenPool copy = copy();
        copy.spec.patience = Ticks.of(Require.notNegative("patience", seconds));
        return copy;
    }

    /** Replaces the score, which is {@code TokenScore.standard(5)} by default. */
    public TokenPool score(TokenScore score) {
        TokenPool copy = copy();
        copy.spec.score = Require.notNull("score", score);
        return copy;
    }

    public GameTag tag() {
        return spec.tag;
    }

    private TokenPool copy() {
        return new TokenPool(spec.copy());
    }
}
