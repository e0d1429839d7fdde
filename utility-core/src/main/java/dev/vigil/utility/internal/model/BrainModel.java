package dev.vigil.utility.internal.model;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Score;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A brain as its decisions need it: the actions, grouped by rank, and the tables over them. Immutable. */
public final class BrainModel<P> {
    public final String name;
    public final ActionOption<P>[] options;

    /** The options by rank, highest first. */
    public final ActionOption<P>[][] ranks;

    /** An entry for each distinct input of the considerations; null where it is not a gauge. */
    public final @Nullable GaugeInput<P>[] gauges;

    /** The share of the best score that a choice needs to take part in the draw; 1 for no draw. */
    public final double band;

    public final double bonus;
    public final DecisionTiming pacing;

    /** Of the highest rank. */
    public final ScoreIntervals intervals;

    private final boolean ranked;

    /** By option: its place in the highest rank, or -1. */
    private final int[] topPlaces;

    @SuppressWarnings("unchecked") // Arrays of a generic type.
    public BrainModel(
            String name,
            List<ActionOption<P>> listed,
            List<Score<?>> inputs,
            boolean ranked,
            double band,
            double bonus,
            DecisionTiming pacing) {
        this.name = name;
        this.ranked = ranked;
        this.band = band;
        this.bonus = bonus;
        this.pacing = pacing;
        options = (ActionOption<P>[]) listed.toArray(new ActionOption<?>[0]);
        gauges = (GaugeInput<P>[]) inputs.stream()
                .map(input -> input instanceof GaugeInput<?> gauge ? gauge : null)
                .toArray(GaugeInput<?>[]::new);
        ranks = (ActionOption<P>[][]) listed.stream()
                .map(option -> option.rank)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .map(rank ->
                        listed.stream().filter(option -> option.rank == rank).toArray(ActionOption<?>[]::new))
                .toArray(ActionOption<?>[][]::new);
        ActionOption<P>[] top = ranks.length == 0 ? options : ranks[0];
        intervals = new ScoreIntervals(top, bonus);
        topPlaces = listed.stream().mapToInt(Arrays.asList(top)::indexOf).toArray();
    }

    /** An option's place in the highest rank; -1 for one of another rank, and for null. */
    public int topPlace(@Nullable ActionOption<P> option) {
        return option == null ? -1 : topPlaces[option.index];
    }

    public @Nullable ActionOption<P> option(@Nullable String action) {
        for (ActionOption<P> option : options) {
            if (option.action.name().equals(action)) {
                return option;
            }
        }
        return null;
    }

    /** Reports its mistakes. */
    public void validate(Assembly<?> assembly) {
        if (options.length == 0) {
            assembly.error("a brain needs at least one action");
        }
        if (ranks.length > 1 && !ranked) {
            assembly.error("its actions differ in rank, which its picker ignores: use pick(Picker.byRank())");
        }
        Set<String> names = new HashSet<>();
        for (ActionOption<?> option : options) {
            if (!names.add(option.action.name())) {
                assembly.error("two actions are named '" + option.action.name() + "': rename one of them");
            }
            if (option.weight == 0) {
                assembly.finding("'" + option.action.name() + "' has a weight of 0, so it is never chosen");
            }
        }
    }

    /** For {@link Assembly#settings}. */
    public Object[] settings() {
        return new Object[] {
            ranked,
            band,
            bonus,
            pacing.interval(),
            pacing.events(),
            pacing.retry(),
            pacing.endsWithAction(),
            pacing.waitsForAction(),
            Arrays.stream(options).map(ActionOption::settings).toArray()
        };
    }
}
