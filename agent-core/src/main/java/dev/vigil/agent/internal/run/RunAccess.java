package dev.vigil.agent.internal.run;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AgentException;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BehaviorException;
import dev.vigil.agent.Condition;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Finding;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Task;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.internal.board.KeyAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What running a behavior needs of the public classes beyond their public faces. */
public interface RunAccess extends KeyAccess {
    /** Has a behavior declare what its node needs, and returns the node's task. */
    Task<?> assemble(Behavior<?> behavior, Node node);

    ConditionSpec specOf(Condition<?> condition);

    /** For a {@link SettingsDigest}. */
    Object[] settingsOf(Condition<?> condition);

    boolean needsTag(Condition<?> condition, GameTag tag);

    String describeNeed(Condition<Object> condition, Facts<Object> facts);

    /** Reads an int or a long from the memory of a node; 0 if it belongs to a run and the node does not run. */
    long read(Slot slot, Node node, long[] words);

    void setState(AiRandom random, long state);

    /** The behaviors go from the top one down to the node. */
    Finding finding(String path, String message, List<Behavior<?>> behaviors);

    BehaviorException behaviorException(String behavior, List<Finding> errors);

    AgentException agentException(AiActor actor, @Nullable Agent<?> agent, String path, String call, Throwable cause);

    TraceRecord entered(AiActor actor, Node node, String cause);

    TraceRecord exited(AiActor actor, Node node, ExitReason reason, String cause);

    TraceRecord keyChanged(AiActor actor, String key, String value, String cause);

    TraceRecord eventDropped(AiActor actor, GameTag tag, String cause);

    TraceRecord warning(AiActor actor, String problem);
}
