package dev.vigil.benchmarks.bt;

import dev.vigil.agent.ExitReason;

/** The game's own object, in Vigil's runs. */
final class Pawn {
    long checksum;

    Pawn(long checksum) {
        this.checksum = checksum;
    }

    /** Starts a leaf, and returns its length in ticks. */
    int begin(boolean idle) {
        checksum = Rules.entered(checksum);
        return Rules.ticks(checksum, idle);
    }

    void work(int kind) {
        checksum = Rules.worked(checksum, kind);
    }

    void end(ExitReason reason) {
        if (reason == ExitReason.ABORTED) {
            checksum = Rules.aborted(checksum);
        }
    }
}
