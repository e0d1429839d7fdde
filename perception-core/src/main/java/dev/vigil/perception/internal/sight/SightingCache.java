package dev.vigil.perception.internal.sight;

import dev.vigil.agent.Vec;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import java.util.Arrays;

/** Lets all who see a target alike in one update share one percept. */
final class SightingCache {
    private final MemoryStore store;
    private final PerceptPool percepts;
    private final IntList cached = new IntList();
    private final Percept sighting = new Percept();
    private final Vec scratch = new Vec();
    private int[] ofTarget = {};

    SightingCache(MemoryStore store) {
        this.store = store;
        percepts = store.percepts;
    }

    /**
     * The target where it is now. Hold it to keep it beyond the next call.
     *
     * @param earlier the sighting from which to work out the velocity, or {@link PerceptPool#NONE}
     */
    int sighting(int target, int earlier) {
        long now = store.now();
        sighting.set(store.poses.position(store.targets.slot(target), scratch), now, 1, null);
        if (earlier != PerceptPool.NONE && percepts.time(earlier) < now) {
            sighting.deriveVelocity(percepts.position(earlier, scratch), percepts.time(earlier));
        }
        if (target >= ofTarget.length) {
            ofTarget = Arrays.copyOf(ofTarget, store.targets.capacity());
        }
        int known = ofTarget[target];
        if (known == PerceptPool.NONE) {
            cached.add(target);
        } else if (percepts.isLike(known, sighting)) {
            return known;
        }
        percepts.release(known);
        ofTarget[target] = percepts.add(sighting);
        return ofTarget[target];
    }

    void endUpdate() {
        while (cached.size > 0) {
            int target = cached.removeLast();
            percepts.release(ofTarget[target]);
            ofTarget[target] = PerceptPool.NONE;
        }
    }
}
