package dev.vigil.benchmarks;

import java.util.Map;
import java.util.TreeMap;

/**
 * A JMH benchmark method. Two with the same method and parameters are measured once, even in different workloads.
 *
 * @param label its row in the report
 * @param method the full name of the method
 * @param params a value for each {@code @Param} field that has more than one
 * @param stepwise see {@link #stepByStep}
 * @param once see {@link #inOneFork}
 */
public record Contestant(String label, String method, Map<String, String> params, boolean stepwise, boolean once) {
    /** The calls of a {@linkplain #stepByStep stepwise} contestant before any is timed. */
    public static final int WARM_STEPS = 900;

    /** The calls that are then timed, in a full fork. */
    public static final int TIMED_STEPS = 300;

    public static Contestant of(String label, Class<?> benchmark, String method) {
        return new Contestant(label, benchmark.getName() + "." + method, Map.of(), false, false);
    }

    /** This contestant with a {@code @Param} field set. */
    public Contestant with(String param, Object value) {
        Map<String, String> more = new TreeMap<>(params);
        more.put(param, value.toString());
        return new Contestant(label, method, more, stepwise, once);
    }

    /** This contestant run a fixed number of times, however long that takes, with each call timed alone. */
    public Contestant stepByStep() {
        return new Contestant(label, method, params, true, once);
    }

    /** For one that takes long to set up, and whose time is under no budget. */
    public Contestant inOneFork() {
        return new Contestant(label, method, params, stepwise, true);
    }

    String key() {
        return method + params;
    }
}
