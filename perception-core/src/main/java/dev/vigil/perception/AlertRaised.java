package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.perception.internal.sense.Percept;

/** The trace's record of an {@link Alert} being raised. Its {@link #actor} is the caller. */
public final class AlertRaised extends TraceRecord {
    private final AiActor target;
    private final double radius;

    AlertRaised(AiActor caller, AiActor target, Percept news, double radius) {
        super(caller, "last perceived at " + news.position + " at " + Text.seconds(Ticks.toSeconds(news.time)));
        this.target = target;
        this.radius = radius;
    }

    /** The actor that it is about. */
    public AiActor target() {
        return target;
    }

    /** How far it carries. */
    public double radius() {
        return radius;
    }

    @Override
    public String describe() {
        return "alerted allies within " + Text.number(radius) + " to " + target.name();
    }
}
