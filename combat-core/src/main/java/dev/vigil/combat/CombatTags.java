package dev.vigil.combat;

import dev.vigil.agent.GameTag;

/** The tags that {@link Combat} reads or puts on actors. {@code Conditions.hasTag} watches one without polling. */
public final class CombatTags {
    /** Lets a fighter block hits from the front. The game adds it, or an ability or effect grants it. */
    public static final GameTag BLOCKING = GameTag.of("blocking");

    /** Stands for either of the next two. */
    public static final GameTag REELING = GameTag.of("reeling");

    public static final GameTag STAGGERED = REELING.child("staggered");
    public static final GameTag KNOCKED_DOWN = REELING.child("down");
    /** Tokens and the combat circle refuse whoever has it, and whoever aims at one who has, even with no {@link Combat}. */
    public static final GameTag DEAD = GameTag.of("dead");

    private CombatTags() {}
}
