package dev.vigil.combat;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.spi.Vitals;

/**
 * The events that combat sends to agents. Each one about a hit carries the other party as its actor, the point of
 * contact, the damage as its number, and the {@link Ability}, if there was one, as its object.
 */
public final class CombatEvents {
    /** Carries the {@link Ability}, the target, and the score as its number. The event's own tag is {@link Ability#chosen}. */
    public static final GameTag ABILITY_CHOSEN = GameTag.of("combat.chosen");

    /** To the victim of a hit that was neither blocked nor fatal. It stands for any of the next three. */
    public static final GameTag HIT = GameTag.of("combat.hit");

    /** The hit interrupted nothing. */
    public static final GameTag FLINCHED = HIT.child("flinch");

    public static final GameTag STAGGERED = Vitals.STAGGERED;
    public static final GameTag KNOCKED_DOWN = Vitals.KNOCKED_DOWN;

    /** To a victim who blocked. */
    public static final GameTag BLOCKED = GameTag.of("combat.blocked");

    /** To an attacker whose hit was not blocked. */
    public static final GameTag LANDED = GameTag.of("combat.landed");

    /** To an attacker whose hit was blocked. */
    public static final GameTag DEFLECTED = GameTag.of("combat.deflected");

    /** A stagger or a knockdown is over. */
    public static final GameTag RECOVERED = GameTag.of("combat.recovered");

    /** To a fighter whose agent is {@linkplain AfterDeath#KEEP_AGENT kept}. Carries the killer, if any. */
    public static final GameTag DIED = Vitals.DIED;

    /** To the killer. Carries the victim. */
    public static final GameTag KILLED = GameTag.of("combat.killed");

    private CombatEvents() {}
}
