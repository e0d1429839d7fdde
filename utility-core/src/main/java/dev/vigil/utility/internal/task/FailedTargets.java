package dev.vigil.utility.internal.task;

import dev.vigil.agent.Slot;
import dev.vigil.agent.Slots;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.SavedList;
import dev.vigil.agent.internal.spi.SavedSlots;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The targets with which an agent's actions have failed. Those of one action are passed over until the same time, which
 * each further failure puts off, so that bad targets cannot take turns while a good one waits.
 */
final class FailedTargets {
    /** For all actions together. It ends a think in which ever new candidates fail at once. */
    private static final int CAPACITY = 256;

    /** Part of a saved brain's structure, so it must not change. */
    private static final int SLOTS = 8;

    private static final int FREE = 0;

    private final TaskContext<?> context;
    /** By action. */
    private final Slot.OfLong[] ends;

    private final Entry[] entries = new Entry[SLOTS];

    /** The owner is an action's index plus 1. */
    private record Entry(Slot.OfInt owner, Slot.OfObject<Object> target) {}

    FailedTargets(int actions, Slots slots, TaskContext<?> context) {
        this.context = context;
        ends = new Slot.OfLong[actions];
        Arrays.setAll(ends, i -> slots.longSlot());
        Arrays.setAll(entries, i -> new Entry(slots.intSlot(), slots.objectSlot(Object.class)));
    }

    /** The tick from which the action may try them again; 0 if it has none. */
    long end(int action) {
        return ends[action].get(context);
    }

    boolean lists(int action, Object target) {
        for (Entry entry : entries) {
            if (entry.owner.get(context) == action + 1 && target.equals(entry.target.get(context))) {
                return true;
            }
        }
        SavedList more = overflow();
        return more != null && more.contains(action + 1, target);
    }

    /** Bars a target, and the action's others with it, until a tick. Returns false if there is no room. */
    boolean add(int action, @Nullable Object target, long end) {
        boolean added = addToSlots(action, target) || addToOverflow(action, target);
        if (added) {
            ends[action].set(context, end);
        }
        return added;
    }

    private boolean addToSlots(int action, @Nullable Object target) {
        for (int i = 0, count = overflow() == null ? SLOTS : SLOTS - 1; i < count; i++) {
            Entry entry = entries[i];
            int owner = entry.owner.get(context) - 1;
            if (entry.owner.get(context) == FREE || (owner != action && !inForce(owner))) {
                entry.owner.set(context, action + 1);
                entry.target.set(context, target);
                return true;
            }
        }
        return false;
    }

    private boolean addToOverflow(int action, @Nullable Object target) {
        SavedList more = overflow();
        if (more == null) {
            Entry last = entries[SLOTS - 1];
            more = new SavedList();
            more.add(last.owner.get(context), last.target.get(context));
            last.owner.set(context, FREE);
            last.target.set(context, more);
        }
        for (int other = 0; isFull(more) && other < ends.length; other++) {
            if (other != action && !inForce(other)) {
                more.removeAll(other + 1);
            }
        }
        if (isFull(more)) {
            return false;
        }
        more.add(action + 1, target);
        return true;
    }

    private static boolean isFull(SavedList overflow) {
        return SLOTS - 1 + overflow.size() >= CAPACITY;
    }

    /** Once an agent has run out of slots, the last one holds a list for good. */
    private @Nullable SavedList overflow() {
        return entries[SLOTS - 1].target.get(context) instanceof SavedList list ? list : null;
    }

    /** Called as an action starts: if its targets have served their time, they begin with a clean record. */
    void pardon(int action) {
        if (end(action) == 0 || inForce(action)) {
            return;
        }
        ends[action].set(context, 0);
        for (Entry entry : entries) {
            if (entry.owner.get(context) == action + 1) {
                entry.owner.set(context, FREE);
                entry.target.set(context, null);
            }
        }
        SavedList more = overflow();
        if (more != null) {
            more.removeAll(action + 1);
        }
    }

    boolean accepts(SavedSlots saved) {
        return Arrays.stream(entries)
                .mapToInt(entry -> saved.get(entry.owner))
                .allMatch(owner -> owner >= FREE && owner <= ends.length);
    }

    private boolean inForce(int action) {
        return end(action) > context.world().exactTime();
    }
}
