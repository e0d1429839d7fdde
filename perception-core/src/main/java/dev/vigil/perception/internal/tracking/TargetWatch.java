package dev.vigil.perception.internal.tracking;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.internal.spi.Sleeper;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Sense;
import org.jspecify.annotations.Nullable;

/**
 * The link from a memory to one running {@link Tracker}. It wakes the task directly, since sense events may be merged, and
 * keeps the target's last percept, which the memory may have dropped by the time the agent thinks.
 */
final class TargetWatch {
    /** Tells apart the watches of one memory. */
    final int number;

    @Nullable
    TargetWatch next;

    @Nullable
    AiActor target;

    /** The newest percept of the target that memory has dropped, as a number in the {@link PerceptPool}. */
    int dropped;

    /** Why the last of the tracked senses let go of the target. */
    String reason = "";

    /** Until this time, a target that the game chose is not given up for an attacker. */
    long chosenUntil;

    // Both are null while the watch is unused.
    @Nullable
    TrackingSettings owner;

    @Nullable
    Sleeper task;

    TargetWatch(int number) {
        this.number = number;
    }

    void wake(Agent<?> agent) {
        if (task != null) {
            task.wake(agent);
        }
    }

    boolean keepsClue() {
        return owner != null && owner.clueKey() != null;
    }

    /** Whether a sense's gain may change its clue or its target. */
    boolean heedsGain(Sense sense, @Nullable AiActor actor) {
        if (keepsClue() && sense.equals(Hearing.SENSE)) {
            return true;
        }
        return owner != null
                && actor != null
                && (target == null || (actor != target && sense.equals(DamageSense.SENSE)))
                && owner.candidates().counts(sense);
    }
}
