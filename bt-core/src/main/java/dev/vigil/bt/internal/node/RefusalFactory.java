package dev.vigil.bt.internal.node;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Child;
import dev.vigil.agent.TraceRecord;

/** Makes the record of a branch that a {@link Gate} kept out. Only the public package can. */
@FunctionalInterface
public interface RefusalFactory {
    TraceRecord make(AiActor actor, Child branch, String cause);
}
