package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.spec.AbilitySpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the sweeps of one update have found. It is carried out in order of time, so that of two blows in one frame the
 * earlier can interrupt the later, as it would at any other frame rate.
 */
public final class HitQueue {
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
        int window;
        long attack;
        /** The use that it depends on; null for a projectile that has left. */
        @Nullable
        AbilityInstance use;

        @Nullable
        ProjectileState shot;
        /** The victim, or for an opening the target. */
        @Nullable
        AiActor other;

        final Vec point = new Vec();
        final Vec direction = new Vec();
        private int order;

        AiActor attacker() {
            return use != null ? use.user() : Objects.requireNonNull(shot).shooter;
        }

        AbilitySpec ability() {
            return use != null ? use.ability : Objects.requireNonNull(shot).ability;
        }

        private boolean precedes(Item next) {
            if (time != next.time) {
                return time < next.time;
            }
            return kind != next.kind ? kind.compareTo(next.kind) < 0 : order < next.order;
        }
    }

    // The first `size` are a binary heap, which unlike the JDK's sorts needs no memory. The rest are spare.
    private final ArrayList<Item> items = new ArrayList<>();
    private int size;

    Item add(Kind kind, long time, AbilityInstance use, int window) {
        Item item = add(kind, time, window, use.windows[window].attack);
        item.use = use;
        return item;
    }

    Item add(Kind kind, long time, ProjectileState shot) {
        Item item = add(kind, time, shot.window, shot.attack);
        item.shot = shot;
        return item;
    }

    private Item add(Kind kind, long time, int window, long attack) {
        // A busy update may have twice the items of the busiest so far.
        for (int more = size == items.size() ? size + 16 : 0; more > 0; more--) {
            items.add(new Item());
        }
        Item item = items.get(size);
        item.kind = kind;
        item.time = time;
        item.order = size;
        item.window = window;
        item.attack = attack;
        item.use = null;
        item.shot = null;
        item.other = null;
        for (int at = size++; at > 0 && item.precedes(items.get((at - 1) / 2)); at = (at - 1) / 2) {
            Collections.swap(items, at, (at - 1) / 2);
        }
        return item;
    }

    /** Takes out the earliest item, which stays valid until the next is added; null if there is none. */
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

    public void clear() {
        size = 0;
    }

    /** Lets go of the spare items, and of the actors that they last named. */
    public void compact() {
        size = 0;
        items.clear();
        items.trimToSize();
    }
}
