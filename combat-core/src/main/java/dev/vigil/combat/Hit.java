package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.combat.internal.damage.HitInfo;
import org.jspecify.annotations.Nullable;

/** One attack meeting one victim. The object is reused: read it in the callback that gave it, and do not keep it. */
public final class Hit {
    private final HitInfo info;

    Hit(HitInfo info) {
        this.info = info;
    }

    /** It may have been removed, if the hit is a projectile's. */
    public AiActor attacker() {
        return info.attacker;
    }

    public AiActor victim() {
        return info.victim;
    }

    /** Null for a hit that the game made with {@link Combat#hit}. */
    public @Nullable Ability ability() {
        return info.ability;
    }

    public Strike strike() {
        return info.strike.definition;
    }

    /** The attack's handle: a number above 0 that no other window or projectile in this world has. */
    public long attack() {
        return info.attack;
    }

    /** The world's time at the contact, in seconds. It lies within the present update. */
    public double time() {
        return Ticks.toSeconds(info.time);
    }

    /** Copies the point of contact, on the victim's body, into {@code out} and returns it. */
    public Vec point(Vec out) {
        return out.set(info.point);
    }

    /** Copies the way that the hit travels, of length 1, into {@code out} and returns it. */
    public Vec direction(Vec out) {
        return out.set(info.direction);
    }

    public boolean isBlocked() {
        return info.blocked;
    }

    /** Null if the hit was blocked. */
    public @Nullable Reaction reaction() {
        return info.reaction;
    }

    /** Whether a stagger or a knockdown begins. It does not for a victim who is already down, whatever the reaction. */
    public boolean interrupts() {
        return info.interrupts;
    }

    /** The strike's damage to health, or 0 if it was blocked. */
    public double damage() {
        return info.damage;
    }

    /** The fraction of its poise that the victim has left. */
    public double poiseLeft() {
        return info.poiseLeft;
    }

    /** Copies how far the victim is to be knocked, walls aside, into {@code out} and returns it. */
    public Vec knockback(Vec out) {
        return out.set(info.knockback);
    }

    String outcome() {
        Reaction reaction = info.reaction;
        return reaction == null
                ? "blocked"
                : Text.words(reaction) + ", " + Text.number(damage()) + " damage, " + Text.number(100 * poiseLeft())
                        + "% poise left";
    }

    @Override
    public String toString() {
        return attacker() + " hit " + victim() + (ability() == null ? "" : " with " + ability()) + ": " + outcome();
    }
}
