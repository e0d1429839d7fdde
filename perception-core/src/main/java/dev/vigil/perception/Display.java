package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shows a memory to people, in words and in lines. */
final class Display {
    private static final int MAX_LINES = 8;
    private static final int CONE = 0xF2C94CFF;
    private static final int LOSE_RANGE = 0xF2C94C60;
    private static final int EARSHOT = 0x56CCF260;
    private static final int SENSED = 0xEB5757FF;
    private static final int REMEMBERED = 0xBDBDBDFF;
    private static final double DEGREES_PER_SEGMENT = 10;

    private Display() {}

    static void explain(Memory memory, Explanation out) {
        long now = memory.agent.world().ticks();
        for (Channel channel : memory.channels) {
            String name = channel.sense + (channel.on ? ": " : " (switched off): ");
            List<Integer> shown = shown(channel, now);
            if (shown.isEmpty()) {
                out.line(name + "nobody " + Attitudes.describe(channel.trait.basics.attitudes()));
            }
            for (int entry : shown.subList(0, Math.min(MAX_LINES, shown.size()))) {
                out.line(name + describe(channel, entry, now));
            }
            if (shown.size() > MAX_LINES) {
                out.line(name + "and " + (shown.size() - MAX_LINES) + " more");
            }
        }
    }

    /** The freshest first. */
    private static List<Integer> shown(Channel channel, long now) {
        List<Integer> shown = new ArrayList<>();
        for (int entry = channel.start; entry < channel.end(); entry++) {
            if (!channel.memory.perception.bodies.isRemoved(channel.body(entry))) {
                shown.add(entry);
            }
        }
        shown.sort(Comparator.comparingLong(entry -> channel.age(entry, now)));
        return shown;
    }

    private static String describe(Channel channel, int entry, long now) {
        Stimulus stimulus = channel.read(entry, new Stimulus());
        AiActor actor = channel.actor(entry);
        String what = (actor == null ? "something" : actor.name())
                + (stimulus.tag == null ? "" : " (" + stimulus.tag + ")")
                + " at " + stimulus.position;
        if (channel.isHeld(entry)) {
            return what + ", since " + Text.seconds(Ticks.toSeconds(channel.since(entry)));
        }
        double age = Ticks.toSeconds(channel.age(entry, now));
        double left = Math.max(0, channel.trait.forgetAfter() - age);
        return what + (channel.sense.isContinuous() ? ", lost " : ", ") + Text.seconds(age) + " ago, "
                + (Double.isInfinite(left) ? "never expires" : "expires in " + Text.seconds(left));
    }

    static void draw(Memory memory, DebugDraw draw) {
        AiActor actor = memory.agent.actor();
        if (memory.channels.length == 0 || !actor.isPlaced()) {
            return;
        }
        long now = actor.world().ticks();
        Vec here = actor.position(new Vec());
        for (Channel channel : memory.channels) {
            if (channel.on && channel.trait instanceof Sight sight) {
                drawCone(actor, sight, draw);
            } else if (channel.on && channel.trait instanceof Hearing hearing) {
                draw.circle(here, hearing.range(), EARSHOT);
            }
            for (int entry : shown(channel, now)) {
                Vec there = channel.read(entry, new Stimulus()).position;
                draw.line(here, there, channel.isSensed(entry, now) ? SENSED : REMEMBERED);
            }
        }
    }

    /** The cone's section through the facing and the level direction beside it. */
    private static void drawCone(AiActor actor, Sight sight, DebugDraw draw) {
        Space space = actor.world().space();
        Vec eye = toGround(space, actor.position(new Vec()));
        Vec ahead = toGround(space, actor.facing(new Vec()));
        Vec side = new Vec();
        sight.eye.shift(eye, ahead);
        new Offset(0, 1, 0).shift(side, ahead);
        space.point(eye.x, eye.y, eye.z + sight.eye.height(), eye);
        space.point(ahead.x, ahead.y, ahead.z, ahead);
        space.point(side.x, side.y, 0, side);
        drawSector(eye, ahead, side, sight.range(), sight.fovDegrees(), CONE, draw);
        if (sight.loseRange() > sight.range()) {
            drawSector(eye, ahead, side, sight.loseRange(), sight.fovDegrees(), LOSE_RANGE, draw);
        }
    }

    private static Vec toGround(Space space, Vec vec) {
        return vec.set(space.u(vec), space.v(vec), space.height(vec));
    }

    private static void drawSector(
            Vec eye, Vec ahead, Vec side, double radius, double degrees, int color, DebugDraw draw) {
        int segments = (int) Math.ceil(degrees / DEGREES_PER_SEGMENT);
        Vec from = new Vec().set(eye);
        Vec to = new Vec();
        for (int i = 0; i <= segments; i++) {
            double angle = ((double) i / segments - 0.5) * degrees / 180 * Math.PI;
            to.set(eye)
                    .addScaled(ahead, radius * StrictMath.cos(angle))
                    .addScaled(side, radius * StrictMath.sin(angle));
            if (i > 0 || degrees < 360) {
                draw.line(from, to, color);
            }
            from.set(to);
        }
        if (degrees < 360) {
            draw.line(from, eye, color);
        }
    }
}
