package dev.vigil.utility;

import dev.vigil.agent.internal.util.Require;

/** How a brain goes from scores to a choice. Nothing that scores 0 is ever picked. */
public final class Picker {
    final boolean ranked;
    /** The share of the best score that a choice needs to take part in the draw; 1 for no draw. */
    final double band;

    private Picker(boolean ranked, double band) {
        this.ranked = ranked;
        this.band = band;
    }

    /** The highest score. Ties go to the running choice, then to the first listed. */
    public static Picker best() {
        return new Picker(false, 1);
    }

    /**
     * Any that comes near to the best score, with chances in proportion to the scores. The running choice stays for as
     * long as it is one of them.
     *
     * @param fraction above 0 and at most 1; 0.1 admits 90% of the best score
     */
    public static Picker nearBest(double fraction) {
        Require.between("the fraction of nearBest", Require.positive("the fraction of nearBest", fraction), 0, 1);
        return new Picker(false, Math.min(1 - fraction, Math.nextDown(1.0)));
    }

    /** The best of the highest {@linkplain UtilityAction#rank rank} in which anything scores above 0. */
    public static Picker byRank() {
        return byRank(best());
    }

    /** As {@link #byRank()}, with another way to pick within the rank. */
    public static Picker byRank(Picker within) {
        return new Picker(true, Require.notNull("picker", within).band);
    }
}
