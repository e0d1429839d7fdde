package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.ability.HitWindow;
import dev.vigil.combat.internal.ability.Sockets;
import dev.vigil.combat.internal.fighter.ActiveEffects;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.host.CallbackGuard;
import dev.vigil.combat.internal.host.CombatHost;
import dev.vigil.combat.internal.host.CombatListeners;
import dev.vigil.combat.internal.host.SystemAccess;
import dev.vigil.combat.internal.run.CombatCommands;
import dev.vigil.combat.internal.run.CombatParts;
import dev.vigil.combat.internal.run.CombatSetup;
import dev.vigil.combat.internal.spec.Catalog;
import dev.vigil.combat.internal.spec.EffectSpec;
import dev.vigil.combat.internal.spec.FighterSpec;
import dev.vigil.combat.internal.spec.StrikeSpec;
import dev.vigil.combat.internal.tasks.CombatAccess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    static final CombatAccess ACCESS = new CombatAccess(
            new SystemAccess<>(Combat.class, combat -> combat.parts().tasks),
            ability -> ability.spec,
            fighter -> fighter.spec);

    private final CallbackGuard callbacks = new CallbackGuard(this::beginCallbacks, this::endCallbacks, this::fail);
    private final CombatListeners listeners = new CombatListeners(callbacks);
    private final CombatSetup setup;
    private final Catalog catalog;
    private @Nullable CombatParts parts;

    private Combat(Occlusion level) {
        super("combat");
        setup = new CombatSetup(level);
        catalog = setup.catalog();
    }

    /** Combat among walls, which stop projectiles and blades. Pass {@link Occlusion#NONE} for open ground. */
    public static Combat in(Occlusion level) {
        return new Combat(Require.notNull("level", level));
    }

    /** Lists abilities that any fighter may use, before the world is built. Their effects are listed with them. */
    public Combat abilities(Ability... abilities) {
        requireUnbuilt("abilities");
        Arrays.stream(abilities).forEach(ability -> catalog.add(Require.notNull("an ability", ability).spec));
        return this;
    }

    /** Lists timed and periodic effects that the game applies itself, before the world is built. */
    public Combat effects(Effect... effects) {
        requireUnbuilt("effects");
        Arrays.stream(effects).forEach(effect -> catalog.add(Require.notNull("an effect", effect).spec));
        return this;
    }

    /** Lists the hazards that may be {@linkplain #place placed}, before the world is built. */
    public Combat hazards(Hazard... hazards) {
        requireUnbuilt("hazards");
        Arrays.stream(hazards).forEach(hazard -> catalog.add(Require.notNull("a hazard", hazard).spec));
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
        Require.name("a socket's name", name);
        Sockets.Reader adapted = SocketPose.adapt((BiConsumer<Object, SocketPose>) Require.notNull("reader", reader));
        setup.sockets().add(name, Require.notNull("pawns", pawns), adapted);
        return this;
    }

    /** Sets whether every strike hits friends too. It can be changed at any time. A restore notes a difference. */
    public Combat friendlyFire(boolean on) {
        setup.filter().friendlyFire = on;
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
        FighterSpec spec = Require.notNull("fighter", kind).spec;
        commands().enlist(own("actor", actor), spec);
    }

    public boolean isFighter(AiActor actor) {
        return parts().roster.find(own("actor", actor)) != null;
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
        boolean allowed = whyNot(fighter, ability, target) == null;
        if (allowed) {
            commands().start(state(fighter), ability.spec, target);
        }
        return allowed;
    }

    /** Why the ability could not start now, or null if it could. With no target, the range does not count. */
    public @Nullable AbilityRefusal whyNot(AiActor fighter, Ability ability, @Nullable AiActor target) {
        return parts().rules.whyNot(state(fighter), catalog.require(ability), ownOrNull("target", target));
    }

    /** The ability that the fighter is using, if any. */
    public @Nullable Ability active(AiActor fighter) {
        AbilityInstance use = state(fighter).use;
        return use == null ? null : use.ability.definition;
    }

    /** The seconds since its {@linkplain #active active} ability started, as for taking up an animation; 0 with none. */
    public double activeFor(AiActor fighter) {
        AbilityInstance use = state(fighter).use;
        return use == null ? 0 : Ticks.toSeconds(Math.max(0, parts().clock.instant() - use.startedAt));
    }

    /** The seconds until the ability has cooled down; 0 if it has. */
    public double cooldownLeft(AiActor fighter, Ability ability) {
        long readyAt = parts().cooldowns.readyAt(state(fighter), catalog.require(ability));
        return Ticks.toSeconds(Math.max(0, readyAt - world().exactTime()));
    }

    /** Cuts the fighter's ability short, if it is using one. */
    public void cancel(AiActor fighter) {
        commands().cancel(state(fighter));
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
        return commands().openWindow(state(fighter), window, delay);
    }

    /** Closes a window at the end of the coming update, so that one which has only just opened is still swept. */
    public boolean closeWindow(AiActor fighter, int window) {
        return commands().closeWindow(state(fighter), window, HitWindow.NEXT_UPDATE);
    }

    /** The same, so many seconds after the world's present time. */
    public boolean closeWindow(AiActor fighter, int window, double delay) {
        return commands().closeWindow(state(fighter), window, commands().after(delay));
    }

    /**
     * Ends an animated ability, and closes its windows, at the end of the coming update. The fighter is busy until then, so
     * start the next of a combo from {@link CombatListener#abilityEnded}.
     *
     * @return false if no animated ability is in use
     */
    public boolean finish(AiActor fighter) {
        return commands().finish(state(fighter));
    }

    /**
     * Lands a hit that the game has traced itself, as an attack of its own. The victim may block it. Sides do not count.
     *
     * @param direction the way that it travels, of any length but 0
     * @return false, having done nothing, if the victim is dead
     */
    public boolean hit(AiActor attacker, AiActor victim, Strike strike, Vec point, Vec direction) {
        StrikeSpec spec = catalog.require(Require.notNull("strike", strike).spec);
        return commands().hit(own("attacker", attacker), state(victim), spec, point, direction);
    }

    /** The present value of an attribute. It throws if the fighter lacks it. */
    public double value(AiActor fighter, GameAttribute attribute) {
        return state(fighter).require(attribute).at(parts().clock.instant());
    }

    /** The value divided by the maximum. */
    public double fraction(AiActor fighter, GameAttribute attribute) {
        return state(fighter).require(attribute).fraction(parts().clock.instant());
    }

    /**
     * Applies an effect, unless the fighter is dead.
     *
     * @param source whom the damage sense and a death blame, if anyone
     */
    public void apply(AiActor fighter, Effect effect, @Nullable AiActor source) {
        EffectSpec spec = catalog.require(Require.notNull("effect", effect).spec);
        commands().apply(state(fighter), spec, ownOrNull("source", source));
    }

    /** Whether a timed or periodic effect is on the fighter. */
    public boolean has(AiActor fighter, Effect effect) {
        return ActiveEffects.find(state(fighter), Require.notNull("effect", effect).spec) != null;
    }

    /** Ends a timed or periodic effect early, if it is on the fighter. */
    public void remove(AiActor fighter, Effect effect) {
        commands().remove(state(fighter), Require.notNull("effect", effect).spec);
    }

    /** Kills a fighter, whatever its health. Doing it again does nothing. */
    public void kill(AiActor fighter, @Nullable AiActor killer) {
        commands().kill(state(fighter), ownOrNull("killer", killer));
    }

    /** Brings a dead fighter back, with its attributes as at the start. It does nothing to one that lives or was removed. */
    public void revive(AiActor fighter) {
        commands().revive(state(fighter));
    }

    /** False for an actor that is no fighter. */
    public boolean isDead(AiActor actor) {
        return isFighter(actor) && (state(actor).dead || actor.isRemoved());
    }

    /** Puts a hazard in the world, with its middle at a point. */
    public HazardZone place(Hazard hazard, Vec center) {
        return parts().zones.place(catalog.require(Require.notNull("hazard", hazard).spec), center).handle;
    }

    /** A new list of the zones, in the order in which they were placed. */
    public List<HazardZone> zones() {
        return parts == null ? new ArrayList<>() : parts.zones.handles();
    }

    /** A new list of the projectiles in flight, as after a restore, when no listener has heard of them. */
    public List<Projectile> projectiles() {
        List<Projectile> shots = new ArrayList<>();
        parts().projectiles
                .inFlight()
                .forEach(shot -> shots.add(new Projectile(shot, parts().clock.instant())));
        return shots;
    }

    /** The listed ability of this name, for data files. It throws, with the nearest name, if there is none. */
    public Ability ability(String name) {
        return catalog.ability(Require.notNull("name", name)).definition;
    }

    /** The lines on combat that {@link Agent#explain} gives, for a fighter that may have no agent. */
    public String explain(AiActor fighter) {
        return Explanation.text(world(), out -> parts().explainer.explain(state(fighter), out));
    }

    private void requireUnbuilt(String what) {
        if (parts != null) {
            throw new IllegalStateException("give Combat its " + what + " before the world is built");
        }
    }

    CombatParts parts() {
        if (parts == null) {
            throw new IllegalStateException("system 'combat' is not installed: pass it to AiWorld.Builder.with");
        }
        return parts;
    }

    private CombatCommands commands() {
        return parts().commands;
    }

    private FighterState state(AiActor fighter) {
        return parts().roster.require(fighter);
    }

    private AiActor own(String role, AiActor actor) {
        return Require.inWorld(role, actor, world());
    }

    private @Nullable AiActor ownOrNull(String role, @Nullable AiActor actor) {
        return actor == null ? null : own(role, actor);
    }

    @Override
    protected void installed() {
        catalog.check(setup.sockets().names());
        catalog.abilities().forEach(ability -> constant("$ability " + ability.name(), ability.definition));
        CombatHost host = new CombatHost(callbacks, listeners, new CombatRecorder(), new InstalledSystems(world()));
        parts = new CombatParts(world(), setup, host, Hit::new, HazardZone::new, this::attached, this::attach);
    }

    @Override
    protected void sense() {
        parts().roster.informNewAgents();
    }

    @Override
    protected void strike() {
        parts().strike();
    }

    @Override
    protected void agentEnded(Agent<?> agent) {
        parts().roster.agentLeft(agent.actor());
    }

    @Override
    protected void agentTransferred(Agent<?> agent) {
        parts().roster.anyAgentMayHaveLeft();
    }

    @Override
    protected void actorRemoved(AiActor actor) {
        parts().actorRemoved(actor);
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        if (isFighter(agent.actor())) {
            parts().explainer.explain(state(agent.actor()), out);
        }
    }

    @Override
    protected void draw(DebugDraw draw) {
        parts().draw(draw);
    }

    @Override
    protected void declareSetup(SystemSetup out) {
        setup.declareTo(out);
    }

    @Override
    protected void save(SnapshotWriter out) {
        parts().save(out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        return parts().load(in);
    }

    @Override
    protected void clear() {
        parts().clear();
    }

    @Override
    protected void compact() {
        parts().compact();
    }

    @Override
    protected void restored() {
        parts().restored();
    }
}
