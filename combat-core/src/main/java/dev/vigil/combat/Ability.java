package dev.vigil.combat;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.Amount;
import dev.vigil.combat.internal.spec.ColliderSpec;
import dev.vigil.combat.internal.store.Copies;

/**
 * Something that a fighter can do: when it may, and a timeline. It is immutable: each setting returns a copy. Keep it in
 * a constant, and list it in {@link Combat#abilities}.
 *
 * <p>{@link #windUp}, {@link #strike}, {@link #pause}, {@link #apply} and {@link #recovery} each add to the end of the
 * timeline, which is at most an hour long.
 */
public final class Ability {
    final AbilitySpec spec = new AbilitySpec(this);

    private final GameTag tag;
    private final GameTag chosen;

    private Ability(GameTag tag) {
        this.tag = tag;
        chosen = CombatEvents.ABILITY_CHOSEN.child(tag.name());
    }

    /** An ability with any range, no cost and an empty timeline. Its name is its tag, such as {@code melee.slash}. */
    public static Ability named(String tag) {
        return new Ability(GameTag.of(tag));
    }

    /** Sets how far the target may be when the ability starts: along the ground, between centers, both inclusive. */
    public Ability range(double least, double greatest) {
        Ability copy = copy();
        copy.spec.maxRange = Require.positive("the greatest range of " + this, greatest);
        copy.spec.minRange = Require.between("the least range of " + this, least, 0, greatest);
        if (least == greatest) {
            throw new IllegalArgumentException("the least range of " + this + " must be less than the greatest");
        }
        return copy;
    }

    /** Sets the seconds from one start to the next. A use that is cut short counts. */
    public Ability cooldown(double seconds) {
        Ability copy = copy();
        copy.spec.cooldown = Ticks.of(Require.notNegative("the cooldown of " + this, seconds));
        return copy;
    }

    /** Adds a cost, paid at the start and never refunded. A cost in health must leave some over. */
    public Ability costing(GameAttribute attribute, double amount) {
        Require.positive("what " + this + " costs in " + Require.notNull("attribute", attribute), amount);
        for (Amount cost : spec.costs) {
            if (cost.attribute().equals(attribute)) {
                throw new IllegalArgumentException(this + " already has a cost in " + attribute);
            }
        }
        Ability copy = copy();
        copy.spec.costs = Copies.with(spec.costs, new Amount(attribute, amount));
        return copy;
    }

    /** Lets it start only while the fighter has this tag, or one below it. */
    public Ability needing(GameTag needed) {
        Ability copy = copy();
        copy.spec.needs = Copies.with(spec.needs, Require.notNull("tag", needed));
        return copy;
    }

    /** Keeps it from starting while the fighter has this tag, or one below it. */
    public Ability blockedBy(GameTag blocker) {
        Ability copy = copy();
        copy.spec.blockers = Copies.with(spec.blockers, Require.notNull("tag", blocker));
        return copy;
    }

    /** Gives the fighter a tag from the start to the end. */
    public Ability granting(GameTag granted) {
        Ability copy = copy();
        copy.spec.grants = Copies.with(spec.grants, Require.notNull("tag", granted));
        return copy;
    }

    /** Adds the seconds before the first window. */
    public Ability windUp(double seconds) {
        return longer("the wind-up", seconds);
    }

    /**
     * Adds a window of so many seconds, which may be 0. Each window is an attack of its own, with its own handle, so
     * several make a multi-hit attack. A projectile leaves as its window opens.
     */
    public Ability strike(double seconds, Strike strike) {
        Require.notNull("strike", strike);
        Ability copy = longer("a window", seconds);
        copy.spec.steps =
                Copies.with(spec.steps, new AbilitySpec.Step(spec.length, copy.spec.length - spec.length, strike.spec));
        for (ColliderSpec collider : strike.spec.colliders) {
            if (copy.spec.socketIndex(collider.socket) < 0) {
                copy.spec.sockets = Copies.with(copy.spec.sockets, collider.socket);
            }
        }
        return copy;
    }

    /** Adds the seconds between two windows. */
    public Ability pause(double seconds) {
        return longer("a pause", seconds);
    }

    /** Adds a window of no length that applies an effect to the user, as a potion does. */
    public Ability apply(Effect effect) {
        return strike(0, Strike.onSelf(effect));
    }

    /** Adds the seconds after the last window. */
    public Ability recovery(double seconds) {
        return longer("the recovery", seconds);
    }

    /**
     * Leaves the timing to the game, which calls {@link Combat#openWindow}, {@link Combat#closeWindow} and {@link
     * Combat#finish}. A window's length then only sets the pace of a stock swing or thrust.
     *
     * @param limit seconds after which a use that the game has not finished is cancelled
     */
    public Ability animated(double limit) {
        Ability copy = copy();
        Require.between(
                "the limit of " + this, Require.positive("the limit of " + this, limit), 0, AbilitySpec.LONGEST);
        copy.spec.animationLimit = Math.max(1, Ticks.of(limit));
        return copy;
    }

    public GameTag tag() {
        return tag;
    }

    public String name() {
        return tag.name();
    }

    /** The tag of the event that says this ability was chosen. It lies below {@link CombatEvents#ABILITY_CHOSEN}. */
    public GameTag chosen() {
        return chosen;
    }

    public double minRange() {
        return spec.minRange;
    }

    /** Infinite if no range was set. */
    public double maxRange() {
        return spec.maxRange;
    }

    /** The length of the timeline, in seconds. */
    public double seconds() {
        return Ticks.toSeconds(spec.length);
    }

    private Ability longer(String part, double seconds) {
        Ability copy = copy();
        copy.spec.length +=
                Ticks.of(Require.between(part + " of " + this, seconds, 0, AbilitySpec.LONGEST - seconds()));
        return copy;
    }

    private Ability copy() {
        Ability copy = new Ability(tag);
        copy.spec.set(spec);
        return copy;
    }

    @Override
    public String toString() {
        return tag.name();
    }
}
