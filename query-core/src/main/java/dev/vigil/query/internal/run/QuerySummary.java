package dev.vigil.query.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.query.QueryItem;
import dev.vigil.query.internal.plan.ItemFates;
import dev.vigil.query.internal.plan.QueryLimits;
import dev.vigil.query.internal.plan.QueryPlan;
import dev.vigil.query.internal.plan.QueryStage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How a run went, in a few numbers, so that it can be explained after its items have gone back to the pool. */
public final class QuerySummary {
    /** For each stage that has ended: 1 plus the index of a missing context, or 0; then how many items met each fate. */
    private int[] counts = {};

    private int size;
    private final Vec point = new Vec();
    private @Nullable AiActor actor;
    private double score;
    private boolean chosen;
    private boolean kept;

    private static int width(QueryStage stage) {
        return 1 + ItemFates.FIRST_RULE + stage.rules.length;
    }

    public void clear() {
        size = 0;
        chosen = false;
        actor = null;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean hasChoice() {
        return chosen;
    }

    /** {@code missing} is an index into the stage's contexts, or -1. */
    void addStage(QueryStage stage, int missing, ItemTable items) {
        int start = size;
        resize(start + width(stage));
        Arrays.fill(counts, start, size, 0);
        counts[start] = missing + 1;
        for (int i = 0; i < items.size(); i++) {
            counts[start + 1 + items.fate(i)]++;
        }
    }

    private void resize(int length) {
        size = length;
        if (counts.length < length) {
            counts = Arrays.copyOf(counts, length);
        }
    }

    void choose(QueryItem item, boolean wasKept) {
        chosen = true;
        kept = wasKept;
        point.set(item.position());
        actor = item.actor();
        score = item.score();
    }

    public void set(QuerySummary other) {
        resize(other.size);
        System.arraycopy(other.counts, 0, counts, 0, size);
        chosen = other.chosen;
        kept = other.kept;
        point.set(other.point);
        actor = other.actor;
        score = other.score;
    }

    public String describe(QueryPlan query) {
        StringBuilder text = new StringBuilder();
        for (int index = 0, start = 0; start < size; index++) {
            QueryStage stage = query.stages.get(index);
            text.append(index == 0 ? "" : "; then " + stage + " ");
            describeStage(stage, start, text);
            start += width(stage);
        }
        return text.toString();
    }

    private void describeStage(QueryStage stage, int start, StringBuilder text) {
        if (counts[start] > 0) {
            text.append("found nothing, as ")
                    .append(stage.contexts.get(counts[start] - 1))
                    .append(" is unknown");
            return;
        }
        int end = start + width(stage);
        if (chosen && end == size) {
            text.append(kept ? "kept " : "chose ").append(actor != null ? actor : point);
            text.append(" with ").append(Text.number(score));
        } else {
            text.append("found nothing");
        }
        int total = Arrays.stream(counts, start + 1, end).sum();
        text.append(" among ").append(total).append(total == 1 ? " item" : " items");
        for (int fate = ItemFates.ALIVE + 1; start + 1 + fate < end; fate++) {
            if (counts[start + 1 + fate] > 0) {
                text.append(", ")
                        .append(counts[start + 1 + fate])
                        .append(" failed '")
                        .append(stage.nameOfFate(fate))
                        .append('\'');
            }
        }
    }

    /** The number of the query's stages that it covers, or -1 if what was loaded cannot be of this query. */
    public int stagesOf(QueryPlan query) {
        int start = 0;
        int stages = 0;
        for (; start < size && stages < query.stages.size(); stages++) {
            if (counts[start] > query.stages.get(stages).contexts.size()) {
                return -1;
            }
            start += width(query.stages.get(stages));
        }
        return start == size ? stages : -1;
    }

    public void save(SnapshotWriter out) {
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            out.writeInt(counts[i]);
        }
        out.writeBoolean(chosen);
        if (chosen) {
            out.writeBoolean(kept);
            out.writeVec(point);
            out.writeActor(actor);
            out.writeDouble(score);
        }
    }

    public void load(SnapshotReader in) {
        resize(in.readCount());
        for (int i = 0; i < size; i++) {
            counts[i] = in.readInt();
            in.require(counts[i] >= 0 && counts[i] <= QueryLimits.MAX_ITEMS + 1, "count of items");
        }
        chosen = in.readBoolean();
        if (chosen) {
            kept = in.readBoolean();
            in.readVec(point);
            actor = in.readActor();
            score = in.readDouble();
        }
    }
}
