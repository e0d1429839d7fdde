package dev.vigil.utility;

import dev.vigil.agent.internal.util.Text;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How one action scored for one target, in a {@link ScoreBreakdown}. Immutable. */
public final class ActionScore {
    /**
     * How the choice stands with an agent, apart from its considerations.
     *
     * @param obstacle what rules it out
     * @param stayLeft seconds for which it is still kept
     */
    record Standing(
            boolean running,
            double bonus,
            double stayLeft,
            @Nullable String obstacle) {
        static final Standing FREE = barred(null);

        static Standing barred(@Nullable String obstacle) {
            return new Standing(false, 1, 0, obstacle);
        }
    }

    private final String name;
    private final @Nullable Object target;
    private final String label;
    private final double weight;
    private final int rank;
    private final List<ScoreFactor> factors;
    private final Standing standing;

    ActionScore(
            String name,
            @Nullable Object target,
            double weight,
            int rank,
            List<ScoreFactor> factors,
            Standing standing) {
        this.name = name;
        this.target = target;
        this.label = label(name, target);
        this.weight = weight;
        this.rank = rank;
        this.factors = Collections.unmodifiableList(factors);
        this.standing = standing;
    }

    static String label(String action, @Nullable Object target) {
        try {
            return target == null ? action : action + "(" + target + ")";
        } catch (RuntimeException thrown) {
            // Tracing must not fail where the game itself would not.
            return action + "(an object whose toString threw " + thrown + ")";
        }
    }

    /** The action's name. */
    public String name() {
        return name;
    }

    /** An actor or one of the game's objects; null for an action without targets. */
    public @Nullable Object target() {
        return target;
    }

    /** The name and any target, such as {@code attack(orc)}. */
    public String label() {
        return label;
    }

    /** The weight, times the bonus if it is running, times every factor; 0 if there is an {@link #obstacle}. */
    public double score() {
        double score = standing.obstacle == null ? weight * standing.bonus : 0;
        for (ScoreFactor factor : factors) {
            score *= factor.counted();
        }
        return score;
    }

    public double weight() {
        return weight;
    }

    public int rank() {
        return rank;
    }

    /** What running multiplies its score by; 1 if it is not running. */
    double bonus() {
        return standing.bonus;
    }

    /** Whether it was the running choice when it was scored. */
    public boolean isRunning() {
        return standing.running;
    }

    /** Its considerations, in order. Those after a veto are there too. */
    public List<ScoreFactor> factors() {
        return factors;
    }

    /** The consideration that vetoed it or cost it most, the first of equals; null if none cost it anything. */
    public @Nullable ScoreFactor weakest() {
        ScoreFactor weakest = null;
        for (ScoreFactor factor : factors) {
            if (factor.counted() < (weakest == null ? 1 : weakest.counted())) {
                weakest = factor;
            }
        }
        return weakest;
    }

    /** Whether a consideration gave 0. */
    public boolean isVetoed() {
        ScoreFactor weakest = weakest();
        return weakest != null && weakest.counted() == 0;
    }

    /** What rules it out whatever its considerations say, such as a cooldown, in words; or null. */
    public @Nullable String obstacle() {
        return standing.obstacle;
    }

    /** One line, such as {@code reload 0, vetoed by safe: ammo 0.2 -> 0.8, safe 0}. */
    @Override
    public String toString() {
        StringBuilder head = new StringBuilder(label + " " + ScoreFactor.number(score()));
        head.append(rank == 0 ? "" : ", rank " + rank).append(standing.running ? ", running" : "");
        head.append(standing.stayLeft > 0 ? ", stays for another " + Text.seconds(standing.stayLeft) : "");
        ScoreFactor weakest = weakest();
        if (standing.obstacle != null) {
            head.append(", ").append(standing.obstacle);
        } else if (weakest != null && (isVetoed() || factors.size() > 1)) {
            head.append(isVetoed() ? ", vetoed by " : ", weakest in ").append(weakest.name());
        }
        StringJoiner line = new StringJoiner(", ", head + ": ", "").setEmptyValue(head);
        if (weight != 1) {
            line.add("weight " + ScoreFactor.number(weight));
        }
        if (standing.bonus != 1) {
            line.add("bonus " + Text.number(standing.bonus));
        }
        factors.forEach(factor -> line.add(factor.toString()));
        return Text.oneLine(line.toString());
    }
}
