package dev.vigil.perception.internal.hearing;

import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.MemoryStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The listeners, numbered in the order of their agents, and grouped by range so that a huge range costs the others
 * nothing.
 */
final class ListenerTable {
    static final int NONE = -1;

    /** The listeners whose ranges lie between the same two powers of two. */
    static final class Group {
        final IntList members = new IntList();
        int exponent;
        double longestRange;
        double lowestThreshold;
    }

    final List<Group> groups = new ArrayList<>();

    private final MemoryStore store;
    private int[] ofSlot = {};
    private int[] slots = {};
    private Hearing[] hearings = {};

    ListenerTable(MemoryStore store) {
        this.store = store;
    }

    int count() {
        return store.lists.ears.size;
    }

    int channel(int listener) {
        return store.lists.ears.items[listener];
    }

    int slot(int listener) {
        return slots[listener];
    }

    Hearing hearing(int listener) {
        return hearings[listener];
    }

    /** The listener in a slot if it is of this group, or else {@link #NONE}. */
    int at(int slot, Group group) {
        int listener = slot < ofSlot.length ? ofSlot[slot] : NONE;
        return listener == NONE || groups.size() == 1 || Math.getExponent(hearings[listener].range()) == group.exponent
                ? listener
                : NONE;
    }

    void rebuild() {
        if (slots.length < count()) {
            slots = new int[Capacity.forRows(count())];
            hearings = new Hearing[slots.length];
        }
        if (ofSlot.length < store.poses.limit() && count() > 0) {
            ofSlot = new int[Capacity.forRows(store.poses.limit())];
        }
        Arrays.fill(ofSlot, NONE);
        for (int i = 0; i < groups.size(); i++) {
            groups.get(i).members.clear();
        }
        for (int listener = 0; listener < count(); listener++) {
            slots[listener] = store.memories.slot(store.channels.owner(channel(listener)));
            hearings[listener] = (Hearing) store.channels.settings(channel(listener)).trait;
            ofSlot[slots[listener]] = listener;
            join(listener, hearings[listener]);
        }
        groups.removeIf(group -> group.members.size == 0);
    }

    private void join(int listener, Hearing hearing) {
        Group group = groupOf(Math.getExponent(hearing.range()));
        boolean first = group.members.size == 0;
        group.longestRange = first ? hearing.range() : Math.max(group.longestRange, hearing.range());
        double threshold = hearing.thresholdDecibels();
        group.lowestThreshold = first ? threshold : Math.min(group.lowestThreshold, threshold);
        group.members.add(listener);
    }

    private Group groupOf(int exponent) {
        for (int i = 0; i < groups.size(); i++) {
            if (groups.get(i).exponent == exponent) {
                return groups.get(i);
            }
        }
        Group group = new Group();
        group.exponent = exponent;
        groups.add(group);
        return group;
    }
}
