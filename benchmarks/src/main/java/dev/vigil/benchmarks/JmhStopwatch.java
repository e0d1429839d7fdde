package dev.vigil.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH, and shows its output only if it fails. A full fork takes about 4 s, so five contestants take a minute. */
final class JmhStopwatch implements Stopwatch {
    @Override
    public Score fork(Contestant contestant, boolean quick) {
        TimeValue iteration = TimeValue.milliseconds(quick ? 200 : 400);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(contestant.method()) + "$")
                .mode(contestant.stepwise() ? Mode.SingleShotTime : Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                // Parallel GC has the cheapest write barrier; under G1 the peer would look slower than it can be.
                .jvmArgs("-XX:+UseParallelGC", "-Xms1g", "-Xmx1g")
                .warmupIterations(4)
                .warmupTime(iteration)
                .measurementIterations(5)
                .measurementTime(iteration)
                .addProfiler(AllocationProfiler.class)
                .shouldFailOnError(true);
        if (contestant.stepwise()) {
            options.warmupIterations(Contestant.WARM_STEPS).measurementIterations(quick ? 100 : Contestant.TIMED_STEPS);
        }
        contestant.params().forEach(options::param);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream sink = new PrintStream(log, true, StandardCharsets.UTF_8);
        try {
            Collection<IterationResult> iterations = new Runner(
                            options.build(), OutputFormatFactory.createFormatInstance(sink, VerboseMode.NORMAL))
                    .runSingle()
                    .getAggregatedResult()
                    .getIterationResults();
            ToDoubleFunction<IterationResult> nanos =
                    each -> each.getPrimaryResult().getScore();
            return new Score(
                    median(iterations, nanos),
                    median(iterations, JmhStopwatch::bytes),
                    contestant.stepwise() ? slowest(iterations, nanos) : Double.NaN);
        } catch (RunnerException e) {
            String cause = e.getMessage() == null ? e.toString() : e.getMessage();
            throw new IllegalStateException(
                    contestant.method() + " failed: " + cause + "\n" + log.toString(StandardCharsets.UTF_8), e);
        }
    }

    private static double bytes(IterationResult iteration) {
        var result = iteration.getSecondaryResults().get(AllocationProfiler.LABEL);
        return result == null ? Double.NaN : result.getScore();
    }

    /** The 99th percentile. */
    private static <T> double slowest(Collection<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).sorted().toArray()[(99 * items.size() + 99) / 100 - 1];
    }

    static <T> double median(Collection<T> items, ToDoubleFunction<T> value) {
        double[] sorted = items.stream().mapToDouble(value).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
