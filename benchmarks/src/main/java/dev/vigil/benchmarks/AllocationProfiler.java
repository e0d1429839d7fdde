package dev.vigil.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Bytes for each operation, on the benchmark's threads. JMH itself allocates a little there in every iteration, which
 * for a slow operation would read as a leak, so an iteration that allocates no more than that counts as 0.
 */
public final class AllocationProfiler implements InternalProfiler {
    static final String LABEL = "allocation";
    private static final long HARNESS_BYTES = 1024;

    private long before;

    public AllocationProfiler() {}

    @Override
    public String getDescription() {
        return "Bytes allocated by the benchmark's threads";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        before = allocatedByWorkers();
    }

    @Override
    public Collection<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        long bytes = allocatedByWorkers() - before;
        double each = bytes <= HARNESS_BYTES
                ? 0
                : (double) bytes / result.getMetadata().getAllOps();
        return List.of(new ScalarResult(LABEL, each, "B/op", AggregationPolicy.AVG));
    }

    private static long allocatedByWorkers() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long total = 0;
        for (var thread : threads.getThreadInfo(threads.getAllThreadIds())) {
            if (thread != null && thread.getThreadName().contains("jmh-worker")) {
                total += threads.getThreadAllocatedBytes(thread.getThreadId());
            }
        }
        if (total < 0) {
            throw new IllegalStateException("this JVM does not count allocated bytes");
        }
        return total;
    }
}
