package dev.vigil.combat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.Trip;

/** A task that takes up a place from which to use the chosen ability. It looks again ten times a second. */
abstract class Closing extends MoveTask<Object> {
    static final String NOTHING_CHOSEN = "no ability has been chosen";

    private static final double LOOK_INTERVAL = 0.1;

    private final ActorKey target;

    Closing(String name, ActorKey target, MoveOptions options) {
        super(name, options, target, Abilities.CHOSEN);
        this.target = target;
    }

    @Override
    protected final void declare(Assembly<Object> assembly) {
        super.declare(assembly);
        Needs.fighter(assembly);
    }

    /** Gives orders. The target lives, and is {@code distance} away as far as the agent knows. */
    abstract Status close(
            TaskContext<Object> context, Trip trip, Combatant self, Ability ability, AiActor aim, double distance);

    @Override
    protected final Status tick(TaskContext<Object> context, Trip trip) {
        Combatant self = Needs.self(context);
        Ability ability = context.get(Abilities.CHOSEN);
        AiActor aim = context.get(target);
        double distance = aim == null ? Double.NaN : self.combat.rules.distance(self.actor, aim);
        if (ability == null) {
            return context.fail(NOTHING_CHOSEN);
        } else if (aim == null || Double.isNaN(distance)) {
            return context.fail(AbilityRefusal.NO_TARGET.reason);
        } else if (!self.isAlive() || self.footing.isReeling()) {
            return context.fail((self.isAlive() ? AbilityRefusal.REELING : AbilityRefusal.DEAD).reason);
        }
        Status status = close(context, trip, self, ability, aim, distance);
        return status == Status.RUNNING ? context.sleep(LOOK_INTERVAL) : status;
    }

    /** Stands and turns to the target. Succeeds once it faces it. */
    static Status settle(TaskContext<Object> context, Trip trip, Combatant self, AiActor aim) {
        trip.stop();
        trip.face(aim);
        if (self.combat.tactics().faces(self.actor, aim)) {
            return Status.SUCCESS;
        }
        trip.awaitFacing(context);
        return Status.RUNNING;
    }

    /** Sleeps until the trip ends. Having arrived is not success, since the target may have moved. */
    static Status walk(TaskContext<Object> context, Trip trip) {
        return trip.awaitArrival(context) == Status.FAILURE ? Status.FAILURE : Status.RUNNING;
    }
}
