package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the sweeps of one update have found. It is carried out in order of time, so that of two blows in one frame the
 * earlier can interrupt the later, as it would at any other frame rate.
 */
final class Agenda {
    /** At the same time, they happen in this order. */
    enum Kind {
        OPENING,
        CONTACT,
        STOP
    }

    /** Reused. */
    static final class Item {
        Kind kind = Kind.OPENING;
        long time;
        int order;
        AiActor attacker;
        Ability ability;
        int window;
        long attack;
        /** The number of the use that it depends on; 0 for a projectile that has left. */
        long use;

        @Nullable
        Flight projectile;
        /** The victim, or for an opening the target. */
        @Nullable
        AiActor other;

        final Vec point = new Vec();
        final Vec direction = new Vec();

        Item(AiActor attacker, Ability ability) {
            this.attacker = attacker;
            this.ability = ability;
        }

        private boolean precedes(Item next) {
            if (time != next.time) {
                return time < next.time;
            }
            return kind != next.kind ? kind.compareTo(next.kind) < 0 : order < next.order;
        }
    }

    // The first `size` are a binary heap, which unlike the JDK's sorts needs no memory. The rest are spare.
    private final List<Item> items = new ArrayList<>();
    private int size;

    Item add(Kind kind, long time, AiActor attacker, Ability ability, int window, long attack) {
        if (size == items.size()) {
            items.add(new Item(attacker, ability));
        }
        Item item = items.get(size);
        item.kind = kind;
        item.time = time;
        item.order = size;
        item.attacker = attacker;
        item.ability = ability;
        item.window = window;
        item.attack = attack;
        item.use = 0;
        item.projectile = null;
        item.other = null;
        for (int at = size++; at > 0 && item.precedes(items.get((at - 1) / 2)); at = (at - 1) / 2) {
            Collections.swap(items, at, (at - 1) / 2);
        }
        return item;
    }

    /** Takes out the earliest item, which stays valid until the next {@link #add}; null if there is none. */
    @Nullable
    Item next() {
        if (size == 0) {
            return null;
        }
        Collections.swap(items, 0, --size);
        for (int at = 0, child = 1; child < size; at = child, child = 2 * at + 1) {
            child += child + 1 < size && items.get(child + 1).precedes(items.get(child)) ? 1 : 0;
            if (!items.get(child).precedes(items.get(at))) {
                break;
            }
            Collections.swap(items, at, child);
        }
        return items.get(size);
    }

    void clear() {
        size = 0;
    }

    /** Lets go of the spare items, and of the actors that they last named. */
    void compact() {
        size = 0;
        items.clear();
    }
}
