package dev.vigil.testkit;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts what code allocates, to check that a warm update allocates nothing. It needs a HotSpot JVM. */
public final class Allocation {
    private Allocation() {}

    /**
     * The fewest bytes that the calling thread allocates in one run of {@code work}, out of up to five. It takes the
     * least because the JIT compiler now and then allocates on the thread whose code it compiles.
     */
    public static long bytes(Runnable work) {
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 5 && least > 0; run++) {
            least = Math.min(least, once(work));
        }
        return least;
    }

    private static long once(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        threads.getCurrentThreadAllocatedBytes();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
