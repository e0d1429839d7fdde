package dev.vigil.agent;

/** One quantity that a {@link Profiler} measures in each update: seconds, or a count of work. It is a live view. */
public final class Meter {
    private final String name;
    private double pending;
    private double last;
    private double max;
    private double total;
    private long updates;

    Meter(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** Its value in the last update. */
    public double last() {
        return last;
    }

    /** Its mean over the updates that were measured; 0 before the first. */
    public double mean() {
        return updates == 0 ? 0 : total / updates;
    }

    /** Its highest value in one update. */
    public double max() {
        return max;
    }

    void add(double amount) {
        pending += amount;
    }

    /** Ends an update, which is the {@code count}th to be measured. */
    void close(long count) {
        last = pending;
        max = Math.max(max, pending);
        total += pending;
        updates = count;
        pending = 0;
    }

    void reset() {
        last = 0;
        max = 0;
        total = 0;
        updates = 0;
    }
}
