package dev.vigil.agent.internal.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellGridTest {
    private final CellGrid index = new CellGrid(4);
    private final SlotList members = new SlotList();
    private final double[] places = new double[20_000];

    private void add(double u, double v) {
        places[2 * members.size()] = u;
        places[2 * members.size() + 1] = v;
        members.add(members.size());
    }

    private List<Integer> search(double minU, double minV, double maxU, double maxV) {
        List<Integer> found = new ArrayList<>();
        int spans = index.search(minU, minV, maxU, maxV);
        for (int span = 0; span < spans; span++) {
            for (int slot = index.spanStart(span); slot < index.spanEnd(span); slot++) {
                found.add(index.slotAt(slot));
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
            members.clear();
            for (int i = 0; i < points.length; i++) {
                points[i] = new double[] {width * random.nextGaussian(), height * random.nextGaussian()};
                add(points[i][0], points[i][1]);
            }
            index.build(members, places, scales[random.nextInt(scales.length)]);
            for (int query = 0; query < 10; query++) {
                double[] low = points[random.nextInt(points.length)];
                double maxU = low[0] + width * random.nextInt(3) * random.nextDouble();
                double maxV = low[1] + height * random.nextInt(3) * random.nextDouble();
                double radius = Math.max(maxU - low[0], maxV - low[1]);
                SlotList near = new SlotList();
                index.find(low[0], low[1], radius, radius, near);
                List<Integer> inCircle =
                        IntStream.range(0, near.size()).mapToObj(near::get).toList();
                List<Integer> found = search(low[0], low[1], maxU, maxV);
                for (int i = 0; i < points.length; i++) {
                    double[] at = points[i];
                    boolean inside = at[0] >= low[0] && at[0] <= maxU && at[1] >= low[1] && at[1] <= maxV;
                    assertThat(Collections.frequency(found, i)).isBetween(inside ? 1 : 0, 1);
                    boolean within = Math.hypot(at[0] - low[0], at[1] - low[1]) <= 0.999 * radius;
                    assertThat(Collections.frequency(inCircle, i)).isBetween(within ? 1 : 0, 1);
                }
            }
        }
    }

    @Test
    void anEmptyIndexFindsNothingAndAnInfiniteBoxFindsEverything() {
        double far = Double.POSITIVE_INFINITY;
        index.build(members, places, 1);
        assertThat(search(-far, -far, far, far)).isEmpty();
        add(-Double.MAX_VALUE, 0);
        add(Double.MAX_VALUE, 5);
        index.build(members, places, 1);
        assertThat(search(-far, -far, far, far)).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void aSearchStaysSmallWhenClustersAreFarApart() {
        Random random = new Random(2);
        for (int i = 0; i < 10_000; i++) {
            add(i % 2 * 1e6 + 300 * random.nextDouble(), i % 2 * -3e7 + 300 * random.nextDouble());
        }
        index.build(members, places, 10);
        assertThat(search(100, 100, 120, 120)).hasSizeBetween(10, 150);
    }
}
