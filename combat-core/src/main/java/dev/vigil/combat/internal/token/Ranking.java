package dev.vigil.combat.internal.token;

import java.util.ArrayList;
import java.util.List;

/** The requests of one ledger, best first. It is a heap, since most settlements look only at the top one or two. */
final class Ranking {
    private final List<Claim> heap = new ArrayList<>(32);
    private long now;

    void clear() {
        heap.clear();
    }

    void add(Claim claim) {
        heap.add(claim);
    }

    int size() {
        return heap.size();
    }

    /** After {@link #order}, the best is at 0. */
    Claim get(int index) {
        return heap.get(index);
    }

    /** Call it once every claim has its score. */
    void order(long now) {
        this.now = now;
        for (int i = heap.size() / 2 - 1; i >= 0; i--) {
            sink(heap.get(i), i);
        }
    }

    void dropBest() {
        Claim last = heap.remove(heap.size() - 1);
        if (!heap.isEmpty()) {
            sink(last, 0);
        }
    }

    private void sink(Claim claim, int from) {
        int at = from;
        for (int child; (child = 2 * at + 1) < heap.size(); at = child) {
            if (child + 1 < heap.size() && precedes(heap.get(child + 1), heap.get(child))) {
                child++;
            }
            if (!precedes(heap.get(child), claim)) {
                break;
            }
            heap.set(at, heap.get(child));
        }
        heap.set(at, claim);
    }

    private boolean precedes(Claim a, Claim b) {
        if (a.askedAt != b.askedAt && (a.isOverdueAt(now) || b.isOverdueAt(now))) {
            return a.askedAt < b.askedAt;
        }
        if (a.score != b.score) {
            return a.score > b.score;
        }
        return a.askedAt != b.askedAt
                ? a.askedAt < b.askedAt
                : a.actor().id() < b.actor().id();
    }
}
