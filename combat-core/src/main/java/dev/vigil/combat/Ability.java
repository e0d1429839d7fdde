package dev.vigil.combat;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.Require;
import java.util.Arrays;

/**
 * Something that a fighter can do: when it may, and a timeline. It is immutable: each setting returns a copy. Keep it in
 * a constant, and list it in {@link Combat#abilities}.
 *
 * <p>{@link #windUp}, {@link #strike}, {@link #pause}, {@link #apply} and {@link #recovery} each add to the end of the
 * timeline, which is at most an hour long.
 */
public final class Ability {
    /** The longest timeline, in seconds. */
    static final double LONGEST = 3600;

    /** A window as planned, in ticks from the start. */
    record Step(long start, long length, Strike strike) {}

    private final GameTag tag;
    private final GameTag chosen;
    double minRange;
    double maxRange = Double.POSITIVE_INFINITY;
    long cooldown;
    Amount[] costs = {};
    GameTag[] needs = {};
    GameTag[] blockers = {};
    GameTag[] grants = {};
    Step[] steps = {};
    /** Those that its colliders name, each once. */
    String[] sockets = {};

    long length;
    /** 0 if the world's clock drives it. */
    long animationLimit;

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
        copy.maxRange = Require.positive("the greatest range of " + this, greatest);
        copy.minRange = Require.between("the least range of " + this, least, 0, greatest);
        if (least == greatest) {
            throw new IllegalArgumentException("the least range of " + this + " must be less than the greatest");
        }
        return copy;
    }

    /** Sets the seconds from one start to the next. A use that is cut short counts. */
    public Ability cooldown(double seconds) {
        Ability copy = copy();
        copy.cooldown = Ticks.of(Require.notNegative("the cooldown of " + this, seconds));
        return copy;
    }

    /** Adds a cost, paid at the start and never refunded. A cost in health must leave some over. */
    public Ability costing(GameAttribute attribute, double amount) {
        Require.positive("what " + this + " costs in " + Require.notNull("attribute", attribute), amount);
        for (Amount cost : costs) {
            if (cost.attribute().equals(attribute)) {
                throw new IllegalArgumentException(this + " already has a cost in " + attribute);
            }
        }
        Ability copy = copy();
        copy.costs = Copies.with(costs, new Amount(attribute, amount));
        return copy;
    }

    /** Lets it start only while the fighter has this tag, or one below it. */
    public Ability needing(GameTag needed) {
        Ability copy = copy();
        copy.needs = Copies.with(needs, Require.notNull("tag", needed));
        return copy;
    }

    /** Keeps it from starting while the fighter has this tag, or one below it. */
    public Ability blockedBy(GameTag blocker) {
        Ability copy = copy();
        copy.blockers = Copies.with(blockers, Require.notNull("tag", blocker));
        return copy;
    }

    /** Gives the fighter a tag from the start to the end. */
    public Ability granting(GameTag granted) {
        Ability copy = copy();
        copy.grants = Copies.with(grants, Require.notNull("tag", granted));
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
        copy.steps = Copies.with(steps, new Step(length, copy.length - length, strike));
        for (Collider collider : strike.colliders) {
            if (copy.socketIndex(collider.socket) < 0) {
                copy.sockets = Copies.with(copy.sockets, collider.socket);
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
        Require.between("the limit of " + this, Require.positive("the limit of " + this, limit), 0, LONGEST);
        copy.animationLimit = Math.max(1, Ticks.of(limit));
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
        return minRange;
    }

    /** Infinite if no range was set. */
    public double maxRange() {
        return maxRange;
    }

    /** The length of the timeline, in seconds. */
    public double seconds() {
        return Ticks.toSeconds(length);
    }

    boolean isAnimated() {
        return animationLimit != 0;
    }

    int socketIndex(String socket) {
        for (int i = 0; i < sockets.length; i++) {
            if (sockets[i].equals(socket)) {
                return i;
            }
        }
        return -1;
    }

    Object[] settings() {
        Object[] timeline = Arrays.stream(steps)
                .map(step -> new Object[] {step.start, step.length, step.strike.settings()})
                .toArray();
        return new Object[] {
            minRange,
            maxRange,
            cooldown,
            Amount.settings(costs),
            needs,
            blockers,
            grants,
            timeline,
            length,
            animationLimit
        };
    }

    private Ability longer(String part, double seconds) {
        Ability copy = copy();
        copy.length += Ticks.of(Require.between(part + " of " + this, seconds, 0, LONGEST - seconds()));
        return copy;
    }

    private Ability copy() {
        Ability copy = new Ability(tag);
        copy.minRange = minRange;
        copy.maxRange = maxRange;
        copy.cooldown = cooldown;
        copy.costs = costs;
        copy.needs = needs;
        copy.blockers = blockers;
        copy.grants = grants;
        copy.steps = steps;
        copy.sockets = sockets;
        copy.length = length;
        copy.animationLimit = animationLimit;
        return copy;
    }

    @Override
    public String toString() {
        return tag.name();
    }
}
