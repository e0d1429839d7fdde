package dev.vigil.query;

import dev.vigil.agent.internal.Hashing;
import org.jspecify.annotations.Nullable;

/**
 * The cheap half of a run: scoring the survivors and choosing one. It happens in one piece, at the moment when the
 * choice is written and claimed, so that no other agent can come between.
 */
final class Ranking {
    /** What each survivor earned, laid out as {@link Survey#values}. */
    double[] earned = {};

    int count;

    @Nullable
    QueryItem chosen;

    private QueryItem[] survivors = {};
    private boolean sorted;

    /** Ends a complete survey's run, or else moves it on to its fallback and returns false. */
    boolean settle(Survey survey) {
        Question question = survey.querier.question();
        gather(survey.items, question);
        if (count == 0 && survey.hasFallback()) {
            survey.fallBack();
            return false;
        }
        survey.endStage();
        if (count > 0) {
            score(survey);
            choose(survey, question);
        }
        return true;
    }

    void clear() {
        count = 0;
        chosen = null;
        sorted = false;
    }

    private void gather(QueryItems items, Question question) {
        clear();
        if (survivors.length < items.size) {
            survivors = new QueryItem[items.all.length];
        }
        double spacing = question.query().spacing;
        for (int i = 0; i < items.size; i++) {
            QueryItem item = items.all[i];
            if (item.fate != QueryItem.ALIVE) {
                continue;
            }
            if (item.actor != null && item.actor.isRemoved()) {
                item.fate = QueryItem.REMOVED;
            } else if (spacing >= 0
                    && question.system.claims.holder(item.position, item.actor, spacing, question.agent()) != null) {
                item.fate = QueryItem.CLAIMED;
            } else {
                survivors[count++] = item;
            }
        }
    }

    private void score(Survey survey) {
        if (earned.length < survey.values.length) {
            earned = new double[survey.values.length];
        }
        Rule[] rules = survey.stage().rules;
        for (int i = 0; i < rules.length; i++) {
            if (rules[i].weight != 0) {
                rules[i].score(survivors, count, survey.values, earned, i * survey.items.size);
            }
        }
    }

    private void choose(Survey survey, Question question) {
        QueryItem best = survivors[0];
        for (int i = 1; i < count; i++) {
            best = survivors[i].score > best.score ? survivors[i] : best;
        }
        QueryItem former = survey.former < 0 ? null : survey.items.all[survey.former];
        double nearBest = survey.stage().nearBest;
        QueryItem choice = best;
        if (former != null
                && former.fate == QueryItem.ALIVE
                && former.score >= best.score * (1 - question.stickiness)) {
            choice = former;
        } else if (nearBest >= 0) {
            choice = draw(best.score * (1 - nearBest), Hashing.unit(Hashing.mix(question.seed)));
        }
        chosen = choice;
        survey.tally.choose(choice, choice == former);
    }

    private QueryItem draw(double least, double roll) {
        int candidates = 0;
        for (int i = 0; i < count; i++) {
            candidates += survivors[i].score >= least ? 1 : 0;
        }
        int at = -1;
        for (int left = (int) (roll * candidates); left >= 0; left -= survivors[at].score >= least ? 1 : 0) {
            at++;
        }
        return survivors[at];
    }

    /** Sorts on first use. It is a heap sort because the JDK's sort of objects allocates. */
    QueryItem ranked(int rank) {
        if (!sorted) {
            sorted = true;
            for (int i = count / 2 - 1; i >= 0; i--) {
                sink(survivors[i], i, count);
            }
            for (int end = count - 1; end > 0; end--) {
                QueryItem last = survivors[end];
                survivors[end] = survivors[0];
                sink(last, 0, end);
            }
        }
        return survivors[rank];
    }

    private void sink(QueryItem item, int from, int end) {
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

    private static boolean beats(QueryItem a, QueryItem b) {
        return a.score > b.score || (a.score == b.score && a.index < b.index);
    }
}
