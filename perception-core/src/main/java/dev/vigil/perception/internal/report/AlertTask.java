package dev.vigil.perception.internal.report;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.perception.internal.sense.SystemLink;

/** The task behind {@code Alert.about}. */
public final class AlertTask extends SharedTask<Object> {
    private final AlertSettings alert;
    private final ActorKey key;
    private final SystemLink<AlertQueue> alerts;
    private final String unset;
    private final String unknown;

    public AlertTask(AlertSettings alert, ActorKey key, SystemLink<AlertQueue> alerts) {
        super("alert about " + key);
        this.alert = alert;
        this.key = key;
        this.alerts = alerts;
        unset = key + " is not set";
        unknown = alert.relays() ? "it knows nothing of " + key : "it has not perceived " + key + " itself";
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        assembly.requires(alerts.system());
        assembly.uses(key);
        assembly.settings(alert.radius(), alert.delay(), alert.relays());
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        AiActor target = context.get(key);
        if (target == null) {
            return context.fail(unset);
        }
        return alerts.in(context.world()).raise(context.agent(), target, alert)
                ? Status.SUCCESS
                : context.fail(unknown);
    }
}
