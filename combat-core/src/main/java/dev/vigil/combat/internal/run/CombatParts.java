package dev.vigil.combat.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.combat.HazardZone;
import dev.vigil.combat.Hit;
import dev.vigil.combat.internal.ability.AttackCounter;
import dev.vigil.combat.internal.damage.Deaths;
import dev.vigil.combat.internal.damage.EffectRunner;
import dev.vigil.combat.internal.damage.FighterTimers;
import dev.vigil.combat.internal.damage.HitInfo;
import dev.vigil.combat.internal.damage.HitReactions;
import dev.vigil.combat.internal.damage.HitResolver;
import dev.vigil.combat.internal.debug.CombatDrawing;
import dev.vigil.combat.internal.debug.CombatExplainer;
import dev.vigil.combat.internal.fighter.AbilityRules;
import dev.vigil.combat.internal.fighter.AbilityRunner;
import dev.vigil.combat.internal.fighter.ActiveEffects;
import dev.vigil.combat.internal.fighter.BodySearch;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.Cooldowns;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.fighter.FighterSnapshot;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.fighter.LastChoices;
import dev.vigil.combat.internal.fighter.Staggers;
import dev.vigil.combat.internal.fighter.TrailTable;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.geometry.FloorProbe;
import dev.vigil.combat.internal.geometry.WallProbe;
import dev.vigil.combat.internal.hazard.ZoneList;
import dev.vigil.combat.internal.hazard.ZoneState;
import dev.vigil.combat.internal.hazard.ZoneSweeper;
import dev.vigil.combat.internal.host.CombatHost;
import dev.vigil.combat.internal.spec.Catalog;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.sweep.BladeSweeper;
import dev.vigil.combat.internal.sweep.HitDispatcher;
import dev.vigil.combat.internal.sweep.HitQueue;
import dev.vigil.combat.internal.sweep.Projectiles;
import dev.vigil.combat.internal.sweep.ShotAimer;
import dev.vigil.combat.internal.sweep.WindowSweeper;
import dev.vigil.combat.internal.tasks.HazardTactics;
import dev.vigil.combat.internal.tasks.Positioning;
import dev.vigil.combat.internal.tasks.TaskSupport;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds the parts of one world's combat, each from those before it, and takes them through an update or a snapshot. */
public final class CombatParts {
    public final CombatClock clock;
    public final FighterRoster roster;
    public final Cooldowns cooldowns = new Cooldowns();
    public final AbilityRules rules;
    public final BodySearch bodies;
    public final Projectiles projectiles;
    public final ZoneList zones;
    public final CombatCommands commands;
    public final TaskSupport tasks;
    public final CombatExplainer explainer;

    private final Catalog catalog;
    private final BodyAxes axes;
    private final AttackCounter attacks = new AttackCounter();
    private final ActiveEffects activeEffects = new ActiveEffects();
    private final Staggers staggers = new Staggers();
    private final HitQueue queue = new HitQueue();
    private final TrailTable trails;
    private final LastChoices choices;
    private final AbilityRunner abilities;
    private final HitResolver hits;
    private final FighterTimers timers;
    private final WindowSweeper windows;
    private final HitDispatcher dispatcher;
    private final ZoneSweeper zoneSweeper;
    private final FighterSnapshot fighters;

    /** The two functions make the handles that the game sees. The other two keep data on an actor, as a system does. */
    public CombatParts(
            AiWorld world,
            CombatSetup setup,
            CombatHost host,
            Function<HitInfo, Hit> hitHandles,
            Function<ZoneState, HazardZone> zoneHandles,
            Function<AiActor, @Nullable Object> attached,
            BiConsumer<AiActor, Object> attach) {
        PoseTable poses = WorldInternals.of(world).poses();
        WallProbe walls = setup.walls();
        catalog = setup.catalog();
        axes = new BodyAxes(world.space());
        clock = new CombatClock(world);

        trails = new TrailTable(poses, axes);
        roster = new FighterRoster(world, trails, attached, attach);
        bodies = new BodySearch(roster, trails, clock, poses, axes.space);
        choices = new LastChoices(roster);
        rules = new AbilityRules(clock, cooldowns, axes.space);
        abilities = new AbilityRunner(roster, clock, cooldowns, setup.sockets(), trails, axes, host);
        fighters = new FighterSnapshot(roster, trails, choices, abilities);

        HitReactions reactions = new HitReactions(clock, staggers, abilities, host);
        Deaths deaths = new Deaths(clock, activeEffects, reactions, host);
        EffectRunner effects = new EffectRunner(clock, activeEffects, deaths, host);
        hits = new HitResolver(clock, axes, reactions, deaths, effects, host, hitHandles);
        timers = new FighterTimers(roster, clock, abilities, cooldowns, staggers, reactions, effects);

        BladeSweeper blades = new BladeSweeper(clock, bodies, setup.filter(), walls, queue, axes);
        ShotAimer aimer = new ShotAimer(roster, bodies, axes);
        projectiles = new Projectiles(clock, bodies, setup.filter(), walls, queue, aimer, axes, host.callbacks());
        windows = new WindowSweeper(roster, clock, abilities, attacks, queue, blades, projectiles, host.callbacks());
        dispatcher = new HitDispatcher(queue, roster, clock, timers, hits, effects, host.listeners());

        FloorProbe floors = new FloorProbe(axes.space, host.others().navigator(), walls.level);
        zones = new ZoneList(world, floors, host.others(), zoneHandles);
        zoneSweeper = new ZoneSweeper(zones, clock, bodies, timers, effects);

        Positioning positioning = new Positioning(roster, zones, walls, host.others(), axes);
        HazardTactics tactics = new HazardTactics(roster, zones, reactions, positioning, axes);
        tasks = new TaskSupport(
                catalog, setup.sockets(), roster, clock, rules, abilities, choices, positioning, tactics);
        commands = new CombatCommands(roster, clock, abilities, attacks, hits, effects, deaths, host.callbacks());
        explainer = new CombatExplainer(clock, catalog, cooldowns, choices, zones);
    }

    /** The strike phase: sweep everything, then let what was found happen in order of time. */
    public void strike() {
        roster.pack();
        activeEffects.recycleEnded();
        if (!clock.beginUpdate()) {
            return;
        }
        try {
            abilities.recycleEnded();
            boolean canHit = abilities.isAnyRunning() || !projectiles.isEmpty() || zones.anyDangerous();
            if (!canHit) {
                trails.stopFollowing();
            }
            bodies.beginUpdate();
            queue.clear();
            if (canHit) {
                windows.sweepAll();
                projectiles.sweepAll();
                dispatcher.dispatchAll();
                projectiles.dropStopped();
            }
            zoneSweeper.sweepAll();
            timers.finishUpdate();
            if (canHit) {
                trails.remember();
            }
        } finally {
            clock.endUpdate();
        }
    }

    public void actorRemoved(AiActor actor) {
        FighterState fighter = roster.find(actor);
        if (fighter != null) {
            roster.remove(fighter);
            choices.forget(fighter);
            abilities.cut(fighter, "its actor was removed");
        }
    }

    public void draw(DebugDraw draw) {
        CombatDrawing drawing = new CombatDrawing(draw, axes, clock.instant());
        drawing.drawZones(zones.present());
        drawing.drawFighters(roster.toList(), abilities.ended());
        drawing.drawProjectiles(projectiles.inFlight());
    }

    public void save(SnapshotWriter out) {
        SpecWriter specs = new SpecWriter(out);
        attacks.save(out);
        fighters.save(out, specs);
        projectiles.save(out, specs);
        trails.save(out);
        zones.save(out, specs);
    }

    public Runnable load(SnapshotReader in) {
        SpecReader specs = new SpecReader(in, catalog);
        List<Runnable> steps = Arrays.asList(
                attacks.load(in),
                fighters.load(in, specs),
                projectiles.load(in, specs),
                trails.load(in),
                zones.load(in, specs));
        return () -> steps.forEach(Runnable::run);
    }

    public void restored() {
        clock.reset();
        abilities.cutOrphans();
    }

    public void clear() {
        roster.toList().forEach(choices::forget);
        roster.clear();
        abilities.clear();
        cooldowns.compact();
        staggers.compact();
        activeEffects.compact();
        projectiles.clear();
        zones.clear();
    }

    public void compact() {
        roster.compact();
        choices.compact();
        abilities.compact();
        cooldowns.compact();
        staggers.compact();
        activeEffects.compact();
        projectiles.compact();
        queue.compact();
        hits.compact();
    }
}
