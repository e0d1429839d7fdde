package dev.vigil.examples.shooter;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;
import dev.vigil.examples.stage.EventLine;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A soldier is out of the fight. */
final class Casualty extends TraceRecord implements EventLine {
    private final boolean fled;

    private Casualty(AiActor soldier, @Nullable AiActor killer) {
        super(soldier, killer == null ? "it got away" : "shot by " + killer);
        fled = killer == null;
    }

    /**
     * Removing the actor is all the clean-up: its claims end, and everyone's memories and keys let go of it.
     *
     * @param killer null if it has fled
     */
    static void remove(AiActor soldier, @Nullable AiActor killer) {
        Agent<?> agent = soldier.agent();
        if (agent != null && agent.isTraced()) {
            agent.report(new Casualty(soldier, killer));
        }
        soldier.remove();
    }

    @Override
    public String type() {
        return "casualty";
    }

    @Override
    public Map<String, Object> fields() {
        return Map.of("fled", fled);
    }

    @Override
    public String describe() {
        return fled ? "has fled" : "is down";
    }
}
