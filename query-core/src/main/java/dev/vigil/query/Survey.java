package dev.vigil.query;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Navigator;
import java.util.Arrays;
import java.util.List;

/**
 * The costly half of a run, which can stop after any item: generating, projecting and measuring. It holds the large
 * buffers, so a world pools these.
 */
final class Survey {
    // The steps before the rules, which count from 0.
    private static final int GENERATE = -2;
    private static final int PROJECT = -1;

    private static final int PROJECTION_COST = 4;

    /** How far outside the generated points a former choice may lie, as a fraction of their extent. */
    private static final double FORMER_SLACK = 0.1;

    final Querier querier;
    final QueryItems items;
    final Tally tally = new Tally();

    /** The value of each item under the first rule, then under the second, and so on. NaN where there is none. */
    double[] values = {};

    /** The index of the item that stands for the former choice, or -1. */
    int former;

    private final Vec low = new Vec();
    private final Vec high = new Vec();
    private int stageIndex;
    private int rules;
    private int step;
    private int cursor;
    private int alive;

    Survey(Queries system, Space space) {
        querier = new Querier(system, space);
        items = new QueryItems(querier);
    }

    void begin(Question question) {
        querier.serve(question);
        tally.clear();
        beginStage(0);
    }

    private void beginStage(int index) {
        stageIndex = index;
        rules = stage().rules.length;
        step = GENERATE;
        cursor = 0;
        alive = 0;
        former = -1;
        items.clear();
    }

    Query stage() {
        return querier.question().query().stages.get(stageIndex);
    }

    /** Whether there is nothing left to do but choose. */
    boolean isComplete() {
        return step == rules;
    }

    /** Works until it is complete or has done at least {@code limit}, and returns how much it did. */
    long advance(long limit) {
        querier.serve(querier.question());
        while (!isComplete() && querier.work < limit) {
            if (step == GENERATE) {
                generate();
            } else if (step == PROJECT) {
                project(limit);
            } else {
                measure(limit);
            }
            if (alive == 0) {
                step = rules;
                if (hasFallback()) {
                    fallBack();
                }
            }
        }
        return querier.work;
    }

    boolean hasFallback() {
        return stageIndex + 1 < querier.question().query().stages.size();
    }

    void fallBack() {
        endStage();
        beginStage(stageIndex + 1);
    }

    void endStage() {
        tally.addStage(stage(), missingContext(), items);
    }

    private int missingContext() {
        List<QueryContext> contexts = stage().contexts;
        for (int i = 0; i < contexts.size(); i++) {
            if (querier.anchors(contexts.get(i)).missing) {
                return i;
            }
        }
        return -1;
    }

    private void generate() {
        Query stage = stage();
        if (missingContext() < 0) {
            stage.generator.generateAll(querier, items);
            findFormer(querier.question(), stage.generator.givesActors());
        }
        alive = items.size;
        querier.work += 1 + alive;
        if (values.length < rules * alive) {
            values = new double[rules * items.all.length];
        }
        Arrays.fill(values, 0, rules * alive, Double.NaN);
        step = stage.reach >= 0 ? PROJECT : 0;
    }

    private void findFormer(Question question, boolean onlyActors) {
        if (question.stickiness < 0) {
            return;
        }
        AiActor actor = question.formerActor;
        for (int i = 0; i < items.size; i++) {
            if (actor != null ? items.all[i].actor == actor : items.all[i].position.equals(question.formerPoint)) {
                former = i;
                return;
            }
        }
        // A pattern that moves with its center never makes the same point twice.
        if (actor == null && !onlyActors && isAmongItems(question.formerPoint)) {
            former = items.size;
            items.append().position.set(question.formerPoint);
        }
    }

    private boolean isAmongItems(Vec point) {
        double slack = FORMER_SLACK * items.bounds(low, high) + Math.max(0, stage().reach);
        double u = querier.space().u(point);
        double v = querier.space().v(point);
        return u >= low.x - slack && u <= high.x + slack && v >= low.y - slack && v <= high.y + slack;
    }

    private void project(long limit) {
        Navigator navigator = querier.navigator();
        double reach = stage().reach;
        Vec ground = querier.scratch();
        for (; cursor < items.size && querier.work < limit; cursor++) {
            QueryItem item = items.all[cursor];
            if (item.actor != null) {
                continue;
            }
            querier.work += PROJECTION_COST;
            if (navigator.nearestWalkable(item.position, querier.radius(), ground)
                    && ground.isFinite()
                    && querier.space().groundDistance(item.position, ground) <= reach) {
                item.position.set(ground);
            } else {
                drop(item, QueryItem.OFF_GROUND);
            }
        }
        endStepIfDone();
    }

    private void measure(long limit) {
        Rule rule = stage().rules[step];
        Anchors anchors = querier.anchors(rule.test.context);
        QueryItem[] all = items.all;
        int size = items.size;
        int base = step * size;
        querier.lane = stageIndex * Query.MAX_TESTS + step;
        int i = cursor;
        for (; i < size && querier.work < limit; i++) {
            QueryItem item = all[i];
            if (item.fate != QueryItem.ALIVE) {
                continue;
            }
            if (item.actor != null && item.actor.isRemoved()) {
                drop(item, QueryItem.REMOVED);
            } else if (!rule.apply(querier, item, anchors, values, base + i)) {
                drop(item, QueryItem.FIRST_RULE + step);
            }
        }
        cursor = i;
        endStepIfDone();
    }

    private void drop(QueryItem item, int fate) {
        item.fate = fate;
        alive--;
    }

    private void endStepIfDone() {
        if (cursor == items.size) {
            cursor = 0;
            step++;
        }
    }

    /** Takes up what was loaded, and returns whether it can be a run of the question's query. */
    boolean resume(Question question) {
        querier.serve(question);
        Query query = question.query();
        return stageIndex < query.stages.size()
                && tally.stagesOf(query) == stageIndex
                && rules == stage().rules.length
                && (step != PROJECT || stage().reach >= 0);
    }

    void save(SnapshotWriter out) {
        out.writeInt(stageIndex);
        out.writeInt(rules);
        out.writeInt(step);
        out.writeInt(cursor);
        out.writeInt(former);
        tally.save(out);
        items.save(out);
        for (int i = 0; i < rules * items.size; i++) {
            out.writeDouble(values[i]);
        }
    }

    void load(SnapshotReader in) {
        stageIndex = in.readInt();
        rules = in.readInt();
        step = in.readInt();
        cursor = in.readInt();
        former = in.readInt();
        in.require(stageIndex >= 0 && rules >= 0 && rules <= Query.MAX_TESTS, "stage of a query");
        tally.load(in);
        items.load(in, rules);
        in.require(step >= GENERATE && step <= rules && (step != GENERATE || items.size == 0), "step of a query");
        in.require(cursor >= 0 && cursor <= items.size && former >= -1 && former < items.size, "item of a query");
        values = new double[rules * items.size];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readDouble();
        }
        alive = (int) Arrays.stream(items.all, 0, items.size)
                .filter(item -> item.fate == QueryItem.ALIVE)
                .count();
    }
}
