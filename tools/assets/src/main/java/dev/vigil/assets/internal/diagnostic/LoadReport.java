package dev.vigil.assets.internal.diagnostic;

import dev.vigil.agent.Condition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The problems of one load, and its account against the {@link FileLimits}. */
public final class LoadReport {
    /** Ends the whole load, once a limit is passed. */
    public static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final int CHARACTERS_PER_VALUE = 50;

    private final Map<String, Diagnostic> problems = new LinkedHashMap<>();
    private boolean failed;

    /** The values read from the files so far. */
    public int parsed;
    /** The values built so far. */
    public int spent;

    public int depth;
    /** The greatest depth reached. */
    public int deepest;

    /** Notes an error. The caller throws the result if it has no value to give. */
    public Abandoned error(FileLocation at, String message) {
        if (problems.size() >= FileLimits.PROBLEMS) {
            throw stop(at, "more than " + FileLimits.PROBLEMS + " problems: the rest are not listed");
        }
        add(new Diagnostic(at, message, true));
        return new Abandoned();
    }

    public void warning(FileLocation at, String message) {
        if (problems.size() < FileLimits.PROBLEMS) {
            add(new Diagnostic(at, message, false));
        }
    }

    public Stopped stop(FileLocation at, String message) {
        add(new Diagnostic(at, message, true));
        return new Stopped();
    }

    private void add(Diagnostic problem) {
        failed |= problem.isError();
        problems.putIfAbsent(problem.toString(), problem);
    }

    /** Accounts for so many values, which reach so many levels below the present one. */
    public void charge(FileLocation at, int values, int levels) {
        spent += values;
        deepest = Math.max(deepest, depth + levels);
        requireWithinLimits(at, spent, deepest);
    }

    /** A condition's name spells out its parts, so a long one counts as several values. */
    public void chargeFor(Condition<?> condition, FileLocation at) {
        charge(at, condition.name().length() / CHARACTERS_PER_VALUE, 0);
    }

    public void requireWithinLimits(FileLocation at, int values, int levels) {
        if (values > FileLimits.VALUES) {
            throw stop(
                    at,
                    "more than the limit of " + FileLimits.VALUES + " values, counting every use of a name or alias");
        }
        if (levels > FileLimits.NESTING) {
            throw stop(at, "nested deeper than the limit of " + FileLimits.NESTING + " levels");
        }
    }

    public boolean hasFailed() {
        return failed;
    }

    public List<Diagnostic> sorted() {
        List<Diagnostic> all = new ArrayList<>(problems.values());
        all.sort(Comparator.comparing((Diagnostic problem) -> problem.at().file())
                .thenComparingInt(problem -> problem.at().line())
                .thenComparingInt(problem -> problem.at().column()));
        return Collections.unmodifiableList(all);
    }
}
