package dev.vigil.play.view;

import static dev.vigil.play.view.Canvas.polar;
import static dev.vigil.play.view.Canvas.shifted;

import dev.vigil.agent.Agent;
import dev.vigil.agent.NodeState;
import dev.vigil.agent.Vec;
import dev.vigil.examples.stealth.Level;
import dev.vigil.perception.Memory;
import dev.vigil.play.game.Controls;
import dev.vigil.play.game.Heist;
import dev.vigil.play.game.Manor;
import dev.vigil.play.game.Stone;
import dev.vigil.play.view.Fonts.Style;
import java.util.List;

record HeistView(Heist heist) implements MatchView {
    private static final Scenery SCENERY = new Scenery(0x1F2735FF, 0x46536BFF, 0x323C50FF);
    private static final int GUARD = 0xF08A5DFF;
    private static final int DOG = 0xB98A5EFF;
    private static final int CIVILIAN = 0xC9B6E4FF;
    private static final int HIDDEN = 0x3D7F96FF;
    private static final int WOOD = 0xD9B26FFF;

    @Override
    public String title() {
        return "Stealth";
    }

    @Override
    public String goal() {
        return heist.hasJewel() ? "Get back to the gate." : "Steal the jewel, and bring it back to the gate.";
    }

    @Override
    public String victory() {
        return "You got away with it";
    }

    @Override
    public String defeat() {
        return "Caught";
    }

    @Override
    public String legend() {
        return """
                A guard spots you at once in its bright cone. In the dim one, its meter has to fill first.

                Tall grass hides you, but not from the dog's nose.

                Running is loud. So is a stone, where it lands.

                Guards cannot follow you up a ladder.""";
    }

    @Override
    public List<Hint> hints() {
        return List.of(
                new Hint("W A S D", "sneak"),
                new Hint("Shift", "run"),
                new Hint("Left click", "throw a stone"),
                new Hint("E", "climb a ladder"),
                new Hint("Stand in grass", "hide"));
    }

    @Override
    public void paintMap(Canvas canvas, Controls controls) {
        double now = heist.world().time();
        Vec here = heist.player().position(new Vec());
        SCENERY.floor(canvas, heist.grid().map());
        heist.level().grass().forEach(patch -> grass(canvas, patch, now));
        heist.level().ladders().forEach(ladder -> ladder(canvas, ladder));
        heist.world().draw(new Cones(canvas, heist.grid()));
        SCENERY.walls(canvas, heist.grid().map());
        canvas.disc(Manor.gate(), Heist.REACH, Palette.faded(Palette.GOOD, heist.hasJewel() ? 0.35 : 0.08));
        canvas.ring(Manor.gate(), Heist.REACH, 0.06, Palette.GOOD);
        canvas.label(Style.SMALL, "gate", shifted(Manor.gate(), 1.6, 0), Palette.GOOD);
        canvas.ring(heist.landing(controls.aim), 0.2, 0.05, Palette.faded(Palette.PLAYER, 0.6));

        for (Agent<?> agent : heist.world().agents()) {
            String name = agent.actor().name();
            int color = name.equals("dog") ? DOG : name.equals("civilian") ? CIVILIAN : GUARD;
            for (int side = -1; color == DOG && side <= 1; side += 2) {
                Vec ear = polar(agent.actor().position(new Vec()), Figures.angle(agent.actor()) + side * 1.8, 0.33);
                canvas.disc(ear, 0.17, 0x7A5636FF);
            }
            Figures.body(canvas, agent.actor(), color == GUARD ? 0.38 : 0.3, color);
        }
        Figures.body(
                canvas, heist.player(), heist.isOnRoof() ? 0.42 : 0.34, heist.isHidden() ? HIDDEN : Palette.PLAYER);
        jewel(canvas, heist.hasJewel() ? shifted(here, 0, -0.75) : Manor.jewel(), now);
        stone(canvas, now);
        for (Agent<?> agent : heist.world().agents()) {
            awareness(canvas, agent);
            state(canvas, agent);
        }
        String note = heist.canClimb() ? "E to climb" : heist.isHidden() ? "hidden" : "";
        canvas.label(Style.SMALL, note, shifted(here, 0, 0.8), Palette.PLAYER);
    }

    @Override
    public void paintStatus(Canvas canvas, double left) {
        canvas.text(Style.BODY, "Health", left, 19, Palette.MUTED);
        for (int i = 0; i < Heist.BLOWS_TO_LOSE; i++) {
            canvas.meter(left + 60 + i * 50, 19, 44, 10, i < Heist.BLOWS_TO_LOSE - heist.blows() ? 1 : 0, Palette.GOOD);
        }
        double awareness = heist.world().agents().stream()
                .mapToDouble(agent -> Memory.of(agent).awareness())
                .max()
                .orElse(0);
        if (awareness >= 1) {
            canvas.text(Style.BOLD, "Spotted", left + 240, 19, Palette.DANGER);
        } else if (awareness > 0) {
            canvas.text(Style.BOLD, "Glimpsed", left + 240, 19, Palette.WARNING);
        } else {
            canvas.text(Style.BOLD, "Unseen", left + 240, 19, Palette.MUTED);
        }
    }

    private static void awareness(Canvas canvas, Agent<?> agent) {
        double awareness = Memory.of(agent).awareness();
        Vec above = shifted(agent.actor().position(new Vec()), 0, -0.75);
        int color = awareness >= 1 ? Palette.DANGER : Palette.WARNING;
        if (awareness > 0) {
            canvas.meter(above, 1.1, 0.17, awareness, color);
            canvas.label(Style.TITLE, awareness >= 1 ? "!" : "?", shifted(above, 0, -0.45), color);
        }
    }

    /** Writes the innermost state that runs, if the agent has states. */
    private static void state(Canvas canvas, Agent<?> agent) {
        String state = "";
        for (NodeState node : agent.inspect().nodes()) {
            if (node.isRunning() && node.outline().kind().equals("state")) {
                state = node.outline().name();
            }
        }
        canvas.label(Style.SMALL, state, shifted(agent.actor().position(new Vec()), 0, 0.8), 0xE6EAF2D0);
    }

    private void stone(Canvas canvas, double now) {
        Stone stone = heist.stone();
        if (stone != null) {
            double progress = stone.progress(now);
            Vec below = Cones.between(stone.from(), stone.to(), progress);
            canvas.disc(below, 0.12, Palette.SHADOW);
            canvas.disc(shifted(below, 0, -4 * progress * (1 - progress)), 0.13, Palette.TEXT);
        }
    }

    private static void jewel(Canvas canvas, Vec at, double now) {
        Vec left = shifted(at, -0.3, -0.08);
        Vec right = shifted(at, 0.3, -0.08);
        canvas.disc(at, 0.55 + 0.06 * Math.sin(3 * now), 0xFF7AD922);
        canvas.triangle(left, right, shifted(at, 0, 0.36), 0xE0509FFF);
        canvas.triangle(left, right, shifted(at, 0, -0.32), 0xFFA6DDFF);
    }

    private static void grass(Canvas canvas, Level.Patch patch, double now) {
        canvas.box(new Vec(patch.column(), patch.row()), patch.width(), patch.height(), 0x1F4536FF);
        for (int y = 0; y < 2 * patch.height(); y++) {
            for (int x = 0; x < 2 * patch.width(); x++) {
                double scatter = Math.sin(x * 12.9 + y * 7.3 + x * y);
                Vec root = new Vec(patch.column() + x / 2.0 + 0.25 + 0.12 * scatter, patch.row() + y / 2.0 + 0.45);
                Vec tip = polar(root, -Math.PI / 2 + 0.25 * Math.sin(1.5 * now + root.x) + 0.2 * scatter, 0.45);
                canvas.triangle(
                        shifted(root, -0.08, 0), shifted(root, 0.08, 0), tip, scatter > 0 ? 0x3C8A5CFF : 0x2F7050FF);
            }
        }
    }

    private static void ladder(Canvas canvas, Level.Ladder ladder) {
        double across = Math.atan2(ladder.top().y - ladder.foot().y, ladder.top().x - ladder.foot().x) + Math.PI / 2;
        for (int side = -1; side <= 1; side += 2) {
            canvas.line(
                    polar(ladder.foot(), across, side * 0.25), polar(ladder.top(), across, side * 0.25), 0.08, WOOD);
        }
        for (int rung = 0; rung < 4; rung++) {
            Vec middle = Cones.between(ladder.foot(), ladder.top(), (rung + 0.5) / 4);
            canvas.line(polar(middle, across, -0.25), polar(middle, across, 0.25), 0.07, WOOD);
        }
    }
}
