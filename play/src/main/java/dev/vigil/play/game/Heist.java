package dev.vigil.play.game;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Vec;
import dev.vigil.assets.BehaviorFile;
import dev.vigil.examples.stealth.CivilianAi;
import dev.vigil.examples.stealth.DogAi;
import dev.vigil.examples.stealth.Game;
import dev.vigil.examples.stealth.GuardAi;
import dev.vigil.examples.stealth.Level;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridNavigator;
import org.jspecify.annotations.Nullable;

/** The stealth example with a person as the intruder, and something to steal. */
public final class Heist extends Match {
    public static final int BLOWS_TO_LOSE = 3;
    public static final double REACH = 0.9;

    private static final double RADIUS = 0.3;
    private static final double THROW_RANGE = 7;
    private static final double THROW_STEP = 0.1;
    private static final double SECONDS_BETWEEN_RIPPLES = 0.25;

    private final Level level = Manor.level();
    private final GridNavigator roof = Manor.roof();
    private final Game game;

    private @Nullable Stone stone;
    private boolean hasJewel;

    /** With no file, the guards run their Java behavior. */
    public Heist(long seed, @Nullable BehaviorFile<Object> brain) {
        Pose start = new Pose().facing(0, -1);
        start.position.set(Manor.gate());
        game = new Game(level, start, seed);
        for (int i = 0; i < Manor.GUARDS.size(); i++) {
            ActorOf<AiActor> guard = spawn(Game.GUARDS, "guard " + (i + 1), Manor.GUARDS.get(i));
            if (brain == null) {
                GuardAi.possess(guard);
            } else {
                brain.possess(guard);
            }
        }
        DogAi.possess(spawn(Game.GUARDS, "dog", Manor.DOG));
        CivilianAi.possess(spawn(Game.CIVILIANS, "civilian", Manor.CIVILIAN));
    }

    private ActorOf<AiActor> spawn(Faction faction, String name, Pose pose) {
        ActorOf<AiActor> actor = world().add(faction).named(name);
        actor.setPose(pose);
        return actor;
    }

    @Override
    public GridNavigator grid() {
        return level.grid();
    }

    @Override
    public AiActor player() {
        return game.intruder();
    }

    @Override
    public Outcome outcome() {
        if (game.blows() >= BLOWS_TO_LOSE) {
            return Outcome.LOST;
        }
        return hasJewel && here().distanceTo(Manor.gate()) < REACH ? Outcome.WON : Outcome.OPEN;
    }

    public Level level() {
        return level;
    }

    public int blows() {
        return game.blows();
    }

    public boolean hasJewel() {
        return hasJewel;
    }

    public @Nullable Stone stone() {
        return stone;
    }

    public boolean canClimb() {
        return game.canClimb();
    }

    public boolean isOnRoof() {
        return roof.isWalkable(here());
    }

    public boolean isHidden() {
        return level.isGrass(here());
    }

    /** Where a stone would land: at the aim, or short of it at the end of its range or before a wall. */
    public Vec landing(Vec aim) {
        Vec landing = here();
        double distance = Math.min(THROW_RANGE, landing.distanceTo(aim));
        Vec way = new Vec().set(aim).addScaled(landing, -1).normalize();
        for (int step = 1; step * THROW_STEP <= distance; step++) {
            Vec next = new Vec().set(landing).addScaled(way, THROW_STEP);
            if (grid().cell(grid().column(next), grid().row(next)) == GridCell.WALL) {
                break;
            }
            landing = next;
        }
        return landing;
    }

    @Override
    void step(Controls controls, double dt) {
        int blows = game.blows();
        super.step(controls, dt);
        if (game.blows() > blows) {
            flash(Flash.Kind.HURT, here(), "struck");
        }
    }

    @Override
    void control(Controls controls, double dt) {
        double now = world().time();
        if (controls.isMoving()) {
            double speed = controls.running ? Game.RUN_SPEED : Game.SNEAK_SPEED;
            walk(isOnRoof() ? roof : grid(), controls.heading, speed * dt, RADIUS);
            face(controls.heading);
            if (controls.running && now % SECONDS_BETWEEN_RIPPLES < dt) {
                flash(Flash.Kind.NOISE, here(), "");
            }
        }
        if (controls.wasPressed(Action.CLIMB)) {
            game.climb();
        }
        if (stone == null && controls.wasPressed(Action.THROW)) {
            stone = new Stone(here(), landing(controls.aim), now);
        } else if (stone != null && stone.progress(now) >= 1) {
            game.throwStone(stone.to());
            flash(Flash.Kind.NOISE, stone.to(), "clack");
            stone = null;
        }
        if (!hasJewel && here().distanceTo(Manor.jewel()) < REACH) {
            hasJewel = true;
            flash(Flash.Kind.GAIN, here(), "the jewel");
        }
    }

    @Override
    Runnable saveOwnState() {
        Stone savedStone = stone;
        boolean hadJewel = hasJewel;
        return () -> {
            stone = savedStone;
            hasJewel = hadJewel;
        };
    }
}
