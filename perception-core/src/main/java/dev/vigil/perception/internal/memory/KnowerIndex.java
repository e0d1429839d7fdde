package dev.vigil.perception.internal.memory;

import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.internal.list.Columns;
import dev.vigil.perception.internal.list.IntSet;
import java.util.Arrays;

/**
 * For each target, the rows that have come to know it, so that a removal or a change of side visits only those.
 *
 * <p>It is a log: forgetting costs it nothing, and so it may give a row that no longer knows the target. Once it is full
 * it is out of date, and is built anew when next asked. That costs a few times the links that were added meanwhile.
 */
public final class KnowerIndex {
    /** Adds to a set each row that knows a target, and perhaps others that are in use. */
    public interface Search {
        void find(int target, IntSet rows);
    }

    private static final int END = -1;

    private int[] firstOfTarget = {};

    // By link.
    private int[] rows = {};
    private int[] nexts = {};

    private int count;

    /** It is out of date once it has so many links. */
    private int limit;

    KnowerIndex() {}

    public boolean isCurrent() {
        return count < limit;
    }

    /** Empties it, to be given the {@code known} links that hold now. It then has room for a good share more. */
    public void restart(int targets, int known, int more) {
        if (firstOfTarget.length < targets) {
            firstOfTarget = new int[targets];
        }
        Arrays.fill(firstOfTarget, END);
        count = 0;
        if (rows.length <= known + known / 4 + more / 2) {
            rows = new int[known + known / 2 + more + 1];
            nexts = new int[rows.length];
        }
        limit = rows.length;
    }

    public void add(int target, int row) {
        if (isCurrent()) {
            if (target >= firstOfTarget.length) {
                firstOfTarget = Columns.grown(firstOfTarget, Capacity.forRows(target + 1), END);
            }
            rows[count] = row;
            nexts[count] = firstOfTarget[target];
            firstOfTarget[target] = count++;
        }
    }

    /** The order must not show in any result. */
    public void find(int target, MemoryTable memories, IntSet out) {
        for (int link = target < firstOfTarget.length ? firstOfTarget[target] : END; link != END; link = nexts[link]) {
            if (memories.isInUse(rows[link])) {
                out.add(rows[link]);
            }
        }
    }

    /** The target's number is about to be reused. */
    public void forget(int target) {
        if (target < firstOfTarget.length) {
            firstOfTarget[target] = END;
        }
    }

    /** Puts it out of date, and lets go of its room. */
    void discard() {
        rows = new int[0];
        nexts = new int[0];
        limit = 0;
    }
}
