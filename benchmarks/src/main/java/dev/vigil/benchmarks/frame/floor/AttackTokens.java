package dev.vigil.benchmarks.frame.floor;

import static dev.vigil.benchmarks.frame.floor.Troops.NOBODY;
import static dev.vigil.benchmarks.frame.floor.Troops.updates;

import java.util.Arrays;

/** Two tokens for each target, with Vigil's default score, theft, timeout and cooldown. */
final class AttackTokens {
    private static final int EACH = 2;
    private static final int NONE = -1;
    private static final int COOLDOWN = updates(0.5);
    private static final int SAFE_FROM_THEFT = updates(0.5);
    private static final int TIMEOUT = updates(5);
    private static final double THEFT_MARGIN = 0.25;

    private final Troops troops;
    private final Senses senses;

    // By token.
    private final int[] holder;
    /** When it was granted or, if nobody holds it, when it has cooled. */
    private final int[] since;

    private final boolean[] committed;

    // By trooper.
    private final int[] held;
    private final int[] askedAt;

    AttackTokens(Troops troops, Senses senses) {
        this.troops = troops;
        this.senses = senses;
        holder = new int[EACH * troops.count];
        since = new int[holder.length];
        committed = new boolean[holder.length];
        held = new int[troops.count];
        askedAt = new int[troops.count];
        Arrays.fill(holder, NOBODY);
        Arrays.fill(held, NONE);
    }

    void startWaiting(int i) {
        askedAt[i] = troops.now;
    }

    boolean tryTake(int i, int target) {
        int weakest = NONE;
        double least = score(i, target) - THEFT_MARGIN;
        for (int token = EACH * target; token < EACH * (target + 1); token++) {
            if (holder[token] == NOBODY) {
                if (since[token] <= troops.now) {
                    grant(token, i);
                    return true;
                }
            } else if (!committed[token] && troops.now - since[token] >= SAFE_FROM_THEFT) {
                double score = score(holder[token], target);
                if (score < least) {
                    least = score;
                    weakest = token;
                }
            }
        }
        if (weakest == NONE) {
            return false;
        }
        release(holder[weakest]);
        grant(weakest, i);
        return true;
    }

    /** Whether its token has been neither stolen nor kept too long. */
    boolean isReserved(int i) {
        return held[i] != NONE && troops.now - since[held[i]] < TIMEOUT;
    }

    void commit(int i) {
        committed[held[i]] = true;
    }

    void release(int i) {
        int token = held[i];
        if (token != NONE) {
            since[token] = troops.now + (committed[token] ? COOLDOWN : 0);
            holder[token] = NOBODY;
            committed[token] = false;
            held[i] = NONE;
        }
    }

    private void grant(int token, int i) {
        holder[token] = i;
        since[token] = troops.now;
        held[i] = token;
    }

    private double score(int i, int target) {
        int memory = senses.recall(i, target);
        return 5 / (5 + troops.distance(i, troops.x[target], troops.y[target]))
                + (memory != Senses.UNKNOWN && senses.isInSight(memory) ? 0.5 : 0)
                + 0.2 * (troops.now - askedAt[i]) / Troops.HZ;
    }
}
