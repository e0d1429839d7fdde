package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shows a memory to people, in words and in lines. */
final class Display {
    private static final int MAX_LINES = 8;
    private static final int IMMEDIATE = 0xF2C94CFF;
    private static final int DELAYED = 0x6FCF97FF;
    private static final int CUSTOM_RANGE = 0xBB6BD960;
    private static final int KEEPING = 0xF2C94C60;
    private static final int EARSHOT = 0x56CCF260;
    private static final int PERCEIVED = 0xEB5757FF;
    private static final int REMEMBERED = 0xBDBDBDFF;

    private Display() {}

    static void explain(Memory memory, Explanation out) {
        long now = memory.agent.world().exactTime();
        for (Channel channel : memory.channels) {
            String name = channel.sense + (channel.enabled ? ": " : " (switched off): ");
            List<Integer> shown = shown(channel, now);
            List<Pair> suspects = suspects(channel);
            for (Pair suspect : suspects.subList(0, Math.min(MAX_LINES, suspects.size()))) {
                out.line(name + describe(channel, suspect)).withMeter(suspect.level, 1);
            }
            if (shown.isEmpty() && suspects.isEmpty()) {
                int attitudes = channel.trait.basics.attitudes();
                out.line(name + (attitudes == Attitudes.ALL ? "nobody" : "nobody " + Attitudes.describe(attitudes)));
            }
            for (int entry : shown.subList(0, Math.min(MAX_LINES, shown.size()))) {
                explain(name, channel, entry, now, out);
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

    private static void explain(String name, Channel channel, int entry, long now, Explanation out) {
        Stimulus stimulus = channel.read(entry, new Stimulus());
        AiActor actor = channel.actor(entry);
        String what = name + (actor == null ? "something" : actor.name())
                + (stimulus.tag == null ? "" : " (" + stimulus.tag + ")")
                + " at " + stimulus.position;
        if (channel.isHeld(entry)) {
            out.line(what + ", since " + Text.seconds(Ticks.toSeconds(channel.since(entry))));
            return;
        }
        double last = Ticks.toSeconds(now - channel.age(entry, now));
        double end = last + channel.trait.forgetAfter();
        out.line(what + (channel.sense.isContinuous() ? ", lost " : ", ") + out.timeSince(last) + " ago, "
                        + (Double.isInfinite(end) ? "never expires" : "expires in " + out.timeUntil(end)))
                .withTimer(last, end);
    }

    static void draw(Memory memory, DebugDraw draw) {
        AiActor actor = memory.agent.actor();
        for (Channel channel : memory.channels) {
            if (channel.enabled && !memory.agent.actor().isDead()) {
                drawReach(actor, channel, draw);
            }
        }
        if (memory.channels.length > 0 && draw.layer("last known positions", actor) && actor.isPlaced()) {
            for (Channel channel : memory.channels) {
                drawMemories(actor, channel, draw);
            }
        }
    }

    private static void drawReach(AiActor actor, Channel channel, DebugDraw draw) {
        if (!draw.layer(channel.trait instanceof Hearing ? "earshot" : "view zones", actor) || !actor.isPlaced()) {
            return;
        }
        if (channel.trait instanceof Sight sight) {
            drawZones(actor, sight, draw);
        } else if (channel.trait instanceof Hearing hearing) {
            draw.circle(actor.position(new Vec()), hearing.range(), EARSHOT);
        } else if (channel.trait instanceof CustomSense custom && custom.range() > 0) {
            draw.circle(actor.position(new Vec()), custom.range(), CUSTOM_RANGE);
        }
    }

    private static void drawMemories(AiActor actor, Channel channel, DebugDraw draw) {
        long now = actor.world().exactTime();
        Vec here = actor.position(new Vec());
        for (Pair suspect : suspects(channel)) {
            draw.line(here, suspect.glimpse.position, DELAYED);
            draw.text(suspect.glimpse.position, percent(suspect), DELAYED);
        }
        for (int entry : shown(channel, now)) {
            Vec there = channel.read(entry, new Stimulus()).position;
            boolean sensed = channel.isSensed(entry, now);
            draw.line(here, there, sensed ? PERCEIVED : REMEMBERED);
            if (!sensed) {
                draw.text(there, "?", REMEMBERED);
            }
        }
    }

    private static void drawZones(AiActor actor, Sight sight, DebugDraw draw) {
        Pen pen = new Pen(actor, sight, draw);
        for (Zone zone : sight.field.zones) {
            pen.zone(zone, zone.onlyKeeps ? KEEPING : zone.isDelayed() ? DELAYED : IMMEDIATE);
        }
    }

    private static List<Pair> suspects(Channel channel) {
        List<Pair> suspects = new ArrayList<>();
        for (Pair pair = channel.gaze == null ? null : channel.gaze.first; pair != null; pair = pair.next) {
            if (pair.level > 0 && !channel.memory.perception.bodies.isRemoved(pair.body)) {
                suspects.add(pair);
            }
        }
        suspects.sort(Comparator.comparingDouble(pair -> -pair.level));
        return suspects;
    }

    private static String describe(Channel channel, Pair suspect) {
        return "suspects " + channel.memory.perception.bodies.actor(suspect.body) + " at " + suspect.glimpse.position
                + ", awareness " + percent(suspect) + (suspect.glimpsed ? " and rising" : " and falling");
    }

    private static String percent(Pair suspect) {
        return Math.round(100 * suspect.level) + "%";
    }
}
