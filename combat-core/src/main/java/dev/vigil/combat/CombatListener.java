package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Tells the game what happens in a fight, for players and agents alike, in order of time. A listener may call {@link
 * Combat}. Vectors are reused, so copy any that you keep.
 */
@FunctionalInterface
public interface CombatListener {
    /** Health and poise have fallen already; the stagger, knockdown or death follows. Blocked hits come here too. */
    void hit(Hit hit);

    /** The time to start an animation. */
    default void abilityStarted(AiActor user, Ability ability) {}

    /**
     * A window has opened.
     *
     * @param window counts from 0
     */
    default void windowOpened(AiActor user, Ability ability, int window, @Nullable AiActor target) {}

    /**
     * Comes once for each start.
     *
     * @param completed false if the use was cut short
     */
    default void abilityEnded(AiActor user, Ability ability, boolean completed) {}

    /**
     * A projectile has left.
     *
     * @param velocity in units a second; it never changes
     */
    default void projectileFired(AiActor user, Ability ability, long attack, Vec from, Vec velocity) {}

    /** A projectile has met a victim, a wall or the end of its range. */
    default void projectileStopped(long attack, Vec at) {}

    /** An effect has been applied, or one of its periods has ended. A game that keeps its own health changes it here. */
    default void effectApplied(AiActor fighter, Effect effect, @Nullable AiActor source) {}

    /** A stagger or a knockdown is over. */
    default void recovered(AiActor fighter) {}

    /** Comes once for each death. */
    default void died(AiActor fighter, @Nullable AiActor killer) {}
}
