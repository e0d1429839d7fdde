package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The system that runs abilities, traces strikes and applies hits, effects and hazards. It works with tokens, the combat
 * circle, perception and movement if the world has them, and needs none of them.
 *
 * <p>Every method is safe from any callback. Those that take a fighter throw for an actor that was never {@linkplain
 * #enlist enlisted}. One that has been removed counts as dead.
 */
public final class Combat extends AiSystem {
    /** The parts that need a world. */
    private record Parts(Axes axes, Sweeper sweeper, Impacts impacts, Peers peers, Tactics tactics) {}

    private static final long NOT_RESOLVING = -1;

    final Catalog catalog = new Catalog();
    final Roster roster = new Roster();
    final Frame frame = new Frame();
    final Listeners listeners = new Listeners(this);
    final Rules rules = new Rules(this);
    final Zones zones = new Zones(this);
    final SocketPose socketPose = new SocketPose();
    final Walls walls;
    boolean friendlyFire;
    /** The number of the latest attack. */
    long attacks;

    private final StrikePass pass = new StrikePass(this);
    private @Nullable Parts parts;
    private long resolving = NOT_RESOLVING;

    private Combat(Occlusion level) {
        super("combat");
        walls = new Walls(level);
    }

    /** Combat among walls, which stop projectiles and blades. Pass {@link Occlusion#NONE} for open ground. */
    public static Combat in(Occlusion level) {
        return new Combat(Require.notNull("level", level));
    }

    /** Lists abilities that any fighter may use, before the world is built. Their effects are listed with them. */
    public Combat abilities(Ability... abilities) {
        requireUnbuilt("abilities");
        Arrays.stream(abilities).forEach(ability -> catalog.add(Require.notNull("an ability", ability)));
        return this;
    }

    /** Lists timed and periodic effects that the game applies itself, before the world is built. */
    public Combat effects(Effect... effects) {
        requireUnbuilt("effects");
        Arrays.stream(effects).forEach(effect -> catalog.add(Require.notNull("an effect", effect)));
        return this;
    }

    /** Lists the hazards that may be {@linkplain #place placed}, before the world is built. */
    public Combat hazards(Hazard... hazards) {
        requireUnbuilt("hazards");
        Arrays.stream(hazards).forEach(hazard -> catalog.add(Require.notNull("a hazard", hazard)));
        return this;
    }

    /**
     * Supplies a socket for a class of pawns, before the world is built. The first class that fits a pawn counts.
     *
     * @param reader called as an ability that names the socket starts, and once in each update until it ends
     */
    @SuppressWarnings("unchecked") // It is given only pawns of its class.
    public <P> Combat socket(String name, Class<P> pawns, BiConsumer<? super P, SocketPose> reader) {
        requireUnbuilt("sockets");
        catalog.addSocket(
                Require.name("a socket's name", name), Require.notNull("pawns", pawns), (BiConsumer<Object, SocketPose>)
                        Require.notNull("reader", reader));
        return this;
    }

    /** Sets whether every strike hits friends too. It can be changed at any time. A restore notes a difference. */
    public Combat friendlyFire(boolean on) {
        friendlyFire = on;
        return this;
    }

    /** Adds a listener. Listeners are not part of a snapshot, and are not told of what a restore replaces. */
    public Combat listen(CombatListener listener) {
        listeners.add(Require.notNull("listener", listener));
        return this;
    }

    public void unlisten(CombatListener listener) {
        listeners.remove(listener);
    }

    /** Makes an actor a fighter. If it is one already it takes the new settings, and each attribute keeps its fraction. */
    public void enlist(AiActor actor, Fighter kind) {
        Require.notNull("fighter", kind);
        if (own("actor", actor).isRemoved()) {
            throw new IllegalStateException(actor + " cannot fight, since it was removed");
        }
        Combatant fighter = find(actor);
        if (fighter == null) {
            fighter = new Combatant(this, actor, kind);
            admit(fighter);
        }
        beginCallbacks();
        try {
            roster.markBusy(fighter);
            fighter.become(kind, instant());
            roster.trails.setRadius(fighter.place, kind.radius);
            fighter.publishAll();
        } finally {
            endCallbacks();
        }
    }

    public boolean isFighter(AiActor actor) {
        return find(own("actor", actor)) != null;
    }

    /** Starts an ability with no target. See {@link #use(AiActor, Ability, AiActor)}. */
    public boolean use(AiActor fighter, Ability ability) {
        return use(fighter, ability, null);
    }

    /**
     * Starts an ability: pays for it, starts its cooldown and commits any token that the fighter holds.
     *
     * @param target whom the range is measured to and a projectile is aimed at; a blade hits whomever it touches
     * @return false, having done nothing, if there is a {@linkplain #whyNot reason not to}
     */
    public boolean use(AiActor fighter, Ability ability, @Nullable AiActor target) {
        if (whyNot(fighter, ability, target) != null) {
            return false;
        }
        beginCallbacks();
        try {
            require(fighter).use.start(ability, target, false);
        } finally {
            endCallbacks();
        }
        return true;
    }

    /** Why the ability could not start now, or null if it could. With no target, the range does not count. */
    public @Nullable AbilityRefusal whyNot(AiActor fighter, Ability ability, @Nullable AiActor target) {
        return rules.whyNot(require(fighter), ability, target == null ? null : own("target", target));
    }

    /** The ability that the fighter is using, if any. */
    public @Nullable Ability active(AiActor fighter) {
        return require(fighter).use.ability;
    }

    /** The seconds since its {@linkplain #active active} ability started, as for taking up an animation; 0 with none. */
    public double activeFor(AiActor fighter) {
        Use use = require(fighter).use;
        return use.ability == null ? 0 : Ticks.toSeconds(Math.max(0, instant() - use.startedAt));
    }

    /** The seconds until the ability has cooled down; 0 if it has. */
    public double cooldownLeft(AiActor fighter, Ability ability) {
        return Ticks.toSeconds(Math.max(0, require(fighter).readyAt(catalog.number(ability)) - world().exactTime()));
    }

    /** Cuts the fighter's ability short, if it is using one. */
    public void cancel(AiActor fighter) {
        cut(require(fighter), "the game cancelled it");
    }

    /** Opens a window of an {@linkplain Ability#animated animated} ability, from the start of the coming update. */
    public boolean openWindow(AiActor fighter, int window) {
        return openWindow(fighter, window, 0);
    }

    /**
     * The same, at an exact time. Opening a window again after it has closed makes a new attack.
     *
     * @param window counts the ability's windows from 0
     * @param delay seconds after the world's present time, such as how far into the coming frame the animation's mark lay
     * @return false, having done nothing, if the fighter is using no animated ability, as after a stagger
     */
    public boolean openWindow(AiActor fighter, int window, double delay) {
        long time = after(delay);
        Use use = animated(fighter, window);
        if (use != null) {
            use.open(window, time);
        }
        return use != null;
    }

    /** Closes a window at the end of the coming update, so that one which has only just opened is still swept. */
    public boolean closeWindow(AiActor fighter, int window) {
        return close(fighter, window, Window.NEXT_UPDATE);
    }

    /** The same, so many seconds after the world's present time. */
    public boolean closeWindow(AiActor fighter, int window, double delay) {
        return close(fighter, window, after(delay));
    }

    /**
     * Ends an animated ability, and closes its windows, at the end of the coming update. The fighter is busy until then, so
     * start the next of a combo from {@link CombatListener#abilityEnded}.
     *
     * @return false if no animated ability is in use
     */
    public boolean finish(AiActor fighter) {
        Use use = require(fighter).use;
        if (use.ability == null || !use.ability.isAnimated()) {
            return false;
        }
        use.finish();
        return true;
    }

    /**
     * Lands a hit that the game has traced itself, as an attack of its own. The victim may block it. Sides do not count.
     *
     * @param direction the way that it travels, of any length but 0
     * @return false, having done nothing, if the victim is dead
     */
    public boolean hit(AiActor attacker, AiActor victim, Strike strike, Vec point, Vec direction) {
        Combatant target = require(victim);
        own("attacker", attacker);
        Require.finite("the point of a hit", Require.notNull("point", point).length());
        Require.positive(
                "the length of a hit's direction",
                Require.notNull("direction", direction).length());
        for (Effect effect : Require.notNull("strike", strike).effects) {
            catalog.require(effect);
        }
        beginCallbacks();
        try {
            return target.isAlive() && impacts().land(attacker, target, null, strike, newAttack(), point, direction);
        } finally {
            endCallbacks();
        }
    }

    /** The present value of an attribute. It throws if the fighter lacks it. */
    public double value(AiActor fighter, GameAttribute attribute) {
        return gauge(fighter, attribute).at(instant());
    }

    /** The value divided by the maximum. */
    public double fraction(AiActor fighter, GameAttribute attribute) {
        return gauge(fighter, attribute).fraction(instant());
    }

    /**
     * Applies an effect, unless the fighter is dead.
     *
     * @param source whom the damage sense and a death blame, if anyone
     */
    public void apply(AiActor fighter, Effect effect, @Nullable AiActor source) {
        Combatant subject = require(fighter);
        catalog.require(effect);
        beginCallbacks();
        try {
            subject.afflictions.apply(effect, source == null ? null : own("source", source), "the game applied it");
        } finally {
            endCallbacks();
        }
    }

    /** Whether a timed or periodic effect is on the fighter. */
    public boolean has(AiActor fighter, Effect effect) {
        return require(fighter).afflictions.indexOf(effect) >= 0;
    }

    /** Ends a timed or periodic effect early, if it is on the fighter. */
    public void remove(AiActor fighter, Effect effect) {
        Afflictions afflictions = require(fighter).afflictions;
        beginCallbacks();
        try {
            if (afflictions.indexOf(effect) >= 0) {
                afflictions.end(afflictions.indexOf(effect));
            }
        } finally {
            endCallbacks();
        }
    }

    /** Kills a fighter, whatever its health. Doing it again does nothing. */
    public void kill(AiActor fighter, @Nullable AiActor killer) {
        Combatant victim = require(fighter);
        beginCallbacks();
        try {
            impacts().die(victim, killer == null ? null : own("killer", killer));
        } finally {
            endCallbacks();
        }
    }

    /** Brings a dead fighter back, with its attributes as at the start. It does nothing to one that lives or was removed. */
    public void revive(AiActor fighter) {
        Combatant subject = require(fighter);
        beginCallbacks();
        try {
            if (!fighter.isRemoved()) {
                impacts().revive(subject);
            }
        } finally {
            endCallbacks();
        }
    }

    /** False for an actor that is no fighter. */
    public boolean isDead(AiActor actor) {
        Combatant fighter = find(own("actor", actor));
        return fighter != null && (fighter.dead || actor.isRemoved());
    }

    /** Puts a hazard in the world, with its middle at a point. */
    public HazardZone place(Hazard hazard, Vec center) {
        catalog.require(hazard);
        Require.finite(
                "the center of " + hazard, Require.notNull("center", center).length());
        return zones.place(hazard, center);
    }

    /** A new list of the zones, in the order in which they were placed. */
    public List<HazardZone> zones() {
        return zones.present();
    }

    /** A new list of the projectiles in flight, as after a restore, when no listener has heard of them. */
    public List<Projectile> projectiles() {
        List<Projectile> shots = new ArrayList<>();
        for (Flight shot : sweeper().projectiles) {
            if (shot.flying && shot.firedAt <= instant()) {
                shots.add(new Projectile(shot, instant()));
            }
        }
        return shots;
    }

    /** The listed ability of this name, for data files. It throws, with the nearest name, if there is none. */
    public Ability ability(String name) {
        return catalog.ability(Require.notNull("name", name));
    }

    /** The lines on combat that {@link Agent#explain} gives, for a fighter that may have no agent. */
    public String explain(AiActor fighter) {
        return Explanation.text(world(), out -> CombatView.explain(require(fighter), out));
    }

    private void requireUnbuilt(String what) {
        if (parts != null) {
            throw new IllegalStateException("give Combat its " + what + " before the world is built");
        }
    }

    private long after(double delay) {
        return world().exactTime() + Ticks.of(Require.between("delay", delay, 0, Ability.LONGEST));
    }

    private boolean close(AiActor fighter, int window, long time) {
        Use use = animated(fighter, window);
        if (use != null) {
            use.close(window, time);
        }
        return use != null;
    }

    private @Nullable Use animated(AiActor fighter, int window) {
        Use use = require(fighter).use;
        Ability ability = use.ability;
        if (ability == null || !ability.isAnimated()) {
            return null;
        }
        if (window < 0 || window >= ability.steps.length) {
            throw new IllegalArgumentException("ability '" + ability + "' has no window " + window + ": it has "
                    + ability.steps.length + ", counted from 0");
        }
        return use;
    }

    private Gauge gauge(AiActor fighter, GameAttribute attribute) {
        Gauge gauge = require(fighter).gauge(Require.notNull("attribute", attribute));
        if (gauge == null) {
            throw new IllegalArgumentException(
                    fighter + " has no " + attribute + ": give it one with Fighter.attribute");
        }
        return gauge;
    }

    void admit(Combatant fighter) {
        roster.add(fighter);
        attach(fighter.actor, fighter);
    }

    void cut(Combatant fighter, String cause) {
        beginCallbacks();
        try {
            fighter.use.cut(cause);
        } finally {
            endCallbacks();
        }
    }

    AiActor own(String role, AiActor actor) {
        return Require.inWorld(role, actor, world());
    }

    @Nullable
    Combatant find(AiActor actor) {
        return (Combatant) attached(actor);
    }

    Combatant require(AiActor actor) {
        Combatant fighter = find(own("fighter", actor));
        if (fighter == null) {
            throw new IllegalArgumentException(
                    actor + " is no fighter: pass a Fighter to possess, or to Combat.enlist");
        }
        return fighter;
    }

    /** The time of what is happening, in ticks: within the update while strikes are resolved, and otherwise the world's. */
    long instant() {
        return resolving == NOT_RESOLVING ? world().exactTime() : resolving;
    }

    void resolveAt(long time) {
        resolving = time;
    }

    long newAttack() {
        return ++attacks;
    }

    void blame(AiActor actor, String call, Throwable thrown) {
        fail(actor, call, thrown);
    }

    AiWorld host() {
        return world();
    }

    private Parts parts() {
        return Objects.requireNonNull(parts, "Combat is not installed: pass it to AiWorld.Builder.with");
    }

    Axes axes() {
        return parts().axes;
    }

    Sweeper sweeper() {
        return parts().sweeper;
    }

    Impacts impacts() {
        return parts().impacts;
    }

    Peers peers() {
        return parts().peers;
    }

    Tactics tactics() {
        return parts().tactics;
    }

    @Override
    protected void installed() {
        catalog.check();
        catalog.abilities.forEach(ability -> constant("$ability " + ability.name(), ability));
        Axes axes = new Axes(world().space());
        parts = new Parts(
                axes,
                new Sweeper(this, axes),
                new Impacts(this, axes),
                new Peers(this, world()),
                new Tactics(this, axes));
    }

    @Override
    protected void sense() {
        roster.greetNewAgents();
    }

    @Override
    protected void strike() {
        roster.dropRemoved();
        frame.start = frame.end;
        frame.end = world().exactTime();
        try {
            if (frame.end > frame.start) {
                pass.run();
            }
        } finally {
            resolving = NOT_RESOLVING;
        }
    }

    @Override
    protected void agentEnded(Agent<?> agent) {
        Combatant fighter = find(agent.actor());
        if (fighter != null) {
            roster.markVacant(fighter);
        }
    }

    @Override
    protected void agentTransferred(Agent<?> agent) {
        // The actor that it has left is not known.
        roster.markAllVacant();
    }

    @Override
    protected void actorRemoved(AiActor actor) {
        Combatant fighter = find(actor);
        if (fighter != null) {
            roster.noteRemoval();
            fighter.use.cut("its actor was removed");
        }
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        Combatant fighter = find(agent.actor());
        if (fighter != null) {
            CombatView.explain(fighter, out);
        }
    }

    @Override
    protected void draw(DebugDraw draw) {
        new CombatDrawing(this, draw).drawAll();
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        setup.uses("level", walls.level);
        setup.setting("friendlyFire", friendlyFire);
        catalog.declareTo(setup);
    }

    @Override
    protected void save(SnapshotWriter out) {
        CombatImage.save(this, out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        return CombatImage.load(this, in);
    }

    @Override
    protected void clear() {
        roster.clear();
        sweeper().projectiles.clear();
        zones.clear();
    }

    @Override
    protected void compact() {
        sweeper().agenda.compact();
    }

    @Override
    protected void restored() {
        frame.end = world().exactTime();
        for (int i = 0; i < roster.all.size(); i++) {
            roster.all.get(i).use.cutIfOrphaned();
        }
    }
}
