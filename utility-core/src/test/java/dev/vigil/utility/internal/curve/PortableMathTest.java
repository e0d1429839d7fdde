package dev.vigil.utility.internal.curve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PortableMathTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void expKeepsItsErrorBound() {
        double worst = 0;
        for (int i = 0; i < 200_000; i++) {
            double x = random.nextDouble(-1, 1) * (i % 2 == 0 ? 700 : 10);
            worst = Math.max(worst, Math.abs(PortableMath.exp(x) / StrictMath.exp(x) - 1));
        }
        assertThat(worst).isLessThan(1e-12);
    }

    @Test
    void logKeepsItsErrorBound() {
        double worst = 0;
        for (int i = 0; i < 200_000; i++) {
            double x = i % 2 == 0
                    ? random.nextDouble(0.01, 2)
                    : Double.longBitsToDouble(random.nextLong(1, Double.doubleToLongBits(Double.MAX_VALUE)));
            worst = Math.max(worst, Math.abs(PortableMath.log(x) / StrictMath.log(x) - 1));
        }
        assertThat(worst).isLessThan(1e-12);
    }

    @Test
    void theEndsAreExact() {
        assertThat(PortableMath.exp(0)).isEqualTo(1);
        assertThat(PortableMath.exp(Double.NEGATIVE_INFINITY)).isZero();
        assertThat(PortableMath.exp(701)).isInfinite();
        assertThat(PortableMath.log(1)).isZero();
        assertThat(PortableMath.log(0)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(PortableMath.log(Double.POSITIVE_INFINITY)).isEqualTo(Double.POSITIVE_INFINITY);
    }
}
