package dev.vigil.combat.internal.token;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.TokenScore;

/** The settings of a {@link TokenPool}, written only by that, on a fresh copy. Times are in ticks. */
public final class PoolSpec {
    public final GameTag tag;
    public final boolean perTarget;
    public final int capacity;
    public long cooldown = Ticks.of(0.5);
    public long timeout = Ticks.of(5);
    public long leastHold = Ticks.of(0.5);
    public long patience = Ticks.of(10);
    public double margin = 0.25;
    public TokenScore score = TokenScore.standard(5);

    public PoolSpec(GameTag tag, boolean perTarget, int capacity) {
        this.tag = tag;
        this.perTarget = perTarget;
        this.capacity = capacity;
    }

    public PoolSpec copy() {
        PoolSpec copy = new PoolSpec(tag, perTarget, capacity);
        copy.cooldown = cooldown;
        copy.timeout = timeout;
        copy.leastHold = leastHold;
        copy.patience = patience;
        copy.margin = margin;
        copy.score = score;
        return copy;
    }

    Object[] settings() {
        Object scoring = score instanceof StandardScore standard ? standard.halfDistance : score;
        return new Object[] {capacity, cooldown, timeout, leastHold, patience, margin, scoring};
    }
}
