package dev.vigil.perception.internal.hearing;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Noise;
import dev.vigil.perception.internal.sense.SenseCrashes;
import dev.vigil.perception.internal.sense.SenseOptions;
import dev.vigil.perception.internal.shape.Cone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Works out whether a noise that is in range is heard, and how loud, and tells the trace of those that are not. */
public final class Acoustics {
    /** Makes the trace's record of a noise that was missed. */
    public interface MissRecorder {
        TraceRecord missed(AiActor listener, Hearing hearing, Noise noise, double distance, double loss);
    }

    /** Keeps the threshold inclusive in spite of rounding. */
    private static final double SLACK_DECIBELS = 1e-9;

    private final SenseOptions options;
    private final SenseCrashes crashes;
    private final MissRecorder recorder;
    private final Sightline line = new Sightline();
    private final Vec ear = new Vec();
    private final Vec origin = new Vec();
    private final List<TraceRecord> missed = new ArrayList<>();
    private double level;

    public Acoustics(SenseOptions options, SenseCrashes crashes, MissRecorder recorder) {
        this.options = options;
        this.crashes = crashes;
        this.recorder = recorder;
    }

    /** The decibels of the noise that was last {@linkplain #isHeard heard}. */
    double level() {
        return level;
    }

    /** The game is asked only about a noise that would be heard in the open. */
    boolean isHeard(Agent<?> agent, Hearing hearing, NoiseQueue noises, int index, double distance) {
        NoiseSettings noise = noises.noise(index);
        if (!isLoudEnough(hearing, noise, distance, 0)) {
            return miss(agent, hearing, noise, distance, 0);
        }
        if (distance == 0 || (options.wallLoss == null && options.pathDistance == null)) {
            return true;
        }
        try {
            line.set(agent.actor().position(ear), noises.place(index, origin), agent.actor(), noises.source(index));
            double way = Math.max(distance, ask(options.pathDistance, "the path distance"));
            double loss = arrives(hearing, noise, way, 0) ? ask(options.wallLoss, "the wall loss") : 0;
            return arrives(hearing, noise, way, loss) || miss(agent, hearing, noise, way, loss);
        } catch (Throwable thrown) {
            crashes.reportOnce(agent, "the game's acoustics", thrown);
            return false;
        }
    }

    private double ask(@Nullable ToDoubleFunction<Sightline> game, String what) {
        return game == null ? 0 : Require.between(what, game.applyAsDouble(line), 0, Double.POSITIVE_INFINITY);
    }

    private boolean arrives(Hearing hearing, NoiseSettings noise, double way, double loss) {
        return way * way <= Cone.inclusiveSquare(hearing.range())
                && Double.isFinite(loss)
                && isLoudEnough(hearing, noise, way, loss);
    }

    /** A noise with no level passes any threshold. */
    private boolean isLoudEnough(Hearing hearing, NoiseSettings noise, double distance, double loss) {
        level = noise.hasLevel() ? noise.levelAt(distance) - loss : 0;
        return !noise.hasLevel() || (Double.isFinite(level) && level + SLACK_DECIBELS >= hearing.thresholdDecibels());
    }

    /** Returns false. */
    private boolean miss(Agent<?> agent, Hearing hearing, NoiseSettings noise, double distance, double loss) {
        if (agent.isTraced()) {
            missed.add(recorder.missed(agent.actor(), hearing, noise.noise, distance, loss));
        }
        return false;
    }

    /** Called once all senses have run, since a trace listener may change the world. */
    public void reportMissed() {
        for (int i = 0; i < missed.size(); i++) {
            Agent<?> agent = missed.get(i).actor().agent();
            if (agent != null) {
                agent.report(missed.get(i));
            }
        }
        missed.clear();
    }
}
