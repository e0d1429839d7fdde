package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.internal.spec.EffectSpec;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.store.CheckedReads;
import dev.vigil.combat.internal.store.Recycler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The timed and periodic effects on fighters, each fighter's oldest first. It keeps them; it does not apply them. */
public final class ActiveEffects {
    /** One effect on one fighter. */
    public static final class Entry {
        public final EffectSpec effect;
        /** What a timed effect has changed, and must change back. */
        public final double[] made;

        public @Nullable AiActor source;
        public long nextPeriod;
        public long endsAt;
        private @Nullable Entry next;

        private Entry(EffectSpec effect) {
            this.effect = effect;
            made = new double[effect.changes.length];
        }

        public @Nullable Entry next() {
            return next;
        }

        public long dueAt() {
            return Math.min(nextPeriod, endsAt);
        }
    }

    private final IdentityHashMap<EffectSpec, Recycler<Entry>> spare = new IdentityHashMap<>();
    /** Not reused before the next update, since a callback may end an effect that its caller is still working on. */
    private final ArrayList<Entry> ended = new ArrayList<>();

    public static @Nullable Entry find(FighterState fighter, EffectSpec effect) {
        Entry entry = fighter.effects;
        while (entry != null && entry.effect != effect) {
            entry = entry.next;
        }
        return entry;
    }

    /** The oldest of those that are due first. */
    public static @Nullable Entry firstDue(FighterState fighter) {
        Entry first = fighter.effects;
        for (Entry entry = first; entry != null; entry = entry.next) {
            first = first != null && first.dueAt() <= entry.dueAt() ? first : entry;
        }
        return first;
    }

    public Entry add(FighterState fighter, EffectSpec effect) {
        Entry entry = spareOf(effect).take();
        Arrays.fill(entry.made, 0);
        entry.next = null;
        link(fighter, before(fighter, null), entry);
        return entry;
    }

    /** Changes back what the effect changed, and takes it and its tags off the fighter. */
    public void end(FighterState fighter, Entry entry, long time) {
        EffectSpec effect = entry.effect;
        for (int i = 0; !fighter.dead && i < effect.changes.length; i++) {
            double made = entry.made[i];
            entry.made[i] = 0;
            fighter.add(effect.changes[i].attribute(), -made, time);
        }
        // An observer of the attributes may have ended it meanwhile.
        if (find(fighter, effect) == entry) {
            link(fighter, before(fighter, entry), entry.next);
            ended.add(entry);
            for (GameTag tag : effect.grants) {
                fighter.actor.removeTag(tag);
            }
        }
    }

    /** Ends them from the newest to the oldest. */
    public void endAll(FighterState fighter, long time) {
        for (Entry last; (last = before(fighter, null)) != null; ) {
            end(fighter, last, time);
        }
    }

    /** The entry before another, or before null the last. */
    private static @Nullable Entry before(FighterState fighter, @Nullable Entry later) {
        Entry earlier = null;
        for (Entry entry = fighter.effects; entry != null && entry != later; entry = entry.next) {
            earlier = entry;
        }
        return earlier;
    }

    private static void link(FighterState fighter, @Nullable Entry earlier, @Nullable Entry later) {
        if (earlier == null) {
            fighter.effects = later;
        } else {
            earlier.next = later;
        }
    }

    private Recycler<Entry> spareOf(EffectSpec effect) {
        return spare.computeIfAbsent(effect, kind -> new Recycler<>(() -> new Entry(kind)));
    }

    public void recycleEnded() {
        for (int i = 0; i < ended.size(); i++) {
            ended.get(i).source = null;
            spareOf(ended.get(i).effect).giveBack(ended.get(i));
        }
        ended.clear();
    }

    public void compact() {
        spare.clear();
        ended.clear();
        ended.trimToSize();
    }

    static void save(FighterState fighter, SnapshotWriter out, SpecWriter specs) {
        int count = 0;
        for (Entry entry = fighter.effects; entry != null; entry = entry.next) {
            count++;
        }
        out.writeInt(count);
        for (Entry entry = fighter.effects; entry != null; entry = entry.next) {
            specs.effects.write(entry.effect);
            out.writeActor(entry.source);
            out.writeLong(entry.nextPeriod);
            out.writeLong(entry.endsAt);
            out.writeInt(entry.made.length);
            for (double change : entry.made) {
                out.writeDouble(change);
            }
        }
    }

    static void load(FighterState fighter, SnapshotReader in, SpecReader specs) {
        for (int count = in.readCount(); count > 0; count--) {
            Entry entry = new Entry(specs.effects.read());
            in.require(find(fighter, entry.effect) == null, "effect");
            link(fighter, before(fighter, null), entry);
            entry.source = in.readActor();
            entry.nextPeriod = CheckedReads.time(in);
            entry.endsAt = CheckedReads.time(in);
            if (in.readCount() != entry.made.length
                    || (entry.effect.period == 0) != (entry.nextPeriod == Ticks.NEVER)) {
                throw new SnapshotException(
                        "effect '" + entry.effect + "' was of another kind when the snapshot was made");
            }
            for (int i = 0; i < entry.made.length; i++) {
                entry.made[i] = in.readDouble();
                in.require(Double.isFinite(entry.made[i]), "effect");
            }
        }
    }
}
