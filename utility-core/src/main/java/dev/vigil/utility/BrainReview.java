package dev.vigil.utility;

import dev.vigil.agent.Assembly;
import java.util.HashSet;
import java.util.Set;

/** Looks for mistakes in a brain. */
final class BrainReview {
    private BrainReview() {}

    static void review(Brain<?> brain, Assembly<?> assembly) {
        if (brain.options.length == 0) {
            assembly.error("a brain needs at least one action");
        }
        if (brain.ranks.length > 1 && !brain.picker.ranked) {
            assembly.error("its actions differ in rank, which its picker ignores: use pick(Picker.byRank())");
        }
        Set<String> names = new HashSet<>();
        for (Option<?> option : brain.options) {
            if (!names.add(option.action.name())) {
                assembly.error("two actions are named '" + option.action.name() + "': rename one of them");
            }
            if (option.weight == 0) {
                assembly.finding("'" + option.action.name() + "' has a weight of 0, so it is never chosen");
            }
        }
    }
}
