package dev.vigil.combat.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.combat.Hazards;
import dev.vigil.combat.internal.fighter.AbilityRules;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.Trip;

/** See {@link Hazards#lineUp}. */
public final class LineUp extends PositioningTask {
    public LineUp(CombatAccess access, ActorKey target, MoveOptions options) {
        super(
                access,
                "line up on " + target.name(),
                target,
                options.asNearAsPossible().within(0));
    }

    @Override
    Status steer(
            TaskContext<Object> context,
            Trip trip,
            TaskSupport combat,
            FighterState self,
            AbilitySpec ability,
            AiActor aim,
            double distance) {
        HazardTactics tactics = combat.hazards();
        if (AbilityRules.outOfRange(ability, distance) == null && tactics.shovesFromHere(self, ability, aim)) {
            return settle(context, trip, combat.positioning(), aim);
        }
        if (!tactics.findShove(self, ability, aim)) {
            return context.fail("no knockback would reach a hazard");
        }
        trip.face(aim);
        trip.goTo(tactics.nextStepToShove(self, trip.scratch()));
        return trip.status() == Status.SUCCESS ? context.fail("it cannot get round its target") : walk(context, trip);
    }
}
