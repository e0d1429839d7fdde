package dev.vigil.utility;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Score;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A brain as its decisions need it: the actions, grouped by rank, and the tables over them. Immutable. */
final class BrainModel<P> {
    final String name;
    final Option<P>[] options;

    /** The options by rank, highest first. */
    final Option<P>[][] ranks;

    /** An entry for each distinct input of the considerations; null where it is not a gauge. */
    final @Nullable Gauge<P>[] gauges;

    /** The share of the best score that a choice needs to take part in the draw; 1 for no draw. */
    final double band;

    final double bonus;
    final Pacing pacing;

    /** Of the highest rank. */
    final ScoreIntervals intervals;

    private final boolean ranked;

    /** By option: its place in the highest rank, or -1. */
    private final int[] topPlaces;

    @SuppressWarnings("unchecked") // Arrays of a generic type.
    BrainModel(
            String name,
            List<Option<P>> listed,
            List<Score<?>> inputs,
            boolean ranked,
            double band,
            double bonus,
            Pacing pacing) {
        this.name = name;
        this.ranked = ranked;
        this.band = band;
        this.bonus = bonus;
        this.pacing = pacing;
        options = (Option<P>[]) listed.toArray(new Option<?>[0]);
        gauges = (Gauge<P>[]) inputs.stream()
                .map(input -> input instanceof Gauge<?> gauge ? gauge : null)
                .toArray(Gauge<?>[]::new);
        ranks = (Option<P>[][]) listed.stream()
                .map(option -> option.rank)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .map(rank ->
                        listed.stream().filter(option -> option.rank == rank).toArray(Option<?>[]::new))
                .toArray(Option<?>[][]::new);
        Option<P>[] top = ranks.length == 0 ? options : ranks[0];
        intervals = new ScoreIntervals(top, bonus);
        topPlaces = listed.stream().mapToInt(Arrays.asList(top)::indexOf).toArray();
    }

    /** An option's place in the highest rank; -1 for one of another rank, and for null. */
    int topPlace(@Nullable Option<P> option) {
        return option == null ? -1 : topPlaces[option.index];
    }

    @Nullable
    Option<P> option(@Nullable String action) {
        for (Option<P> option : options) {
            if (option.action.name().equals(action)) {
                return option;
            }
        }
        return null;
    }

    /** Reports its mistakes. */
    void validate(Assembly<?> assembly) {
        if (options.length == 0) {
            assembly.error("a brain needs at least one action");
        }
        if (ranks.length > 1 && !ranked) {
            assembly.error("its actions differ in rank, which its picker ignores: use pick(Picker.byRank())");
        }
        Set<String> names = new HashSet<>();
        for (Option<?> option : options) {
            if (!names.add(option.action.name())) {
                assembly.error("two actions are named '" + option.action.name() + "': rename one of them");
            }
            if (option.weight == 0) {
                assembly.finding("'" + option.action.name() + "' has a weight of 0, so it is never chosen");
            }
        }
    }

    /** For {@link Assembly#settings}. */
    Object[] settings() {
        return new Object[] {
            ranked,
            band,
            bonus,
            pacing.interval(),
            pacing.events(),
            pacing.retry(),
            pacing.endsWithAction(),
            pacing.waitsForAction(),
            Arrays.stream(options).map(Option::settings).toArray()
        };
    }
}
