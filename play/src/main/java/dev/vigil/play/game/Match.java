package dev.vigil.play.game;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridNavigator;
import java.util.ArrayList;
import java.util.List;

/** One game from its start to a win or a loss. One cell is one unit, and y grows down the screen. */
public abstract sealed class Match permits Heist, Brawl {
    private final List<Flash> flashes = new ArrayList<>();

    public abstract GridNavigator grid();

    public abstract AiActor player();

    public abstract Outcome outcome();

    /** Carries out the player's part of one step, before the world's update. */
    abstract void control(Controls controls, double dt);

    /** Copies the state that is not in the world's snapshot, and returns what puts it back. */
    abstract Runnable saveOwnState();

    public AiWorld world() {
        return player().world();
    }

    public List<Flash> flashes() {
        return flashes;
    }

    void step(Controls controls, double dt) {
        control(controls, dt);
        world().update(dt);
        flashes.removeIf(flash -> world().time() - flash.time() > Flash.SECONDS);
    }

    void flash(Flash.Kind kind, Vec at, String text) {
        flashes.add(new Flash(kind, at, world().time(), text));
    }

    Vec here() {
        return player().position(new Vec());
    }

    /** Moves the player, sliding along walls. */
    void walk(GridNavigator ground, Vec heading, double distance, double radius) {
        Pose pose = new Pose();
        player().facing(pose.facing);
        Vec goal = here().addScaled(new Vec().set(heading).normalize(), distance);
        ground.moveAlong(here(), goal, radius, pose.position);
        player().setPose(pose);
    }

    /** A direction of no length leaves the player as it is. */
    void face(Vec direction) {
        if (direction.length() > 0) {
            Pose pose = new Pose();
            player().position(pose.position);
            pose.facing.set(direction).normalize();
            player().setPose(pose);
        }
    }
}
