package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.WorldInternals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Gives each listener the noises of one update that it hears, in the order in which they were emitted. */
final class HearingPass {
    /** Keeps the threshold inclusive in spite of rounding. */
    private static final double SLACK_DECIBELS = 1e-9;

    final Signals noises = new Signals();

    @Nullable
    ToDoubleFunction<Sightline> wallLoss;

    @Nullable
    ToDoubleFunction<Sightline> pathDistance;

    final Sounds sounds = new Sounds();
    final Ears ears = new Ears();
    final Echoes echoes = new Echoes();

    private final Perception perception;
    private final Earshot hits = new Earshot(ears);
    private final Sightline line = new Sightline();
    private final Vec ear = new Vec();
    private final List<NoiseMissed> missed = new ArrayList<>();

    /** For each hit, the decibels that arrive in the open. */
    private double[] levels = new double[Earshot.BLOCK];

    HearingPass(Perception perception) {
        this.perception = perception;
    }

    void run(Roster roster, long now) {
        ears.refresh(roster);
        int count = noises.size();
        echoes.keep(noises, count);
        if (count > 0 && ears.count > 0) {
            fileNoises(count, now);
            WorldInternals world = WorldInternals.of(ears.channels[0].agent.world());
            for (int first = 0; first < ears.count; first += Earshot.BLOCK) {
                hits.search(world, perception.bodies.space, first, echoes.places());
                findLevels();
                if (!world.isAnyoneTraced()) {
                    dropTooQuiet();
                }
                hearAll();
            }
            for (int i = 0; i < count; i++) {
                sounds.release(noises.get(i).sound);
            }
        }
        noises.dropFirst(count);
    }

    private void fileNoises(int count, long now) {
        Space space = perception.bodies.space;
        for (int i = 0; i < count; i++) {
            Signals.Signal signal = noises.get(i);
            signal.body = signal.source == null ? Bodies.NOBODY : perception.bodyOf(signal.source);
            signal.sound = sounds.add(signal.stimulus.position, now, signal.stimulus.tag);
        }
        for (int each = 0; each < ears.grids.size(); each++) {
            NoiseGrid grid = ears.grids.get(each);
            grid.clear(count);
            for (int i = count - 1; i >= 0; i--) {
                Vec at = noises.get(i).stimulus.position;
                grid.add(i, space.u(at), space.v(at));
            }
        }
    }

    /** In a loop of their own, the roots and logarithms overlap. */
    private void findLevels() {
        if (levels.length < hits.size) {
            levels = new double[hits.listeners.length];
        }
        for (int i = 0; i < hits.size; i++) {
            Noise noise = Objects.requireNonNull(noises.get(hits.noises[i]).noise);
            levels[i] = levelAt(noise, Math.sqrt(hits.squaredDistances[i]));
        }
    }

    /** Only the trace has a use for a noise that is in range but too quiet. */
    private void dropTooQuiet() {
        int kept = 0;
        for (int i = 0; i < hits.size; i++) {
            int listener = hits.listeners[i];
            double level = levels[i];
            hits.listeners[kept] = listener;
            hits.noises[kept] = hits.noises[i];
            hits.squaredDistances[kept] = hits.squaredDistances[i];
            levels[kept] = level;
            kept += level + SLACK_DECIBELS < ears.thresholds[listener] ? 0 : 1;
        }
        hits.size = kept;
    }

    private void hearAll() {
        for (int i = 0; i < hits.size; i++) {
            if (i % Ears.BATCH == 0) {
                ears.fetchAhead(hits.listeners, i, hits.size);
            }
            hear(i);
        }
    }

    private void hear(int hit) {
        int listener = hits.listeners[hit];
        Ear channel = ears.channels[listener];
        Signals.Signal signal = noises.get(hits.noises[hit]);
        Noise noise = Objects.requireNonNull(signal.noise);
        AiActor source = signal.source;
        int body = source == null ? Bodies.NOBODY : channel.admit(ears.actors[listener], source, signal.body);
        double level = body == Bodies.UNKNOWN || !channel.on ? Double.NaN : levelHeard(channel, signal, noise, hit);
        if (!Double.isNaN(level)) {
            channel.hear(body, signal.sound, level, noise);
            ears.noteTimer(listener);
        }
    }

    /** NaN if it is not heard. The game is asked only about a noise that would be heard in the open. */
    private double levelHeard(Channel channel, Signals.Signal signal, Noise noise, int hit) {
        Hearing hearing = (Hearing) channel.trait;
        double distance = Math.sqrt(hits.squaredDistances[hit]);
        double level = audible(hearing, noise, levels[hit]);
        if (Double.isNaN(level)) {
            return miss(channel, noise, distance, 0);
        }
        if (distance == 0 || (wallLoss == null && pathDistance == null)) {
            return level;
        }
        try {
            AiActor self = channel.agent.actor();
            line.set(self.position(ear), signal.stimulus.position, self, signal.source);
            double way = Math.max(distance, ask(pathDistance, "the path distance"));
            double loss = Double.isNaN(levelAt(hearing, noise, way, 0)) ? 0 : ask(wallLoss, "the wall loss");
            level = levelAt(hearing, noise, way, loss);
            return Double.isNaN(level) ? miss(channel, noise, way, loss) : level;
        } catch (Throwable thrown) {
            perception.blameOnce(channel.agent, "the game's acoustics", thrown);
            return Double.NaN;
        }
    }

    /** Returns NaN. */
    private double miss(Channel channel, Noise noise, double distance, double loss) {
        if (channel.agent.isTraced()) {
            missed.add(new NoiseMissed(channel.agent.actor(), (Hearing) channel.trait, noise, distance, loss));
        }
        return Double.NaN;
    }

    /** Called once all senses have run, since a trace listener may change the world. */
    void reportMissed() {
        for (int i = 0; i < missed.size(); i++) {
            Agent<?> agent = missed.get(i).actor().agent();
            if (agent != null) {
                agent.report(missed.get(i));
            }
        }
        missed.clear();
    }

    private double ask(@Nullable ToDoubleFunction<Sightline> game, String what) {
        return game == null ? 0 : Require.between(what, game.applyAsDouble(line), 0, Double.POSITIVE_INFINITY);
    }

    private static double levelAt(Hearing hearing, Noise noise, double distance, double loss) {
        if (distance * distance > Cone.inclusiveSquare(hearing.range()) || Double.isInfinite(loss)) {
            return Double.NaN;
        }
        return audible(hearing, noise, levelAt(noise, distance) - loss);
    }

    /** A noise with no level passes any threshold. */
    private static double levelAt(Noise noise, double distance) {
        return noise.hasLevel() ? noise.levelAt(distance) : Double.POSITIVE_INFINITY;
    }

    /** The level, or NaN if it is too low. */
    private static double audible(Hearing hearing, Noise noise, double level) {
        if (!noise.hasLevel()) {
            return 0;
        }
        return Double.isFinite(level) && level + SLACK_DECIBELS >= hearing.thresholdDecibels() ? level : Double.NaN;
    }
}
