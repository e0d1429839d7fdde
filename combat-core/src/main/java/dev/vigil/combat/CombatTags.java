package dev.vigil.combat;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.spi.Vitals;

/** The tags that {@link Combat} reads or puts on actors. {@code Conditions.hasTag} watches one without polling. */
public final class CombatTags {
    /** Lets a fighter block hits from the front. The game adds it, or an ability or effect grants it. */
    public static final GameTag BLOCKING = GameTag.of("blocking");

    /** Stands for either of the next two. */
    public static final GameTag REELING = Vitals.REELING;

    public static final GameTag STAGGERED = REELING.child("staggered");
    public static final GameTag KNOCKED_DOWN = REELING.child("down");
    /** Makes an actor {@linkplain dev.vigil.agent.AiActor#isDead dead} to every system, even with no {@link Combat}. */
    public static final GameTag DEAD = Vitals.DEAD;

    private CombatTags() {}
}
