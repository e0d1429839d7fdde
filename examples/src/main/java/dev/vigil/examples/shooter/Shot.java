package dev.vigil.examples.shooter;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;
import dev.vigil.examples.stage.EventLine;
import java.util.Map;

/** A round was fired. A game adds records of its own to the trace like this. */
final class Shot extends TraceRecord implements EventLine {
    private final AiActor victim;
    private final boolean hit;
    private final double health;

    Shot(AiActor shooter, AiActor victim, boolean hit, double health) {
        super(shooter, "its target is in sight");
        this.victim = victim;
        this.hit = hit;
        this.health = health;
    }

    AiActor victim() {
        return victim;
    }

    boolean isHit() {
        return hit;
    }

    @Override
    public String type() {
        return "shot";
    }

    @Override
    public Map<String, Object> fields() {
        return Map.of("victim", victim.id(), "hit", hit, "health", health);
    }

    @Override
    public String describe() {
        return (hit ? "hit " : "missed ") + victim;
    }
}
