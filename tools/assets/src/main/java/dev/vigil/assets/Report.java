package dev.vigil.assets;

import dev.vigil.agent.Condition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The problems of one load, and its account against the {@link Limits}. */
final class Report {
    /** Ends the whole load, once a limit is passed. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final int CHARACTERS_PER_VALUE = 50;

    private final Map<String, Problem> problems = new LinkedHashMap<>();
    private boolean failed;

    /** The values read from the files so far. */
    int parsed;
    /** The values built so far. */
    int spent;

    int depth;
    /** The greatest depth reached. */
    int deepest;

    /** Notes an error. The caller throws the result if it has no value to give. */
    Abandoned error(Location at, String message) {
        if (problems.size() >= Limits.PROBLEMS) {
            throw stop(at, "more than " + Limits.PROBLEMS + " problems: the rest are not listed");
        }
        add(new Problem(at, message, true));
        return new Abandoned();
    }

    void warning(Location at, String message) {
        if (problems.size() < Limits.PROBLEMS) {
            add(new Problem(at, message, false));
        }
    }

    Stopped stop(Location at, String message) {
        add(new Problem(at, message, true));
        return new Stopped();
    }

    private void add(Problem problem) {
        failed |= problem.isError();
        problems.putIfAbsent(problem.toString(), problem);
    }

    /** Accounts for so many values, which reach so many levels below the present one. */
    void charge(Location at, int values, int levels) {
        spent += values;
        deepest = Math.max(deepest, depth + levels);
        requireWithinLimits(at, spent, deepest);
    }

    /** A condition's name spells out its parts, so a long one counts as several values. */
    void chargeFor(Condition<?> condition, Location at) {
        charge(at, condition.name().length() / CHARACTERS_PER_VALUE, 0);
    }

    void requireWithinLimits(Location at, int values, int levels) {
        if (values > Limits.VALUES) {
            throw stop(
                    at, "more than the limit of " + Limits.VALUES + " values, counting every use of a name or alias");
        }
        if (levels > Limits.NESTING) {
            throw stop(at, "nested deeper than the limit of " + Limits.NESTING + " levels");
        }
    }

    boolean hasFailed() {
        return failed;
    }

    List<Problem> sorted() {
        List<Problem> all = new ArrayList<>(problems.values());
        all.sort(Comparator.comparing(Problem::file)
                .thenComparingInt(Problem::line)
                .thenComparingInt(Problem::column));
        return Collections.unmodifiableList(all);
    }
}
