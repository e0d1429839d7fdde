package dev.vigil.play.view;

import static dev.vigil.play.view.Canvas.polar;
import static dev.vigil.play.view.Canvas.shifted;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.play.game.Flash;
import dev.vigil.play.game.Match;
import dev.vigil.play.view.Fonts.Style;

/** What both games paint: bodies, and what has just happened. */
final class Figures {
    private Figures() {}

    static double angle(AiActor actor) {
        Vec facing = actor.facing(new Vec());
        return Math.atan2(facing.y, facing.x);
    }

    static void body(Canvas canvas, AiActor actor, double radius, int color) {
        Vec at = actor.position(new Vec());
        double angle = angle(actor);
        canvas.disc(shifted(at, 0.04, 0.1), radius + 0.06, Palette.SHADOW);
        canvas.disc(at, radius, color);
        canvas.ring(at, radius, 0.06, Palette.NIGHT);
        for (int side = -1; side <= 1; side += 2) {
            Vec eye = polar(at, angle + side * 0.65, radius * 0.58);
            canvas.disc(eye, radius * 0.3, 0xFFFFFFFF);
            canvas.disc(polar(eye, angle, radius * 0.1), radius * 0.17, Palette.NIGHT);
        }
    }

    static void flashes(Canvas canvas, Match match) {
        for (Flash flash : match.flashes()) {
            double age = (match.world().time() - flash.time()) / Flash.SECONDS;
            int color = Palette.faded(color(flash.kind()), 1 - age * age);
            if (flash.kind() == Flash.Kind.NOISE) {
                canvas.ring(flash.at(), 0.3 + 6 * age, 0.05, Palette.faded(color, 0.4));
            } else {
                canvas.ring(flash.at(), 0.45 + 1.5 * age, 0.1, Palette.faded(color, 1 - 3 * age));
            }
            canvas.label(Style.BOLD, flash.text(), shifted(flash.at(), 0, -1 - age), color);
        }
    }

    private static int color(Flash.Kind kind) {
        return switch (kind) {
            case NOISE, HIT -> Palette.TEXT;
            case HURT -> Palette.DANGER;
            case BLOCKED -> Palette.PLAYER;
            case GAIN -> Palette.GOOD;
        };
    }
}
