package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.store.CheckedReads;
import dev.vigil.combat.internal.store.Recycler;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** When fighters may use their abilities again. A fighter has an entry only while that ability cools down. */
public final class Cooldowns {
    static final class Entry {
        private @Nullable AbilitySpec ability;
        private long readyAt;
        private @Nullable Entry next;
    }

    private final Recycler<Entry> spare = new Recycler<>(Entry::new);

    /** A time that is not after the present one, if the ability is ready. */
    public long readyAt(FighterState fighter, AbilitySpec ability) {
        for (Entry entry = fighter.cooldowns; entry != null; entry = entry.next) {
            if (entry.ability == ability) {
                return entry.readyAt;
            }
        }
        return 0;
    }

    void start(FighterState fighter, AbilitySpec ability, long now) {
        if (ability.cooldown > 0) {
            expire(fighter, now);
            append(fighter, spare.take(), ability, Ticks.after(now, ability.cooldown));
        }
    }

    private static void append(FighterState fighter, Entry entry, AbilitySpec ability, long readyAt) {
        entry.ability = ability;
        entry.readyAt = readyAt;
        entry.next = null;
        Entry last = fighter.cooldowns;
        while (last != null && last.next != null) {
            last = last.next;
        }
        if (last == null) {
            fighter.cooldowns = entry;
        } else {
            last.next = entry;
        }
    }

    /** Drops the cooldowns that are over, and returns when the next one is. */
    public long expire(FighterState fighter, long now) {
        long soonest = Ticks.NEVER;
        Entry kept = null;
        for (Entry entry = fighter.cooldowns; entry != null; entry = entry.next) {
            if (entry.readyAt > now) {
                soonest = Math.min(soonest, entry.readyAt);
                kept = entry;
                continue;
            }
            if (kept == null) {
                fighter.cooldowns = entry.next;
            } else {
                kept.next = entry.next;
            }
            spare.giveBack(entry);
        }
        return soonest;
    }

    public void compact() {
        spare.clear();
    }

    static void save(FighterState fighter, SnapshotWriter out, SpecWriter specs) {
        int count = 0;
        for (Entry entry = fighter.cooldowns; entry != null; entry = entry.next) {
            count++;
        }
        out.writeInt(count);
        for (Entry entry = fighter.cooldowns; entry != null; entry = entry.next) {
            specs.abilities.write(Objects.requireNonNull(entry.ability));
            out.writeLong(entry.readyAt);
        }
    }

    static void load(FighterState fighter, SnapshotReader in, SpecReader specs) {
        for (int count = in.readCount(); count > 0; count--) {
            append(fighter, new Entry(), specs.abilities.read(), CheckedReads.time(in));
        }
    }
}
