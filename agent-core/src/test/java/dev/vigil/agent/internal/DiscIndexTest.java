package dev.vigil.agent.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiscIndexTest {
    private final DiscIndex index = new DiscIndex();

    private List<Integer> search(double u, double v, double reach, double scale) {
        int count = index.search(u, v, reach, scale);
        return Arrays.stream(index.found(), 0, count).boxed().toList();
    }

    @Test
    void findsEveryDiscInReachExactlyOnce() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            double[][] discs = new double[1 + random.nextInt(150)][];
            index.clear();
            for (int i = 0; i < discs.length; i++) {
                double radius = random.nextInt(10) == 0 ? 0 : Math.scalb(random.nextDouble(), random.nextInt(10) - 5);
                discs[i] = new double[] {30 * random.nextGaussian(), 30 * random.nextGaussian(), radius};
                index.add(i, discs[i][0], discs[i][1], radius);
            }
            index.build(1 + random.nextInt(16));
            double u = 30 * random.nextGaussian();
            double v = 30 * random.nextGaussian();
            double reach = 10 * random.nextDouble();
            double scale = 1 + random.nextInt(3);

            List<Integer> inReach = IntStream.range(0, discs.length)
                    .filter(i -> Math.hypot(discs[i][0] - u, discs[i][1] - v) <= (reach + discs[i][2]) * scale)
                    .boxed()
                    .toList();
            assertThat(search(u, v, reach, scale)).doesNotHaveDuplicates().containsAll(inReach);
        }
    }

    @Test
    void aGiantWidensNobodyElsesSearch() {
        for (int row = 0; row < 50; row++) {
            for (int column = 0; column < 50; column++) {
                index.add(50 * row + column, 2 * column, 2 * row, 0.4);
            }
        }
        index.add(2500, 50, 70, 30);
        index.build(8);

        assertThat(search(50, 50, 0.4, 1)).containsExactlyInAnyOrder(50 * 25 + 25, 2500);
    }
}
