package dev.vigil.agent.internal.world;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.internal.util.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's actors, in order of creation and by id. */
final class ActorTable {
    static final Comparator<ActorHandle<?>> BY_CREATION = Comparator.comparingLong(ActorHandle::order);

    /** What a smaller cast leaves behind is not worth making again. */
    private static final int LARGE_CAST = 256;

    final List<ActorHandle<?>> inOrder = new ArrayList<>();
    final List<AiActor> view = Collections.unmodifiableList(inOrder);
    long nextId = 1;
    long created;
    private int peak;

    // Open addressing, because a map of boxed ids would allocate on each look-up and cost 56 bytes an actor.
    private @Nullable ActorHandle<?>[] byId = new ActorHandle<?>[16];

    long freshId() {
        while (find(nextId) != null) {
            nextId++;
        }
        return nextId++;
    }

    @Nullable
    ActorHandle<?> find(long id) {
        return byId[slotOf(id)];
    }

    void add(ActorHandle<?> actor) {
        if (4 * inOrder.size() >= 3 * byId.length) {
            @Nullable ActorHandle<?>[] old = byId;
            byId = new ActorHandle<?>[2 * old.length];
            for (ActorHandle<?> kept : old) {
                if (kept != null) {
                    byId[slotOf(kept.id())] = kept;
                }
            }
        }
        byId[slotOf(actor.id())] = actor;
        actor.takeSlot(created++);
        inOrder.add(actor);
        peak = Math.max(peak, inOrder.size());
    }

    /** True once each time that a large cast has fallen to a quarter. */
    boolean takeShrinkage() {
        if (peak < LARGE_CAST || inOrder.size() > peak / 4) {
            return false;
        }
        peak = inOrder.size();
        return true;
    }

    /** Frees the id at once. The actor stays in the list, which may be being read, until {@link #unlist}. */
    void freeId(ActorHandle<?> actor) {
        int slot = slotOf(actor.id());
        byId[slot] = null;
        while (true) {
            slot = (slot + 1) & (byId.length - 1);
            ActorHandle<?> displaced = byId[slot];
            if (displaced == null) {
                return;
            }
            byId[slot] = null;
            byId[slotOf(displaced.id())] = displaced;
        }
    }

    void unlist(ActorHandle<?> actor) {
        inOrder.remove(Collections.binarySearch(inOrder, actor, BY_CREATION));
    }

    void clear() {
        inOrder.clear();
        Arrays.fill(byId, null);
    }

    private int slotOf(long id) {
        int mask = byId.length - 1;
        int slot = (int) Hashing.mix(id) & mask;
        for (ActorHandle<?> actor = byId[slot]; actor != null && actor.id() != id; actor = byId[slot]) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
