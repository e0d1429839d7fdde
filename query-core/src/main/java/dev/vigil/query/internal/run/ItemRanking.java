package dev.vigil.query.internal.run;

import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.query.QueryItem;
import dev.vigil.query.internal.plan.ItemFates;
import dev.vigil.query.internal.plan.QueryStage;
import dev.vigil.query.internal.plan.TestRule;
import java.util.OptionalDouble;

/**
 * The cheap half of a run: scoring the survivors and choosing one. It happens in one piece, at the moment when the
 * choice is written and claimed, so that no other agent can come between.
 */
public final class ItemRanking {
    private final ItemTable items;
    private final SurvivorList list;

    /** What each survivor earned, laid out as the values that were measured. */
    private double[] earned = {};

    /** The indexes of the items that no filter dropped. */
    private int[] survivors = {};

    private int count;
    private boolean sorted;

    ItemRanking(ItemTable items, SurvivorList list) {
        this.list = list;
        this.items = items;
    }

    public int count() {
        return count;
    }

    double earned(int at) {
        return earned[at];
    }

    void clear() {
        count = 0;
        sorted = false;
    }

    /** Takes the survivors, dropping those that have left the world or been claimed since they were measured. */
    void gather(QueryRequest request) {
        OptionalDouble spacing = request.query().spacing;
        list.rewind();
        while (list.hasNext()) {
            int item = list.peek();
            boolean removed = items.isRemoved(item);
            if (removed || (spacing.isPresent() && isClaimed(item, spacing.getAsDouble(), request))) {
                items.setFate(item, removed ? ItemFates.REMOVED : ItemFates.CLAIMED);
                list.drop();
            } else {
                list.keep();
            }
        }
        list.rewind();
        survivors = list.array();
        count = list.count();
        sorted = false;
    }

    private boolean isClaimed(int item, double spacing, QueryRequest request) {
        return request.environment.claims.holder(items.position(item), items.actor(item), spacing, request.agent())
                != null;
    }

    /** {@code values} has each item's value under the first rule, then under the second, and so on. */
    void score(TestRule[] rules, double[] values) {
        if (earned.length < values.length) {
            earned = new double[values.length];
        }
        for (int i = 0; i < rules.length; i++) {
            if (rules[i].weight != 0) {
                rules[i].score(survivors, count, values, earned, i * items.size(), items.scores());
            }
        }
    }

    /**
     * The index of the choice among the survivors, of which there must be one.
     *
     * @param former the index of the item that stands for the former choice, or -1
     */
    int choose(QueryStage stage, QueryRequest request, int former) {
        int best = survivors[0];
        for (int i = 1; i < count; i++) {
            best = items.score(survivors[i]) > items.score(best) ? survivors[i] : best;
        }
        double top = items.score(best);
        if (former >= 0
                && items.fate(former) == ItemFates.ALIVE
                && items.score(former) >= top * (1 - request.stickiness)) {
            return former;
        }
        return stage.nearBest.isPresent()
                ? draw(top * (1 - stage.nearBest.getAsDouble()), Hashing.unit(Hashing.mix(request.seed)))
                : best;
    }

    private int draw(double least, double roll) {
        int candidates = 0;
        for (int i = 0; i < count; i++) {
            candidates += items.score(survivors[i]) >= least ? 1 : 0;
        }
        int at = -1;
        for (int left = (int) (roll * candidates); left >= 0; left -= items.score(survivors[at]) >= least ? 1 : 0) {
            at++;
        }
        return survivors[at];
    }

    /** Sorts on first use. It is a heap sort because the JDK's sort of objects allocates. */
    public QueryItem ranked(int rank) {
        if (!sorted) {
            sorted = true;
            for (int i = count / 2 - 1; i >= 0; i--) {
                sink(survivors[i], i, count);
            }
            for (int end = count - 1; end > 0; end--) {
                int last = survivors[end];
                survivors[end] = survivors[0];
                sink(last, 0, end);
            }
        }
        return items.item(survivors[rank]);
    }

    private void sink(int item, int from, int end) {
        int hole = from;
        for (int child = 2 * hole + 1; child < end; child = 2 * hole + 1) {
            int worse = child + 1 < end && beats(survivors[child], survivors[child + 1]) ? child + 1 : child;
            if (!beats(item, survivors[worse])) {
                break;
            }
            survivors[hole] = survivors[worse];
            hole = worse;
        }
        survivors[hole] = item;
    }

    private boolean beats(int a, int b) {
        return items.score(a) > items.score(b) || (items.score(a) == items.score(b) && a < b);
    }
}
