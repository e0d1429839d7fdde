package dev.vigil.benchmarks.bt;

/**
 * What the contestants share. The tree is a selector of eight guarded sequences of five leaves, then a sequence of two.
 * Guard b holds while the agent's fact b is 0, and aborts both ways.
 *
 * @param changesPercent the share of agents that get a fact changed before each update
 * @param idle whether leaves wait 1 to 3 seconds, instead of working for 2 to 9 ticks
 */
record Rules(int agents, int changesPercent, boolean idle) {
    static final int GUARDS = 8;
    static final int HZ = 60;

    static int leavesIn(int branch) {
        return branch < GUARDS ? 5 : 2;
    }

    /** Which of the four classes a leaf is of. */
    static int kind(int branch, int leaf) {
        return (branch + leaf) & 3;
    }

    static long entered(long checksum) {
        return checksum * 6364136223846793005L + 1442695040888963407L;
    }

    /** The tick on which a leaf that was entered with this checksum succeeds. */
    static int ticks(long checksum, boolean idle) {
        return idle ? HZ + 1 + (int) (((checksum >>> 32) * (2 * HZ + 1)) >>> 32) : 2 + (int) (checksum >>> 61);
    }

    static long worked(long checksum, int kind) {
        return checksum * 31 + kind;
    }

    static long aborted(long checksum) {
        return ~checksum;
    }
}
