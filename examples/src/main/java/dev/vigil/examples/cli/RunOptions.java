package dev.vigil.examples.cli;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of {@code run}. Numbers are taken as text, so that a refusal can give their range. */
final class RunOptions {
    static final int MAX_AGENTS = 100_000;
    static final int MAX_HZ = 10_000;
    static final int MAX_SECONDS = 1_000_000;
    /** Seconds are kept as decimals, so that the parts of a split run add up to exactly the whole. */
    static final int SECONDS_SCALE = 9;

    @Parameters(paramLabel = "EXAMPLE", description = "A name from vigil list.")
    String example = "";

    @Option(names = "--map", paramLabel = "FILE", description = "A Moving AI .map, in place of the example's own.")
    @Nullable
    Path map;

    @Option(names = "--agents", paramLabel = "N", description = "How many agents, from 1 to " + MAX_AGENTS + ".")
    private @Nullable String agents;

    @Option(names = "--seed", paramLabel = "N", description = "The source of every random choice (default: 1).")
    private String seed = "1";

    @Option(names = "--seconds", paramLabel = "S", description = "How much more to simulate (default: 60).")
    private String seconds = "60";

    @Option(names = "--hz", paramLabel = "N", description = "Updates a second, from 1 to " + MAX_HZ + " (default: 60).")
    private String hz = "60";

    @Option(names = "--events", paramLabel = "FILE", description = "Write what happens as JSON Lines.")
    @Nullable
    Path events;

    @Option(names = "--save", paramLabel = "FILE", description = "Write a snapshot at the end.")
    @Nullable
    Path save;

    @Option(
            names = "--load",
            paramLabel = "FILE",
            description = "Go on from a snapshot. Give the map, agents, seed and hz that it was saved with.")
    @Nullable
    Path load;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Record the run for the inspector. A name that ends in .html gets the page itself.")
    @Nullable
    Path record;

    @Option(
            names = "--brain",
            paramLabel = "FILE",
            description = "A behavior file, in place of the cast's Java behavior.")
    @Nullable
    Path brain;

    int agents(int byDefault) {
        return agents == null ? byDefault : (int) whole("--agents", agents, 1, MAX_AGENTS);
    }

    long seed() {
        return whole("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    int hz() {
        return (int) whole("--hz", hz, 1, MAX_HZ);
    }

    BigDecimal seconds() {
        if (seconds.matches("\\+?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?")) {
            BigDecimal value = new BigDecimal(seconds);
            if (value.compareTo(BigDecimal.valueOf(MAX_SECONDS)) <= 0) {
                return value.setScale(SECONDS_SCALE, RoundingMode.HALF_UP);
            }
        }
        throw new Refusal("--seconds must be a number from 0 to " + MAX_SECONDS + ", but is " + Refusal.quote(seconds));
    }

    private static long whole(String option, String text, long min, long max) {
        if (text.matches("[-+]?\\d+")) {
            BigInteger value = new BigInteger(text);
            if (value.bitLength() < Long.SIZE && value.longValue() >= min && value.longValue() <= max) {
                return value.longValue();
            }
        }
        throw new Refusal(
                option + " must be a whole number from " + min + " to " + max + ", but is " + Refusal.quote(text));
    }

    /** A run may save over the snapshot that it loaded. Any other sharing of a file would destroy something. */
    void requireSeparateFiles() {
        requireSeparate("--brain", brain, "--events", events);
        requireSeparate("--brain", brain, "--save", save);
        requireSeparate("--brain", brain, "--record", record);
        requireSeparate("--map", map, "--events", events);
        requireSeparate("--map", map, "--save", save);
        requireSeparate("--map", map, "--load", load);
        requireSeparate("--load", load, "--events", events);
        requireSeparate("--events", events, "--save", save);
        requireSeparate("--map", map, "--record", record);
        requireSeparate("--load", load, "--record", record);
        requireSeparate("--events", events, "--record", record);
        requireSeparate("--save", save, "--record", record);
    }

    private static void requireSeparate(String option, @Nullable Path file, String otherOption, @Nullable Path other) {
        if (file != null && other != null && OutputFile.collide(file, other)) {
            throw new Refusal(other, option + " and " + otherOption + " name the same file");
        }
    }
}
