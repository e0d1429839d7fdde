package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.Reaction;
import dev.vigil.combat.internal.spec.ReactionSpec;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.store.CheckedReads;
import org.jspecify.annotations.Nullable;

/** A stagger or a knockdown and its aftermath, with the rules that keep a fighter from reeling for ever. */
public final class StaggerState {
    private static final long NOT_YET = -1;

    /** {@link Reaction#FLINCH} while it is on its feet. */
    private Reaction state = Reaction.FLINCH;
    /** When the present stagger or knockdown ends, or the last one did. */
    private long until = NOT_YET;

    private long chainBegan;
    private boolean spent;
    private long graceUntil;

    public boolean isReeling() {
        return state != Reaction.FLINCH;
    }

    /** Whether it will get up with full poise, which no stagger can put off. */
    public boolean isSpent() {
        return spent;
    }

    public long endsAt() {
        return isReeling() ? until : Ticks.NEVER;
    }

    /** Whether hits take no poise at this time. */
    boolean isSteady(long time) {
        return time < graceUntil;
    }

    boolean yieldsTo(Reaction reaction, long time) {
        return !isSteady(time)
                && state != Reaction.KNOCKDOWN
                && (reaction == Reaction.KNOCKDOWN || (reaction == Reaction.STAGGER && !spent));
    }

    /** Begins a stagger or a knockdown, and returns when it ends. */
    long reel(AiActor actor, Reaction reaction, ReactionSpec rules, long time) {
        if (until == NOT_YET || time - until >= chainGap(rules)) {
            chainBegan = time;
        }
        boolean down = reaction == Reaction.KNOCKDOWN;
        until = Ticks.after(time, Ticks.of(down ? rules.knockdownSeconds : rules.staggerSeconds));
        spent = down || until - chainBegan >= Ticks.of(rules.limitSeconds);
        become(actor, reaction);
        return until;
    }

    public void recover(AiActor actor, ReactionSpec rules) {
        if (spent) {
            graceUntil = Ticks.after(until, Ticks.of(rules.graceSeconds));
        }
        spent = false;
        become(actor, Reaction.FLINCH);
    }

    /** From when it no longer matters: the fighter is up, its grace is over, and a stagger would begin a new chain. */
    long irrelevantFrom(ReactionSpec rules) {
        return isReeling()
                ? Ticks.NEVER
                : until == NOT_YET ? 0 : Math.max(graceUntil, Ticks.after(until, chainGap(rules)));
    }

    private static long chainGap(ReactionSpec rules) {
        return Math.max(1, Ticks.of(rules.graceSeconds));
    }

    /** Puts the fighter on its feet, as if it had never reeled. */
    public void reset(AiActor actor) {
        become(actor, Reaction.FLINCH);
        wipe();
    }

    void wipe() {
        until = NOT_YET;
        chainBegan = 0;
        spent = false;
        graceUntil = 0;
    }

    private void become(AiActor actor, Reaction next) {
        if (isReeling()) {
            actor.removeTag(tag());
        }
        state = next;
        if (isReeling()) {
            actor.addTag(tag());
        }
    }

    private GameTag tag() {
        return state == Reaction.KNOCKDOWN ? CombatTags.KNOCKED_DOWN : CombatTags.STAGGERED;
    }

    /** Null if there is nothing to say. */
    public @Nullable String describe(Explanation out, long time) {
        if (isReeling()) {
            return (state == Reaction.KNOCKDOWN ? "knocked down" : "staggered") + " for another "
                    + out.timeUntil(Ticks.toSeconds(until));
        }
        return isSteady(time)
                ? "just up, and loses no poise for another " + out.timeUntil(Ticks.toSeconds(graceUntil))
                : null;
    }

    void save(SnapshotWriter out, SpecWriter specs) {
        specs.reactions.write(state);
        out.writeLong(until);
        out.writeLong(chainBegan);
        out.writeBoolean(spent);
        out.writeLong(graceUntil);
    }

    void load(SnapshotReader in, SpecReader specs) {
        state = specs.reactions.read();
        until = in.readLong();
        in.require(state != Reaction.DEATH && until >= (isReeling() ? 0 : NOT_YET), "reaction");
        chainBegan = CheckedReads.time(in);
        spent = in.readBoolean();
        graceUntil = CheckedReads.time(in);
    }
}
