package dev.vigil.agent.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpatialIndexTest {
    private final SpatialIndex index = new SpatialIndex();

    private List<Integer> search(double minU, double minV, double maxU, double maxV) {
        List<Integer> found = new ArrayList<>();
        int spans = index.search(minU, minV, maxU, maxV);
        for (int span = 0; span < spans; span++) {
            for (int slot = index.spanStart(span); slot < index.spanEnd(span); slot++) {
                found.add(index.item(slot));
            }
        }
        return found;
    }

    @Test
    void findsEveryPointInTheBoxExactlyOnce() {
        Random random = new Random(1);
        double[] scales = {0, 1e-3, 1, 50, 3e7, 1e300};
        for (int trial = 0; trial < 400; trial++) {
            double[][] points = new double[1 + random.nextInt(200)][];
            double width = scales[random.nextInt(scales.length)];
            double height = scales[random.nextInt(scales.length)];
            index.clear();
            for (int i = 0; i < points.length; i++) {
                points[i] = new double[] {width * random.nextGaussian(), height * random.nextGaussian()};
                index.add(points[i][0], points[i][1]);
            }
            index.build(scales[random.nextInt(scales.length)]);
            for (int query = 0; query < 10; query++) {
                double[] low = points[random.nextInt(points.length)];
                double maxU = low[0] + width * random.nextInt(3) * random.nextDouble();
                double maxV = low[1] + height * random.nextInt(3) * random.nextDouble();
                List<Integer> found = search(low[0], low[1], maxU, maxV);
                for (int i = 0; i < points.length; i++) {
                    double[] at = points[i];
                    boolean inside = at[0] >= low[0] && at[0] <= maxU && at[1] >= low[1] && at[1] <= maxV;
                    assertThat(Collections.frequency(found, i)).isBetween(inside ? 1 : 0, 1);
                }
            }
        }
    }

    @Test
    void anEmptyIndexFindsNothingAndAnInfiniteBoxFindsEverything() {
        double far = Double.POSITIVE_INFINITY;
        index.build(1);
        assertThat(search(-far, -far, far, far)).isEmpty();
        index.add(-Double.MAX_VALUE, 0);
        index.add(Double.MAX_VALUE, 5);
        index.build(1);
        assertThat(search(-far, -far, far, far)).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void aSearchStaysSmallWhenClustersAreFarApart() {
        Random random = new Random(2);
        for (int i = 0; i < 10_000; i++) {
            index.add(i % 2 * 1e6 + 300 * random.nextDouble(), i % 2 * -3e7 + 300 * random.nextDouble());
        }
        index.build(10);
        assertThat(search(100, 100, 120, 120)).hasSizeBetween(10, 150);
    }
}
