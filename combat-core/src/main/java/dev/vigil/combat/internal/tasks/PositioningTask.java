package dev.vigil.combat.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.Ability;
import dev.vigil.combat.AbilityRefusal;
import dev.vigil.combat.internal.ability.Refusals;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.Trip;

/** A task that takes up a place from which to use the chosen ability. It looks again ten times a second. */
abstract class PositioningTask extends MoveTask<Object> {
    private static final double LOOK_INTERVAL = 0.1;

    private final CombatAccess access;
    private final ActorKey target;

    PositioningTask(CombatAccess access, String name, ActorKey target, MoveOptions options) {
        super(name, options, target, Abilities.CHOSEN);
        this.access = access;
        this.target = target;
    }

    @Override
    protected final void declare(Assembly<Object> assembly) {
        super.declare(assembly);
        access.requireFighter(assembly);
    }

    /** Gives orders. The target lives, and is {@code distance} away as far as the agent knows. */
    abstract Status steer(
            TaskContext<Object> context,
            Trip trip,
            TaskSupport combat,
            FighterState self,
            AbilitySpec ability,
            AiActor aim,
            double distance);

    @Override
    protected final Status tick(TaskContext<Object> context, Trip trip) {
        TaskSupport combat = access.in(context.world());
        FighterState self = combat.self(context);
        Ability ability = context.get(Abilities.CHOSEN);
        AiActor aim = context.get(target);
        double distance = aim == null ? Double.NaN : combat.rules().distance(self.actor, aim);
        if (ability == null) {
            return context.fail(UseAbility.NOTHING_CHOSEN);
        } else if (aim == null || Double.isNaN(distance)) {
            return context.fail(Refusals.reason(AbilityRefusal.NO_TARGET));
        } else if (!self.isAlive() || self.isReeling()) {
            return context.fail(Refusals.reason(self.isAlive() ? AbilityRefusal.REELING : AbilityRefusal.DEAD));
        }
        Status status = steer(context, trip, combat, self, access.specOf(ability), aim, distance);
        return status == Status.RUNNING ? context.sleep(LOOK_INTERVAL) : status;
    }

    /** Stands and turns to the target. Succeeds once it faces it. */
    static Status settle(TaskContext<Object> context, Trip trip, Positioning positioning, AiActor aim) {
        trip.stop();
        trip.face(aim);
        if (positioning.faces(context.actor(), aim)) {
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
