package dev.vigil.statetree.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Child;
import dev.vigil.agent.TraceRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the trace records of one tree. Only the public package can. */
public interface TransitionRecords {
    TraceRecord taken(AiActor actor, List<String> from, List<String> to, String cause);

    TraceRecord turnedDown(
            AiActor actor, String state, String transition, boolean swallows, String cause, @Nullable Child target);
}
