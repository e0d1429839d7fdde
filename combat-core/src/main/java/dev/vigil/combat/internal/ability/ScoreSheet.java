package dev.vigil.combat.internal.ability;

import dev.vigil.agent.Explanation;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.combat.AbilityRefusal;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.store.CheckedReads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A choice among abilities, with the score of each option. It is filled again for each choice, and then allocates nothing. */
public final class ScoreSheet {
    /** One ability, and the factors of its score. */
    public static final class Option {
        public AbilitySpec ability;
        public double score;

        double weight;

        @Nullable
        AbilityRefusal refusal;

        final List<String> heuristics = new ArrayList<>();
        double[] ratings = new double[2];

        private Option(AbilitySpec ability) {
            this.ability = ability;
        }

        public void rate(String heuristic, double rating) {
            ratings = heuristics.size() < ratings.length ? ratings : Arrays.copyOf(ratings, 2 * ratings.length);
            ratings[heuristics.size()] = rating;
            heuristics.add(heuristic);
            score = Math.min(Double.MAX_VALUE, score * rating);
        }

        void refuse(AbilityRefusal reason) {
            refusal = reason;
            score = 0;
        }

        private String describe() {
            if (refusal != null) {
                return Refusals.describe(refusal, ability);
            }
            StringBuilder text = new StringBuilder("scores " + Text.number(score));
            for (int i = 0; i < heuristics.size(); i++) {
                text.append(i == 0 ? " = weight " + Text.number(weight) : "");
                text.append(" x ").append(heuristics.get(i)).append(' ').append(Text.number(ratings[i]));
            }
            return text.toString();
        }
    }

    /** The first {@link #size} are in use. */
    final List<Option> options = new ArrayList<>();

    int size;
    long time;

    public ScoreSheet begin(long now) {
        size = 0;
        time = now;
        return this;
    }

    public long time() {
        return time;
    }

    public Option add(AbilitySpec ability, double weight, @Nullable AbilityRefusal refusal) {
        if (size == options.size()) {
            options.add(new Option(ability));
        }
        Option option = options.get(size++);
        option.ability = ability;
        option.weight = weight;
        option.refusal = refusal;
        option.score = refusal == null ? weight : 0;
        option.heuristics.clear();
        return option;
    }

    /** The first of the highest scores, if any is above 0. */
    public @Nullable Option winner() {
        Option best = null;
        for (int i = 0; i < size; i++) {
            best = options.get(i).score > (best == null ? 0 : best.score) ? options.get(i) : best;
        }
        return best;
    }

    /** Every option, on one line. */
    public String summary() {
        StringJoiner text = new StringJoiner("; ");
        options.subList(0, size).forEach(option -> text.add(option.ability + ": " + option.describe()));
        return text.toString();
    }

    public void explain(Explanation out) {
        Option winner = winner();
        String when = " at " + Text.seconds(Ticks.toSeconds(time));
        if (winner != null) {
            out.line("chose " + winner.ability + when + ": " + winner.describe())
                    .withScore(winner.score);
        } else if (size > 0) {
            out.line("found no ability to use" + when);
        }
        for (Option option : options.subList(0, size)) {
            if (option != winner) {
                out.line("  not " + option.ability + ": " + option.describe()).withScore(option.score);
            }
        }
    }

    public void save(SnapshotWriter out, SpecWriter specs) {
        out.writeLong(time);
        out.writeInt(size);
        for (int at = 0; at < size; at++) {
            Option option = options.get(at);
            specs.abilities.write(option.ability);
            out.writeDouble(option.weight);
            out.writeBoolean(option.refusal != null);
            if (option.refusal != null) {
                specs.refusals.write(option.refusal);
            }
            out.writeInt(option.heuristics.size());
            for (int i = 0; i < option.heuristics.size(); i++) {
                specs.heuristics.write(option.heuristics.get(i));
                out.writeDouble(option.ratings[i]);
            }
        }
    }

    public static ScoreSheet load(SnapshotReader in, SpecReader specs) {
        ScoreSheet sheet = new ScoreSheet().begin(CheckedReads.time(in));
        for (int count = in.readCount(); count > 0; count--) {
            Option option =
                    sheet.add(specs.abilities.read(), in.readDouble(), in.readBoolean() ? specs.refusals.read() : null);
            for (int ratings = in.readCount(); ratings > 0; ratings--) {
                option.rate(specs.heuristics.read(), in.readDouble());
            }
        }
        return sheet;
    }
}
