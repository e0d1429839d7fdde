package dev.vigil.agent.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void aNumberIsRoundedAsItsExactDecimalValueIs() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double value = i % 2 == 0 ? (i - 10_000) / 400.0 : random.nextGaussian() * Math.pow(10, i % 15 - 3);
            BigDecimal exact = new BigDecimal(value).setScale(2, RoundingMode.HALF_UP);
            assertThat(Text.number(value)).isEqualTo(exact.stripTrailingZeros().toPlainString());
        }
        assertThat(Text.number(Double.NaN)).isEqualTo("NaN");
    }
}
