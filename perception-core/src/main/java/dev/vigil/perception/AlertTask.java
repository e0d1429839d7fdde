package dev.vigil.perception;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;

/** The task behind {@link Alert#about}. */
final class AlertTask extends SharedTask<Object> {
    private final Alert alert;
    private final ActorKey key;
    private final String unset;
    private final String unknown;

    AlertTask(Alert alert, ActorKey key) {
        super("alert about " + key);
        this.alert = alert;
        this.key = key;
        unset = key + " is not set";
        unknown = alert.relays ? "it knows nothing of " + key : "it has not perceived " + key + " itself";
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        assembly.requires(Perception.class);
        assembly.uses(key);
        assembly.settings(alert.radius, alert.delay, alert.relays);
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        AiActor target = context.get(key);
        if (target == null) {
            return context.fail(unset);
        }
        return context.world().system(Perception.class).alert(context.agent(), target, alert)
                ? Status.SUCCESS
                : context.fail(unknown);
    }
}
