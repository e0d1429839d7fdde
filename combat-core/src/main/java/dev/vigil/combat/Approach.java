package dev.vigil.combat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.Trip;

/** See {@link Abilities#approach}. */
final class Approach extends Closing {
    /** How far into the range it heads, as a share of the range's width, so that a step of the target does not undo it. */
    private static final double MARGIN = 0.2;

    Approach(String name, ActorKey target, MoveOptions options) {
        super(name, target, options);
    }

    @Override
    Status close(
            TaskContext<Object> context, Trip trip, Combatant self, Ability ability, AiActor aim, double distance) {
        Tactics tactics = self.combat.tactics();
        boolean clear = tactics.hasClearLine(self, aim);
        boolean perceived = context.agent().perceives(aim);
        double margin = MARGIN * (ability.maxRange - ability.minRange);
        // Near its place it looks at the target, which may be all that it needs to perceive it again.
        if (clear && distance <= 2 * ability.maxRange) {
            trip.face(aim);
        } else {
            trip.faceForward();
        }
        if (!clear || !perceived) {
            trip.setWithin(0);
            trip.follow(aim);
            return trip.status() == Status.SUCCESS ? context.fail("it has lost its target") : walk(context, trip);
        } else if (distance > ability.maxRange) {
            trip.setWithin(ability.maxRange - margin);
            trip.follow(aim);
        } else if (distance >= ability.minRange) {
            return settle(context, trip, self, aim);
        } else if (tactics.findRetreat(self, aim, ability.minRange + margin, trip.scratch())) {
            trip.setWithin(0);
            trip.goTo(trip.scratch());
        } else {
            return context.fail("it has no room to back away");
        }
        return walk(context, trip);
    }
}
