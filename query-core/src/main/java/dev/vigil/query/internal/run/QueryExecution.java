package dev.vigil.query.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Navigator;
import dev.vigil.query.Anchors;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryItems;
import dev.vigil.query.QueryResult;
import dev.vigil.query.internal.plan.ItemFates;
import dev.vigil.query.internal.plan.QueryLimits;
import dev.vigil.query.internal.plan.QueryPlan;
import dev.vigil.query.internal.plan.QueryStage;
import dev.vigil.query.internal.plan.TestRule;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a query. Generating, projecting and measuring are the costly half, which can stop after any item; the
 * {@link ItemRanking} then chooses. It holds the large buffers, so a world pools these.
 */
public final class QueryExecution {
    // The steps before the rules, which count from 0.
    private static final int GENERATE = -2;
    private static final int PROJECT = -1;

    private static final int PROJECTION_COST = 4;

    /** How far outside the generated points a former choice may lie, as a fraction of their extent. */
    private static final double FORMER_SLACK = 0.1;

    public final ItemTable items;
    public final ItemRanking ranking;
    public final QuerySummary summary = new QuerySummary();

    /** What a task's listeners are given. */
    public final QueryResult result;

    private final QuerierState state;
    private final Querier querier;
    private final QueryItems collector;
    private final SurvivorList survivors = new SurvivorList();

    /** The value of each item under the first rule, then under the second, and so on. NaN where there is none. */
    private double[] values = {};

    /** The index of the item that stands for the former choice, or -1. */
    private int former;

    private @Nullable QueryItem chosen;
    private boolean settled;

    private final Vec low = new Vec();
    private final Vec high = new Vec();
    private int stageIndex;
    private int rules;
    private int step;

    /** The index of the first item that the step has yet to see. */
    private int cursor;

    public QueryExecution(QueryEnvironment environment) {
        state = new QuerierState(environment);
        items = new ItemTable(state);
        ranking = new ItemRanking(items, survivors);
        querier = environment.handles.querier(state);
        collector = environment.handles.items(items);
        result = environment.handles.result(this);
    }

    public QueryRequest request() {
        return state.request();
    }

    /** Whether it has ended, with or without a choice. */
    public boolean isSettled() {
        return settled;
    }

    public @Nullable QueryItem chosen() {
        return chosen;
    }

    /** What a rule measured for an item; NaN if nothing. */
    public double value(int rule, int item) {
        return values[rule * items.size() + item];
    }

    /** What a survivor earned from a rule that scores. */
    public double earned(int rule, int item) {
        return ranking.earned(rule * items.size() + item);
    }

    public void clear() {
        settled = false;
        chosen = null;
        ranking.clear();
        items.clear();
    }

    public void begin(QueryRequest request) {
        state.serve(request);
        summary.clear();
        beginStage(0);
    }

    private void beginStage(int index) {
        stageIndex = index;
        rules = stage().rules.length;
        step = GENERATE;
        cursor = 0;
        survivors.clear();
        former = -1;
        items.clear();
    }

    public QueryStage stage() {
        return request().query().stages.get(stageIndex);
    }

    /** Whether there is nothing left to do but choose. */
    public boolean isComplete() {
        return step == rules;
    }

    /** Works until it is complete or has done at least {@code limit}, and returns how much it did. */
    public long advance(long limit) {
        state.serve(request());
        while (!isComplete() && state.work < limit) {
            if (step == GENERATE) {
                generate();
            } else if (step == PROJECT) {
                project(limit);
            } else {
                measure(limit);
            }
            if (survivors.count() == 0) {
                step = rules;
                if (hasFallback()) {
                    fallBack();
                }
            }
        }
        return state.work;
    }

    /** Chooses, once it is complete. If nothing is left and there is a fallback, it starts on that and returns false. */
    public boolean settle() {
        ranking.gather(request());
        if (ranking.count() == 0 && hasFallback()) {
            fallBack();
            return false;
        }
        endStage();
        if (ranking.count() > 0) {
            ranking.score(stage().rules, values);
            int choice = ranking.choose(stage(), request(), former);
            chosen = items.item(choice);
            summary.choose(items.item(choice), choice == former);
        }
        settled = true;
        return true;
    }

    private boolean hasFallback() {
        return stageIndex + 1 < request().query().stages.size();
    }

    private void fallBack() {
        endStage();
        beginStage(stageIndex + 1);
    }

    private void endStage() {
        summary.addStage(stage(), missingContext(), items);
    }

    private int missingContext() {
        List<QueryContext> contexts = stage().contexts;
        for (int i = 0; i < contexts.size(); i++) {
            if (request().entries(contexts.get(i)).missing) {
                return i;
            }
        }
        return -1;
    }

    private void generate() {
        QueryStage stage = stage();
        if (missingContext() < 0) {
            stage.generator.accept(querier, collector);
            findFormer(request(), stage.givesActors);
        }
        survivors.fill(items, 0);
        int count = items.size();
        state.work += 1 + count;
        if (values.length < rules * count) {
            values = new double[rules * items.capacity()];
        }
        Arrays.fill(values, 0, rules * count, Double.NaN);
        step = stage.reach.isPresent() ? PROJECT : 0;
    }

    private void findFormer(QueryRequest request, boolean onlyActors) {
        if (request.stickiness < 0) {
            return;
        }
        AiActor actor = request.formerActor;
        for (int i = 0; i < items.size(); i++) {
            if (actor != null ? items.actor(i) == actor : items.position(i).equals(request.formerPoint)) {
                former = i;
                return;
            }
        }
        // A pattern that moves with its center never makes the same point twice.
        if (actor == null && !onlyActors && isAmongItems(request.formerPoint)) {
            former = items.size();
            items.append().set(request.formerPoint);
        }
    }

    private boolean isAmongItems(Vec point) {
        double slack = FORMER_SLACK * items.bounds(low, high) + stage().reach.orElse(0);
        double u = querier.space().u(point);
        double v = querier.space().v(point);
        return u >= low.x - slack && u <= high.x + slack && v >= low.y - slack && v <= high.y + slack;
    }

    private void project(long limit) {
        Navigator navigator = querier.navigator();
        double reach = stage().reach.orElse(0);
        int item = cursor;
        while (survivors.hasNext() && state.work < limit) {
            item = survivors.peek();
            if (items.actor(item) != null || moveToGround(items.position(item), navigator, reach)) {
                survivors.keep();
            } else {
                drop(item, ItemFates.OFF_GROUND);
            }
        }
        endSlice(item, limit);
    }

    private boolean moveToGround(Vec point, Navigator navigator, double reach) {
        state.work += PROJECTION_COST;
        Vec ground = querier.scratch();
        boolean near = navigator.nearestWalkable(point, querier.radius(), ground)
                && ground.isFinite()
                && querier.space().groundDistance(point, ground) <= reach;
        if (near) {
            point.set(ground);
        }
        return near;
    }

    private void measure(long limit) {
        TestRule rule = stage().rules[step];
        Anchors anchors = querier.anchors(rule.context);
        int base = step * items.size();
        state.lane = stageIndex * QueryLimits.MAX_TESTS + step;
        int item = cursor;
        while (survivors.hasNext() && state.work < limit) {
            item = survivors.peek();
            if (items.isRemoved(item)) {
                drop(item, ItemFates.REMOVED);
            } else if (rule.apply(querier, items.item(item), anchors, values, base + item)) {
                survivors.keep();
            } else {
                drop(item, ItemFates.FIRST_RULE + step);
            }
        }
        endSlice(item, limit);
    }

    private void drop(int item, int fate) {
        items.setFate(item, fate);
        survivors.drop();
    }

    /** {@code last} is the last item that the slice has seen. */
    private void endSlice(int last, long limit) {
        cursor = state.work < limit ? items.size() : last + 1;
        if (cursor == items.size()) {
            survivors.rewind();
            cursor = 0;
            step++;
        }
    }

    /** Takes up what was loaded, and returns whether it can be a run of the request's query. */
    public boolean resume(QueryRequest request) {
        state.serve(request);
        QueryPlan query = request.query();
        return stageIndex < query.stages.size()
                && summary.stagesOf(query) == stageIndex
                && rules == stage().rules.length
                && (step != PROJECT || stage().reach.isPresent());
    }

    public void save(SnapshotWriter out) {
        out.writeInt(stageIndex);
        out.writeInt(rules);
        out.writeInt(step);
        out.writeInt(cursor);
        out.writeInt(former);
        summary.save(out);
        items.save(out);
        for (int i = 0; i < rules * items.size(); i++) {
            out.writeDouble(values[i]);
        }
    }

    public void load(SnapshotReader in) {
        stageIndex = in.readInt();
        rules = in.readInt();
        step = in.readInt();
        cursor = in.readInt();
        former = in.readInt();
        in.require(stageIndex >= 0 && rules >= 0 && rules <= QueryLimits.MAX_TESTS, "stage of a query");
        summary.load(in);
        items.load(in, rules);
        in.require(step >= GENERATE && step <= rules && (step != GENERATE || items.size() == 0), "step of a query");
        in.require(cursor >= 0 && cursor <= items.size() && former >= -1 && former < items.size(), "item of a query");
        values = new double[rules * items.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readDouble();
        }
        survivors.fill(items, cursor);
    }
}
