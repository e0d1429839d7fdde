package dev.vigil.perception.internal.memory;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.internal.list.Columns;
import dev.vigil.perception.internal.list.IntList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the actors that perception has to do with. A pose's slot would not serve, since it is reused as soon as its actor
 * has gone, and memories name a removed actor until the senses next run.
 */
public final class TargetTable {
    /** Stands for the source of a stimulus that has none. */
    public static final int NOBODY = 0;

    public static final int NONE = -1;

    /** The order of every result: by actor id, with {@link #NOBODY} first. */
    public final IntList.Order byId = this::precedes;

    private final PoseTable poses;
    private final IntList free = new IntList();
    private final IntList removed = new IntList();

    /** For look-ups only, so its order does not show. */
    private final IdentityHashMap<AiActor, Integer> ofRemoved = new IdentityHashMap<>();

    private @Nullable AiActor[] actors = new AiActor[1];
    private long[] ids = {Long.MIN_VALUE};
    private int[] slots = {PoseTable.NONE};
    private int[] ofSlot = {};
    private int limit = 1;

    TargetTable(PoseTable poses) {
        this.poses = poses;
    }

    /** Every number is below this. */
    public int limit() {
        return limit;
    }

    public @Nullable AiActor actor(int target) {
        return actors[target];
    }

    /** {@link PoseTable#NONE} once the actor has left the world. */
    public int slot(int target) {
        return slots[target];
    }

    long id(int target) {
        return ids[target];
    }

    public boolean isRemoved(int target) {
        return target != NOBODY && (slots[target] == PoseTable.NONE || poses.isRemoved(slots[target]));
    }

    public boolean precedes(int target, int other) {
        return ids[target] < ids[other] || (ids[target] == ids[other] && target < other);
    }

    /** {@link #NONE} if it has no number, and so is in no memory. */
    public int find(AiActor actor) {
        int slot = poses.slotOf(actor);
        if (slot == PoseTable.NONE) {
            return ofRemoved.getOrDefault(actor, NONE);
        }
        int target = slot < ofSlot.length ? ofSlot[slot] : NONE;
        // An actor of another world has a slot there.
        return target != NONE && actors[target] == actor ? target : NONE;
    }

    /** As {@link #find}, but {@link #NONE} for an actor that has been removed. */
    public int findPresent(AiActor actor) {
        return actor.isRemoved() ? NONE : find(actor);
    }

    /** As {@link #findPresent}, for the actor in a slot. */
    public int findAt(int slot) {
        return slot < ofSlot.length && !poses.isRemoved(slot) ? ofSlot[slot] : NONE;
    }

    /** The number of the actor in a slot, which gets one if it has none. */
    public int ofSlot(int slot) {
        return slot < ofSlot.length && ofSlot[slot] != NONE ? ofSlot[slot] : enlist(slot);
    }

    private int enlist(int slot) {
        if (slot >= ofSlot.length) {
            ofSlot = Columns.grown(ofSlot, Capacity.forRows(poses.limit()), NONE);
        }
        ofSlot[slot] = add(poses.actor(slot), slot);
        return ofSlot[slot];
    }

    /** An actor that was removed just before a save gets a number too, so that the next update reports its loss. */
    public int obtain(@Nullable AiActor actor) {
        if (actor == null) {
            return NOBODY;
        }
        int slot = poses.slotOf(actor);
        if (slot != PoseTable.NONE) {
            return ofSlot(slot);
        }
        if (!ofRemoved.containsKey(actor)) {
            noteRemoved(actor, add(actor, PoseTable.NONE));
        }
        return find(actor);
    }

    private int add(AiActor actor, int slot) {
        int target = free.size > 0 ? free.removeLast() : limit++;
        if (target == actors.length) {
            // Room for all, so that those who are first perceived later allocate nothing.
            int capacity = Math.max(poses.limit() + 1, Capacity.forRows(limit));
            actors = Arrays.copyOf(actors, capacity);
            ids = Arrays.copyOf(ids, capacity);
            slots = Arrays.copyOf(slots, capacity);
        }
        actors[target] = actor;
        ids[target] = actor.id();
        slots[target] = slot;
        return target;
    }

    /** How many numbers it has room for: the size for a table that is indexed by them. */
    public int capacity() {
        return actors.length;
    }

    /** Its number stays taken until {@link #freeRemoved}. */
    public void actorRemoved(AiActor actor) {
        int target = find(actor);
        if (target != NONE) {
            ofSlot[slots[target]] = NONE;
            slots[target] = PoseTable.NONE;
            noteRemoved(actor, target);
        }
    }

    private void noteRemoved(AiActor actor, int target) {
        removed.add(target);
        ofRemoved.put(actor, target);
    }

    /** The actors that have left the world, and that memories may still name. */
    public IntList removed() {
        return removed;
    }

    public void freeRemoved() {
        while (removed.size > 0) {
            int target = removed.removeLast();
            ofRemoved.remove(actors[target]);
            actors[target] = null;
            free.add(target);
        }
    }

    void clear() {
        Arrays.fill(actors, null);
        Arrays.fill(ofSlot, NONE);
        ofRemoved.clear();
        removed.clear();
        free.clear();
        limit = 1;
    }
}
