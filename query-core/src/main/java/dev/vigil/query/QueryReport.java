package dev.vigil.query;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.query.internal.plan.ItemFates;
import dev.vigil.query.internal.plan.QueryPlan;
import dev.vigil.query.internal.plan.QueryStage;
import dev.vigil.query.internal.plan.TestRule;
import dev.vigil.query.internal.run.QueryExecution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of every item in one run of a query. It is immutable and may be kept. */
public final class QueryReport {
    /** What one test made of one item. */
    public static final class Mark {
        private final String test;
        private final double value;
        private final double earned;

        Mark(String test, double value, double earned) {
            this.test = test;
            this.value = value;
            this.earned = earned;
        }

        public String test() {
            return test;
        }

        /** As measured, or NaN if there was none. */
        public double value() {
            return value;
        }

        /** Its part of the item's score; 0 for a filter, and for an item that was dropped. */
        public double earned() {
            return earned;
        }

        @Override
        public String toString() {
            return test + " = " + (Double.isNaN(value) ? "none" : Text.number(value))
                    + (earned == 0 ? "" : " earns " + Text.number(earned));
        }
    }

    /** One candidate. */
    public static final class Item {
        private final Vec position;
        private final @Nullable AiActor actor;
        private final double score;
        private final @Nullable String droppedBy;
        private final List<Mark> marks = new ArrayList<>();

        private Item(QueryExecution execution, int index) {
            QueryStage stage = execution.stage();
            int fate = execution.items.fate(index);
            boolean alive = fate == ItemFates.ALIVE;
            position = new Vec().set(execution.items.position(index));
            actor = execution.items.actor(index);
            score = execution.items.score(index);
            droppedBy = alive ? null : stage.nameOfFate(fate);
            for (int i = 0; i < stage.rules.length; i++) {
                TestRule rule = stage.rules[i];
                double value = execution.value(i, index);
                if (alive || fate >= ItemFates.FIRST_RULE + i || !Double.isNaN(value)) {
                    marks.add(new Mark(
                            rule.test.name(), value, alive && rule.weight != 0 ? execution.earned(i, index) : 0));
                }
            }
        }

        /** A new copy of where it lies, after projection. */
        public Vec position() {
            return new Vec().set(position);
        }

        /** Null for a point. */
        public @Nullable AiActor actor() {
            return actor;
        }

        /** 0 if it was dropped. */
        public double score() {
            return score;
        }

        /** The name of the test that it failed, or "on ground", "unclaimed" or "still in the world". Null if it survived. */
        public @Nullable String droppedBy() {
            return droppedBy;
        }

        /** The tests that it met, in the order in which they ran. */
        public List<Mark> marks() {
            return Collections.unmodifiableList(marks);
        }

        @Override
        public String toString() {
            String outcome = droppedBy == null ? " scores " + Text.number(score) : " failed '" + droppedBy + "'";
            return (actor != null ? actor.name() : position.toString())
                    + outcome
                    + (marks.isEmpty() ? "" : " " + marks);
        }
    }

    private final String query;
    private final String summary;
    private final double time;
    private final List<Item> items = new ArrayList<>();
    private final @Nullable Item chosen;

    /** About the distance between neighbouring items, for drawing. */
    final double pitch;

    QueryReport(QueryExecution execution) {
        QueryPlan asked = execution.request().query();
        query = asked.toString();
        summary = execution.summary.describe(asked);
        time = execution.request().agent().world().time();
        for (int i = 0; i < execution.items.size(); i++) {
            items.add(new Item(execution, i));
        }
        QueryItem choice = execution.chosen();
        chosen = choice == null ? null : items.get(choice.index);
        double extent = execution.items.bounds(new Vec(), new Vec());
        pitch = extent > 0 ? extent / Math.max(10, Math.sqrt(items.size())) : 1;
    }

    /** The name of the query that was asked. */
    public String query() {
        return query;
    }

    /** One line: what was chosen, and how many items each filter dropped, in the query and the fallbacks that it tried. */
    public String summary() {
        return summary;
    }

    /** The world's time when the report was made, in seconds. */
    public double time() {
        return time;
    }

    /** In the order of generation. If fallbacks ran, they are the last one's. */
    public List<Item> items() {
        return Collections.unmodifiableList(items);
    }

    /** Null if the query found nothing. */
    public @Nullable Item chosen() {
        return chosen;
    }

    /** The survivors, best first, and then the rest. */
    List<Item> ranked() {
        List<Item> ranked = new ArrayList<>(items);
        ranked.sort(Comparator.comparingDouble(item -> item.droppedBy == null ? -item.score : 1));
        return ranked;
    }

    /** The summary, and a line for each item, best first. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(query + " " + summary);
        ranked().forEach(item -> text.append("\n  ").append(item));
        return text.toString();
    }
}
