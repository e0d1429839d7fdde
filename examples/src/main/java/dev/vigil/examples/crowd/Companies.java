package dev.vigil.examples.crowd;

import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Divides places into companies of neighbours, on a map of any shape, by cutting the longer side in two. */
final class Companies {
    private Companies() {}

    /** Each has about {@code size} places, and there are two at least if there are two places. The next is close by. */
    static List<List<Vec>> of(List<Vec> places, int size) {
        List<List<Vec>> companies = new ArrayList<>();
        int count = Math.min(places.size(), Math.max(2, Math.round((float) places.size() / size)));
        divide(new ArrayList<>(places), count, companies);
        return companies;
    }

    private static void divide(List<Vec> places, int count, List<List<Vec>> out) {
        if (count == 1) {
            out.add(List.copyOf(places));
            return;
        }
        ToDoubleFunction<Vec> across = place -> place.x;
        ToDoubleFunction<Vec> down = place -> place.y;
        places.sort(Comparator.comparingDouble(extent(places, across) > extent(places, down) ? across : down));
        int cut = (int) ((long) places.size() * (count / 2) / count);
        divide(places.subList(0, cut), count / 2, out);
        divide(places.subList(cut, places.size()), count - count / 2, out);
    }

    private static double extent(List<Vec> places, ToDoubleFunction<Vec> axis) {
        DoubleSummaryStatistics range = places.stream().mapToDouble(axis).summaryStatistics();
        return range.getMax() - range.getMin();
    }
}
