package dev.vigil.agent.internal.util;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Checks of arguments. Each returns its value, or throws an error that names the setting. */
public final class Require {
    private Require() {}

    public static double finite(String setting, double value) {
        return check(Double.isFinite(value), setting, "finite", value);
    }

    public static double positive(String setting, double value) {
        return check(value > 0 && Double.isFinite(value), setting, "positive and finite", value);
    }

    public static double notNegative(String setting, double value) {
        return check(value >= 0 && Double.isFinite(value), setting, "finite and not negative", value);
    }

    /** Both limits are inclusive. */
    public static double between(String setting, double value, double min, double max) {
        if (value >= min && value <= max) {
            return value;
        }
        return check(false, setting, "from " + limit(min) + " to " + limit(max), value);
    }

    /** A small one is not rounded, so that 0.001 does not read as 0. */
    private static String limit(double value) {
        return Math.abs(value) < 0.01
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Text.number(value);
    }

    public static int atLeast(String setting, int value, int min) {
        if (value < min) {
            throw new IllegalArgumentException(setting + " must be at least " + min + ", but is " + value);
        }
        return value;
    }

    public static String name(String setting, String value) {
        if (notNull(setting, value).trim().isEmpty()) {
            throw new IllegalArgumentException(setting + " must not be blank");
        }
        return value;
    }

    public static <T> T notNull(String setting, @Nullable T value) {
        if (value == null) {
            throw new NullPointerException(setting + " must not be null");
        }
        return value;
    }

    public static AiActor inWorld(String setting, AiActor actor, AiWorld world) {
        if (notNull(setting, actor).world() != world) {
            throw new IllegalArgumentException(actor + " is of another world");
        }
        return actor;
    }

    private static double check(boolean valid, String setting, String rule, double value) {
        if (!valid) {
            throw new IllegalArgumentException(setting + " must be " + rule + ", but is " + value);
        }
        return value;
    }
}
