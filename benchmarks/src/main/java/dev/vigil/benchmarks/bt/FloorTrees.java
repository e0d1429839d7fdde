package dev.vigil.benchmarks.bt;

import java.util.Arrays;

/** The tree by hand, over flat arrays, with a bit for each guard. */
final class FloorTrees extends Contender {
    private static final byte FINISHED = -1;

    private final int[] holding;
    private final byte[] branches;
    private final byte[] leaves;
    private final int[] left;
    private final long[] checksums;

    FloorTrees(Rules rules) {
        super(rules);
        holding = new int[rules.agents()];
        branches = new byte[rules.agents()];
        leaves = new byte[rules.agents()];
        left = new int[rules.agents()];
        checksums = new long[rules.agents()];
        Arrays.fill(holding, 1 << Rules.GUARDS);
        Arrays.fill(branches, FINISHED);
        Arrays.setAll(checksums, i -> i);
    }

    @Override
    void setFact(int agent, int fact, int value) {
        holding[agent] = (holding[agent] & ~(1 << fact)) | (value == 0 ? 1 << fact : 0);
    }

    @Override
    void think() {
        boolean idle = rules.idle();
        for (int i = 0; i < checksums.length; i++) {
            int branch = Integer.numberOfTrailingZeros(holding[i]);
            long checksum = checksums[i];
            if (branch != branches[i]) {
                checksum = Rules.entered(branches[i] == FINISHED ? checksum : Rules.aborted(checksum));
                left[i] = Rules.ticks(checksum, idle);
                branches[i] = (byte) branch;
                leaves[i] = 0;
            }
            checksum = idle ? checksum : Rules.worked(checksum, Rules.kind(branch, leaves[i]));
            if (--left[i] == 0) {
                if (++leaves[i] == Rules.leavesIn(branch)) {
                    branches[i] = FINISHED;
                } else {
                    checksum = Rules.entered(checksum);
                    left[i] = Rules.ticks(checksum, idle) - 1;
                    checksum = idle ? checksum : Rules.worked(checksum, Rules.kind(branch, leaves[i]));
                }
            }
            checksums[i] = checksum;
        }
    }

    @Override
    long checksum(int agent) {
        return checksums[agent];
    }
}
