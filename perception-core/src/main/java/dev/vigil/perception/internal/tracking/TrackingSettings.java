package dev.vigil.perception.internal.tracking;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.PointKey;
import dev.vigil.perception.TargetChoice;
import dev.vigil.perception.internal.memory.RecallFilter;
import org.jspecify.annotations.Nullable;

/** The inside of a {@code Tracking}. */
public record TrackingSettings(
        ActorKey targetKey, @Nullable PointKey clueKey, RecallFilter candidates, TargetChoice choice) {}
