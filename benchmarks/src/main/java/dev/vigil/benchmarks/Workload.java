package dev.vigil.benchmarks;

import java.util.List;

/**
 * One table of the report.
 *
 * @param name what the command line calls it
 * @param summary the work, and what one operation is
 * @param contestants the rows to time, including any that a target only compares with
 */
public record Workload(String name, String summary, List<Contestant> contestants, List<Target> targets) {
    public Workload {
        for (Target target : targets) {
            if (!contestants.containsAll(target.contestants())) {
                throw new IllegalArgumentException(name + " does not run all that '" + target.label() + "' needs");
            }
        }
    }
}
