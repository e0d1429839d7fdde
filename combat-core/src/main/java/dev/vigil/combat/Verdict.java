package dev.vigil.combat;

import dev.vigil.agent.Explanation;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A fighter's last choice among abilities, kept as numbers so that choosing allocates nothing. */
final class Verdict {
    static final class Row {
        Ability ability;
        double weight;
        double score;

        @Nullable
        AbilityRefusal refusal;

        private final List<String> names = new ArrayList<>();
        private double[] ratings = new double[2];

        Row(Ability ability) {
            this.ability = ability;
        }

        void rate(String heuristic, double rating) {
            ratings = names.size() < ratings.length ? ratings : Arrays.copyOf(ratings, 2 * ratings.length);
            ratings[names.size()] = rating;
            names.add(heuristic);
            score = Math.min(Double.MAX_VALUE, score * rating);
        }

        String describe() {
            if (refusal != null) {
                return refusal.describe(ability);
            }
            StringBuilder text = new StringBuilder("scores " + Text.number(score));
            for (int i = 0; i < names.size(); i++) {
                text.append(i == 0 ? " = weight " + Text.number(weight) : "")
                        .append(" x ")
                        .append(names.get(i))
                        .append(' ')
                        .append(Text.number(ratings[i]));
            }
            return text.toString();
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private int size;
    private long time;

    void begin(long now) {
        size = 0;
        time = now;
    }

    Row add(Ability ability, double weight, @Nullable AbilityRefusal refusal) {
        if (size == rows.size()) {
            rows.add(new Row(ability));
        }
        Row row = rows.get(size++);
        row.ability = ability;
        row.weight = weight;
        row.refusal = refusal;
        row.score = refusal == null ? weight : 0;
        row.names.clear();
        return row;
    }

    /** The first of the highest scores, if any is above 0. */
    @Nullable
    Row winner() {
        Row best = null;
        for (int i = 0; i < size; i++) {
            best = rows.get(i).score > (best == null ? 0 : best.score) ? rows.get(i) : best;
        }
        return best;
    }

    /** Every option, on one line. */
    String summary() {
        StringJoiner text = new StringJoiner("; ");
        rows.subList(0, size).forEach(row -> text.add(row.ability + ": " + row.describe()));
        return text.toString();
    }

    void explain(Explanation out) {
        Row winner = winner();
        String when = " at " + Text.seconds(Ticks.toSeconds(time));
        if (size > 0) {
            out.line(
                    winner == null
                            ? "found no ability to use" + when
                            : "chose " + winner.ability + when + ": " + winner.describe());
        }
        if (winner != null) {
            out.withScore(winner.score);
        }
        for (Row row : rows.subList(0, size)) {
            if (row != winner) {
                out.line("  not " + row.ability + ": " + row.describe()).withScore(row.score);
            }
        }
    }

    void save(SnapshotWriter out) {
        out.writeLong(time);
        out.writeInt(size);
        for (Row row : rows.subList(0, size)) {
            out.writeString(row.ability.name());
            out.writeDouble(row.weight);
            out.writeBoolean(row.refusal != null);
            if (row.refusal != null) {
                out.writeEnum(row.refusal);
            }
            out.writeInt(row.names.size());
            for (int i = 0; i < row.names.size(); i++) {
                out.writeString(row.names.get(i));
                out.writeDouble(row.ratings[i]);
            }
        }
    }

    void load(Combat combat, SnapshotReader in) {
        begin(Saved.time(in));
        for (int count = in.readCount(); count > 0; count--) {
            Row row = add(
                    Saved.ability(combat, in),
                    in.readDouble(),
                    in.readBoolean() ? in.readEnum(AbilityRefusal.values()) : null);
            for (int ratings = in.readCount(); ratings > 0; ratings--) {
                row.rate(in.readString(), in.readDouble());
            }
        }
    }
}
