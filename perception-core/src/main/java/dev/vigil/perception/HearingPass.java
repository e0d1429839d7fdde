package dev.vigil.perception;

import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.SpatialIndex;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Matches the noises of one update with listeners. The noises go into the spatial index and each listener searches it
 * with its own range, so a listener with a huge range costs the others nothing.
 */
final class HearingPass {
    private static final IntList.Order AS_EMITTED = (a, b) -> a < b;

    /** Keeps the threshold inclusive in spite of rounding. */
    private static final double SLACK_DECIBELS = 1e-9;

    final Signals noises = new Signals();

    @Nullable
    ToDoubleFunction<Sightline> wallLoss;

    @Nullable
    ToDoubleFunction<Sightline> pathDistance;

    private final Perception perception;
    private final SpatialIndex index = new SpatialIndex();
    private final TypicalRange typicalRange = new TypicalRange();
    private final IntList near = new IntList();
    private final Sightline line = new Sightline();
    private final Vec ear = new Vec();
    private final Stimulus heard = new Stimulus();
    private int rosterVersion = -1;

    HearingPass(Perception perception) {
        this.perception = perception;
    }

    void run(Roster roster, long now) {
        int count = noises.size();
        List<Channel> ears = roster.ears;
        if (count > 0 && !ears.isEmpty()) {
            sortNoises(roster, count);
            for (int i = 0; i < ears.size(); i++) {
                Channel channel = ears.get(i);
                if (channel.on && channel.agent.actor().isPlaced()) {
                    listen(channel, (Hearing) channel.trait, now);
                }
            }
        }
        noises.dropFirst(count);
    }

    private void sortNoises(Roster roster, int count) {
        if (rosterVersion != roster.version) {
            rosterVersion = roster.version;
            typicalRange.clear();
            for (int i = 0; i < roster.ears.size(); i++) {
                typicalRange.add(((Hearing) roster.ears.get(i).trait).range());
            }
        }
        Space space = perception.bodies.space;
        index.clear();
        for (int i = 0; i < count; i++) {
            Vec at = noises.get(i).stimulus.position;
            index.add(space.u(at), space.v(at));
        }
        index.build(2 * typicalRange.value());
    }

    private void listen(Channel channel, Hearing hearing, long now) {
        Space space = perception.bodies.space;
        channel.agent.actor().position(ear);
        double radius = Cone.padded(hearing.range());
        double u = space.u(ear);
        double v = space.v(ear);
        near.size = 0;
        int spans = index.search(u - radius, v - radius, u + radius, v + radius);
        for (int span = 0; span < spans; span++) {
            for (int slot = index.spanStart(span); slot < index.spanEnd(span); slot++) {
                if (ear.distanceTo(noises.get(index.item(slot)).stimulus.position) <= radius) {
                    near.add(index.item(slot));
                }
            }
        }
        near.sort(AS_EMITTED);
        for (int i = 0; i < near.size; i++) {
            Signals.Signal signal = noises.get(near.items[i]);
            Noise noise = Objects.requireNonNull(signal.noise);
            int body = perception.admit(channel, signal.source);
            double level = body == Bodies.UNKNOWN ? Double.NaN : levelHeard(channel, hearing, signal, noise);
            if (!Double.isNaN(level)) {
                heard.set(signal.stimulus.position, now, level, noise.tag());
                channel.memory.lastHeard.set(heard);
                channel.perceive(body, heard, noise);
                perception.noteTimer(channel);
            }
        }
    }

    /** NaN if it is not heard. The game is asked only about a noise that would be heard in the open. */
    private double levelHeard(Channel channel, Hearing hearing, Signals.Signal signal, Noise noise) {
        Vec at = signal.stimulus.position;
        double distance = ear.distanceTo(at);
        double level = levelAt(hearing, noise, distance, 0);
        if (Double.isNaN(level) || distance == 0 || (wallLoss == null && pathDistance == null)) {
            return level;
        }
        try {
            line.set(ear, at, channel.agent.actor(), signal.source);
            distance = Math.max(distance, ask(pathDistance, "the path distance"));
            level = levelAt(hearing, noise, distance, 0);
            return Double.isNaN(level) ? level : levelAt(hearing, noise, distance, ask(wallLoss, "the wall loss"));
        } catch (Throwable thrown) {
            perception.blameOnce(channel.agent, "the game's acoustics", thrown);
            return Double.NaN;
        }
    }

    private double ask(@Nullable ToDoubleFunction<Sightline> game, String what) {
        return game == null ? 0 : Require.between(what, game.applyAsDouble(line), 0, Double.POSITIVE_INFINITY);
    }

    private static double levelAt(Hearing hearing, Noise noise, double distance, double loss) {
        if (distance * distance > Cone.inclusiveSquare(hearing.range()) || Double.isInfinite(loss)) {
            return Double.NaN;
        }
        if (!noise.hasLevel()) {
            return 0;
        }
        double level = noise.levelAt(distance) - loss;
        return Double.isFinite(level) && level + SLACK_DECIBELS >= hearing.thresholdDecibels() ? level : Double.NaN;
    }
}
