package dev.vigil.benchmarks;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A figure worked out from scores, with a budget that {@code --check} holds and a goal to tune toward. With neither, it
 * is only reported.
 *
 * @param contestants whose scores {@code figure} is given, in order
 * @param budget NaN for none
 * @param goal NaN for none
 * @param metBefore see {@link #notYetMet}
 */
public record Target(
        String label,
        String unit,
        Sense sense,
        List<Contestant> contestants,
        ToDoubleFunction<List<Score>> figure,
        double budget,
        double goal,
        boolean metBefore) {

    /** Which side of a limit is good. */
    public enum Sense {
        AT_LEAST,
        AT_MOST
    }

    /** Any figure, such as a ratio of ratios, or a size that needs no contestant. */
    public static Target of(
            String label, String unit, Sense sense, ToDoubleFunction<List<Score>> figure, Contestant... contestants) {
        return new Target(label, unit, sense, List.of(contestants), figure, Double.NaN, Double.NaN, true);
    }

    /** How many times as fast as {@code other} the subject is: more is better. */
    public static Target speed(Contestant subject, Contestant other) {
        String label = "speed of " + subject.label() + " / " + other.label();
        return of(label, "x", Sense.AT_LEAST, s -> s.get(1).nanos() / s.get(0).nanos(), subject, other);
    }

    /** How many times as long as {@code other} the subject takes: less is better. */
    public static Target time(Contestant subject, Contestant other) {
        String label = "time of " + subject.label() + " / " + other.label();
        return of(label, "x", Sense.AT_MOST, s -> s.get(0).nanos() / s.get(1).nanos(), subject, other);
    }

    /** One large world against ten of a tenth the size, which do the same work and fill the cache alike. */
    public static Target growth(Contestant large, Contestant tenSmall) {
        return time(large, tenSmall).budget(1.5).goal(1.1);
    }

    /** The budget of 0 bytes. */
    public static Target noAllocation(Contestant subject) {
        return of(
                        "allocation of " + subject.label(),
                        " B",
                        Sense.AT_MOST,
                        s -> s.get(0).bytes(),
                        subject)
                .budget(0);
    }

    public Target budget(double limit) {
        return new Target(label, unit, sense, contestants, figure, limit, goal, metBefore);
    }

    public Target goal(double limit) {
        return new Target(label, unit, sense, contestants, figure, budget, limit, metBefore);
    }

    /**
     * For a budget in bytes that the library has never met. A miss is reported, and fails {@code --check}, but not
     * {@code --check-bytes}, which guards against regressions. Take the call away once the budget holds.
     */
    public Target notYetMet() {
        return new Target(label, unit, sense, contestants, figure, budget, goal, false);
    }

    /** Such a figure does not depend on how busy the machine is. */
    boolean isInBytes() {
        return unit.equals(" B");
    }

    boolean meets(double value, double limit) {
        return sense == Sense.AT_LEAST ? value >= limit : value <= limit;
    }
}
