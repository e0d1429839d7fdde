package dev.vigil.perception.internal.debug;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.perception.CustomSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.internal.hearing.NoiseQueue;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.MemoryReader;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.sense.AttitudeMask;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.SenseSettings;
import dev.vigil.perception.internal.shape.ZonePainter;
import dev.vigil.perception.internal.shape.ZoneSettings;
import dev.vigil.perception.internal.sight.PairTable;
import dev.vigil.perception.internal.sight.SightPair;
import dev.vigil.perception.internal.sight.SightSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shows memories to people, in words and in lines. */
public final class MemoryDisplay {
    private static final int MAX_LINES = 8;
    private static final int IMMEDIATE = 0xF2C94CFF;
    private static final int DELAYED = 0x6FCF97FF;
    private static final int CUSTOM_RANGE = 0xBB6BD960;
    private static final int KEEPING = 0xF2C94C60;
    private static final int EARSHOT = 0x56CCF260;
    private static final int NOISE = 0x56CCF2FF;
    private static final int PERCEIVED = 0xEB5757FF;
    private static final int REMEMBERED = 0xBDBDBDFF;

    /** A noise has no range of its own, so its ring is this much of the longest earshot. */
    private static final double RING = 0.06;

    private final MemoryStore store;
    private final ChannelTable channels;
    private final MemoryReader reader;
    private final PairTable pairs;

    public MemoryDisplay(MemoryStore store, MemoryReader reader, PairTable pairs) {
        this.store = store;
        this.reader = reader;
        this.pairs = pairs;
        channels = store.channels;
    }

    private List<Integer> channelsOf(int row) {
        List<Integer> all = new ArrayList<>();
        for (int channel = store.memories.firstChannel(row);
                channel != ChannelTable.NONE;
                channel = channels.next(channel)) {
            all.add(channel);
        }
        return all;
    }

    public void explain(Agent<?> agent, Explanation out) {
        for (int channel : channelsOf(store.memories.rowOf(agent))) {
            SenseSettings settings = channels.settings(channel);
            String name = settings.sense + (channels.isEnabled(channel) ? ": " : " (switched off): ");
            List<Integer> shown = shown(channel);
            List<SightPair> suspects = suspects(channel);
            for (SightPair suspect : suspects.subList(0, Math.min(MAX_LINES, suspects.size()))) {
                out.line(name + describe(suspect)).withMeter(suspect.awareness(), 1);
            }
            if (shown.isEmpty() && suspects.isEmpty()) {
                int attitudes = settings.attitudes;
                out.line(name
                        + (attitudes == AttitudeMask.ALL ? "nobody" : "nobody " + AttitudeMask.describe(attitudes)));
            }
            for (int entry : shown.subList(0, Math.min(MAX_LINES, shown.size()))) {
                explain(name, settings, entry, out);
            }
            if (shown.size() > MAX_LINES) {
                out.line(name + "and " + (shown.size() - MAX_LINES) + " more");
            }
        }
    }

    /** The freshest first. */
    private List<Integer> shown(int channel) {
        List<Integer> shown = new ArrayList<>();
        channels.sort(channel);
        for (int entry = channels.start(channel); entry < channels.end(channel); entry++) {
            if (!store.targets.isRemoved(store.entries.target(entry))) {
                shown.add(entry);
            }
        }
        shown.sort(Comparator.comparingLong(entry -> reader.age(entry)));
        return shown;
    }

    private void explain(String name, SenseSettings settings, int entry, Explanation out) {
        Percept percept = reader.read(entry, new Percept());
        AiActor actor = store.actorOf(entry);
        String what = name + (actor == null ? "something" : actor.name())
                + (percept.tag == null ? "" : " (" + percept.tag + ")") + " at " + percept.position;
        double since = Ticks.toSeconds(store.entries.since(entry));
        if (store.entries.isHeld(entry)) {
            out.line(what + ", since " + Text.seconds(since));
            return;
        }
        double end = since + settings.trait.forgetAfter();
        out.line(what + (settings.sense.isContinuous() ? ", lost " : ", ") + out.timeSince(since) + " ago, "
                        + (Double.isInfinite(end) ? "never expires" : "expires in " + out.timeUntil(end)))
                .withTimer(since, end);
    }

    private List<SightPair> suspects(int channel) {
        List<SightPair> suspects = new ArrayList<>();
        boolean isSight = channels.settings(channel) instanceof SightSettings;
        for (SightPair pair = isSight ? pairs.first(channels.owner(channel)) : null; pair != null; pair = pair.next()) {
            if (pair.awareness() > 0 && !store.targets.isRemoved(pair.target())) {
                suspects.add(pair);
            }
        }
        suspects.sort(Comparator.comparingDouble(pair -> -pair.awareness()));
        return suspects;
    }

    private String describe(SightPair suspect) {
        return "suspects " + store.targets.actor(suspect.target()) + " at " + pairs.glimpsePosition(suspect, new Vec())
                + ", awareness " + percent(suspect) + (suspect.isGlimpsed() ? " and rising" : " and falling");
    }

    private static String percent(SightPair suspect) {
        return Math.round(100 * suspect.awareness()) + "%";
    }

    public void draw(NoiseQueue noises, DebugDraw draw) {
        IntList rows = store.memories.inOrder();
        for (int i = 0; i < rows.size; i++) {
            if (store.memories.isInUse(rows.items[i])) {
                draw(store.memories.agent(rows.items[i]).actor(), channelsOf(rows.items[i]), draw);
            }
        }
        if (noises.size() > 0 && draw.briefLayer("noises", null)) {
            double ring = RING * longestEarshot();
            Vec at = new Vec();
            for (int i = 0; i < noises.size(); i++) {
                draw.circle(noises.place(i, at), ring, NOISE);
                draw.text(at, noises.noise(i).tag.name(), NOISE);
            }
        }
    }

    private double longestEarshot() {
        double longest = 0;
        IntList rows = store.memories.inOrder();
        for (int i = 0; i < rows.size; i++) {
            int ear = store.memories.channel(rows.items[i], Hearing.SENSE);
            if (ear != ChannelTable.NONE && channels.settings(ear).trait instanceof Hearing hearing) {
                longest = Math.max(longest, hearing.range());
            }
        }
        return longest;
    }

    private void draw(AiActor actor, List<Integer> senses, DebugDraw draw) {
        for (int channel : senses) {
            if (store.memories.isOn(channel)) {
                drawReach(actor, channels.settings(channel), draw);
            }
        }
        if (!senses.isEmpty() && draw.layer("last known positions", actor) && actor.isPlaced()) {
            senses.forEach(channel -> drawMemories(actor, channel, draw));
        }
    }

    private static void drawReach(AiActor actor, SenseSettings settings, DebugDraw draw) {
        if (!draw.layer(settings.trait instanceof Hearing ? "earshot" : "view zones", actor) || !actor.isPlaced()) {
            return;
        }
        if (settings instanceof SightSettings sight) {
            ZonePainter painter = new ZonePainter(actor, sight.eye, draw);
            for (ZoneSettings zone : sight.field.zones()) {
                painter.zone(zone, zone.onlyKeeps() ? KEEPING : zone.isDelayed() ? DELAYED : IMMEDIATE);
            }
        } else if (settings.trait instanceof Hearing hearing) {
            draw.circle(actor.position(new Vec()), hearing.range(), EARSHOT);
        } else if (settings.trait instanceof CustomSense custom && custom.range() > 0) {
            draw.circle(actor.position(new Vec()), custom.range(), CUSTOM_RANGE);
        }
    }

    private void drawMemories(AiActor actor, int channel, DebugDraw draw) {
        Vec here = actor.position(new Vec());
        for (SightPair suspect : suspects(channel)) {
            Vec there = pairs.glimpsePosition(suspect, new Vec());
            draw.line(here, there, DELAYED);
            draw.text(there, percent(suspect), DELAYED);
        }
        for (int entry : shown(channel)) {
            Vec there = reader.read(entry, new Percept()).position;
            boolean sensed = reader.isSensed(channel, entry);
            draw.line(here, there, sensed ? PERCEIVED : REMEMBERED);
            if (!sensed) {
                draw.text(there, "?", REMEMBERED);
            }
        }
    }
}
