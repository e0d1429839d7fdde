package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Reaction;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.store.Recycler;

/** Gives a fighter a {@link StaggerState} when it reels, and takes that back once it no longer matters. */
public final class Staggers {
    private final Recycler<StaggerState> spare = new Recycler<>(StaggerState::new, StaggerState::wipe);

    /** Begins a stagger or a knockdown. A fighter who will get up with full poise regains none until then. */
    public void begin(FighterState fighter, Reaction reaction, long time) {
        StaggerState stagger = fighter.stagger != null ? fighter.stagger : spare.take();
        fighter.stagger = stagger;
        fighter.wake();
        long until = stagger.reel(fighter.actor, reaction, fighter.kind.reactions(), time);
        AttributeValue poise = fighter.find(GameAttribute.POISE);
        if (stagger.isSpent() && poise != null) {
            poise.hold(time, until);
        }
    }

    /** Takes the state back if it no longer matters. Otherwise it returns when that will be. */
    public long expire(FighterState fighter, long now) {
        StaggerState stagger = fighter.stagger;
        long time = stagger == null ? Ticks.NEVER : stagger.irrelevantFrom(fighter.kind.reactions());
        if (stagger == null || time > now) {
            return time;
        }
        fighter.stagger = null;
        spare.giveBack(stagger);
        return Ticks.NEVER;
    }

    public void compact() {
        spare.clear();
    }

    static void save(FighterState fighter, SnapshotWriter out, SpecWriter specs) {
        out.writeBoolean(fighter.stagger != null);
        if (fighter.stagger != null) {
            fighter.stagger.save(out, specs);
        }
    }

    static void load(FighterState fighter, SnapshotReader in, SpecReader specs) {
        // Format 1 has one for every fighter.
        if (in.version() == 1 || in.readBoolean()) {
            fighter.stagger = new StaggerState();
            fighter.stagger.load(in, specs);
        }
    }
}
