package dev.vigil.perception.internal.run;

import dev.vigil.agent.Agent;
import dev.vigil.agent.TraceRecord;
import dev.vigil.perception.Noise;
import dev.vigil.perception.SenseEvent;
import dev.vigil.perception.internal.hearing.Acoustics;
import dev.vigil.perception.internal.hearing.NoiseSettings;
import dev.vigil.perception.internal.report.AlertQueue;
import dev.vigil.perception.internal.sense.DefinitionCodec;
import dev.vigil.perception.internal.sense.SenseCrashes;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** What the senses need of the public package and of the kernel, whose constructors and hooks they cannot reach. */
public record SenseHost(
        SenseCrashes.Sink crashes,
        ToDoubleFunction<Agent<?>> turnSeconds,
        Function<SenseEvent, TraceRecord> changeRecorder,
        Acoustics.MissRecorder missRecorder,
        AlertQueue.AlertRecorder alertRecorder,
        DefinitionCodec traits,
        Function<Noise, NoiseSettings> noises) {}
