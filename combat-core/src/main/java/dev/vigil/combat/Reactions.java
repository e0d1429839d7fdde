package dev.vigil.combat;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.spec.ReactionSpec;

/** The numbers by which a fighter blocks and reels. It is immutable: each setting returns a copy. */
public final class Reactions {
    final ReactionSpec spec;

    private Reactions(ReactionSpec spec) {
        this.spec = spec;
    }

    /** The defaults, which each setting names. The distances suit a game in metres. */
    public static Reactions create() {
        return new Reactions(new ReactionSpec());
    }

    /** A hit is blocked if the facing, dotted with the hit's direction, is less than this: from -1 to 1, -0.8 by default. */
    public Reactions blockBelow(double dot) {
        Reactions copy = copy();
        copy.spec.blockBelow = Require.between("blockBelow", dot, -1, 1);
        return copy;
    }

    /** A hit that leaves this fraction of the poise, both limits included, staggers: 0.33 to 0.66 by default. */
    public Reactions staggerBetween(double low, double high) {
        Reactions copy = copy();
        copy.spec.flinchAbove = Require.between("the high limit of a stagger", high, 0, 1);
        copy.spec.knockdownBelow = Require.between("the low limit of a stagger", low, 0, high);
        return copy;
    }

    /** Sets how long a stagger lasts and how far it knocks back: 0.6 seconds and 1 unit by default. */
    public Reactions stagger(double seconds, double knockback) {
        Reactions copy = copy();
        copy.spec.staggerSeconds = Require.positive("the length of a stagger", seconds);
        copy.spec.staggerDistance = Require.notNegative("the knockback of a stagger", knockback);
        return copy;
    }

    /** The same for a knockdown: 2 seconds and 2.5 units by default. */
    public Reactions knockdown(double seconds, double knockback) {
        Reactions copy = copy();
        copy.spec.knockdownSeconds = Require.positive("the length of a knockdown", seconds);
        copy.spec.knockdownDistance = Require.notNegative("the knockback of a knockdown", knockback);
        return copy;
    }

    /** Sets the seconds that a knockback takes: 0.25 by default. */
    public Reactions knockbackTime(double seconds) {
        Reactions copy = copy();
        copy.spec.pushSeconds = Require.positive("knockbackTime", seconds);
        return copy;
    }

    /** Sets the seconds after getting up in which hits take no poise: 1 by default. */
    public Reactions grace(double seconds) {
        Reactions copy = copy();
        copy.spec.graceSeconds = Require.notNegative("grace", seconds);
        return copy;
    }

    /**
     * Sets the seconds, 4 by default, after which a chain of staggers ends as a knockdown does, with full poise and the
     * grace. Staggers make a chain if less than the grace lies between them.
     */
    public Reactions chainLimit(double seconds) {
        Reactions copy = copy();
        copy.spec.limitSeconds = Require.positive("chainLimit", seconds);
        return copy;
    }

    private Reactions copy() {
        return new Reactions(spec.copy());
    }
}
