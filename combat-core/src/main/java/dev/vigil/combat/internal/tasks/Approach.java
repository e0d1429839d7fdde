package dev.vigil.combat.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.Trip;

/** See {@link Abilities#approach}. */
public final class Approach extends PositioningTask {
    /** How far into the range it heads, as a share of the range's width, so that a step of the target does not undo it. */
    private static final double MARGIN = 0.2;

    /** The same once there has proved to be no way so far in, as across a pit. */
    private static final double LEAST_MARGIN = 0.02;

    /** 1 while it makes do with the least margin. */
    private final Slot.OfInt makesDo = perRun().intSlot();

    /** How many looks in a row have found it at the end of its way, and out of range. */
    private final Slot.OfInt looksShort = perRun().intSlot();

    public Approach(CombatAccess access, String name, ActorKey target, MoveOptions options) {
        super(access, name, target, options);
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
        Positioning positioning = combat.positioning();
        boolean clear = positioning.hasClearLine(self, aim);
        boolean perceived = context.agent().isSureOf(aim);
        double margin = MARGIN * (ability.maxRange - ability.minRange);
        if (distance <= ability.maxRange || trip.status() != Status.SUCCESS) {
            looksShort.set(context, 0);
        }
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
            return closeIn(context, trip, positioning, self, ability, aim);
        } else if (distance >= ability.minRange) {
            return settle(context, trip, positioning, aim);
        } else if (positioning.findRetreat(self, aim, ability.minRange + margin, trip.scratch())) {
            trip.setWithin(0);
            trip.goTo(trip.scratch());
        } else {
            return context.fail("it has no room to back away");
        }
        return walk(context, trip);
    }

    private Status closeIn(
            TaskContext<Object> context,
            Trip trip,
            Positioning positioning,
            FighterState self,
            AbilitySpec ability,
            AiActor aim) {
        if (makesDo.get(context) == 0 && trip.failure() == MoveFailure.UNREACHABLE) {
            makesDo.set(context, 1);
            trip.retry();
        } else if (trip.failure() != null) {
            return walk(context, trip);
        }
        double margin = makesDo.get(context) == 0 ? MARGIN : LEAST_MARGIN;
        double reach = ability.maxRange - margin * (ability.maxRange - ability.minRange);
        if (makesDo.get(context) != 0 && positioning.findEdge(self, aim, reach, trip.scratch())) {
            trip.setWithin(0);
            trip.goTo(trip.scratch());
        } else {
            trip.setWithin(reach);
            trip.follow(aim);
        }
        // One look proves nothing, since the target may have moved after the mover's last step.
        if (trip.status() == Status.SUCCESS && looksShort.add(context, 1) > 1) {
            return context.fail("it is as near as it can get, and still out of range");
        }
        return walk(context, trip);
    }
}
