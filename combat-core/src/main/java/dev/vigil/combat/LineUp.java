package dev.vigil.combat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.Trip;

/** See {@link Hazards#lineUp}. */
final class LineUp extends Closing {
    LineUp(ActorKey target, MoveOptions options) {
        super("line up on " + target.name(), target, options.asNearAsPossible().within(0));
    }

    @Override
    Status close(
            TaskContext<Object> context, Trip trip, Combatant self, Ability ability, AiActor aim, double distance) {
        Tactics tactics = self.combat.tactics();
        if (Rules.outOfRange(ability, distance) == null && tactics.shovesFromHere(self, ability, aim)) {
            return settle(context, trip, self, aim);
        }
        if (!tactics.findShove(self, ability, aim)) {
            return context.fail("no knockback would reach a hazard");
        }
        trip.face(aim);
        trip.goTo(tactics.nextStepToShove(self, trip.scratch()));
        return trip.status() == Status.SUCCESS ? context.fail("it cannot get round its target") : walk(context, trip);
    }
}
