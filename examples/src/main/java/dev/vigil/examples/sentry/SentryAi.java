package dev.vigil.examples.sentry;

import static dev.vigil.agent.Behaviors.clear;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.play;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Conditions.and;
import static dev.vigil.agent.Conditions.inRange;
import static dev.vigil.bt.BehaviorTree.restartOnChange;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.tree;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static dev.vigil.bt.Decorators.forceSuccess;
import static dev.vigil.bt.Decorators.repeatForever;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Service;
import dev.vigil.agent.TaskContext;
import dev.vigil.bt.Abort;
import dev.vigil.movement.Move;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Tracking;

/** All of a sentry's behavior. Perception writes the blackboard, and the tree reads it. */
final class SentryAi {
    static final ActorKey TARGET = Key.actor("target");
    static final PointKey LAST_SEEN = Key.point("last seen");
    static final PointKey CLUE = Key.point("clue");

    static final Sight EYES = Sight.range(7).loseRange(8).fovDegrees(110).forgetAfter(3);
    static final Hearing EARS = Hearing.range(12);
    static final Walk LEGS = Walk.speed(2.5).radius(0.3).turnRateDegrees(360);

    static final Condition<Object> IN_REACH = and(Sight.sees(TARGET), inRange(TARGET, 1.5));

    // A swing is broken off further away than it starts, so that a target at the edge does not make it stutter.
    static final Behavior<Sentry> ATTACK =
            when(inRange(TARGET, 2.5), Abort.SELF, play("attack", Sentry::startSwing, Sentry::stopSwing));

    static final Behavior<Sentry> COMBAT = withService(
            locating(TARGET, LAST_SEEN, 0.25),
            repeatForever(selector(when(IN_REACH, Abort.LOWER_PRIORITY, ATTACK), search(LAST_SEEN))));

    static final Behavior<Object> INVESTIGATE = restartOnChange(CLUE, sequence(search(CLUE), clear(CLUE)));

    static final Behavior<Sentry> BRAIN = tree(
            "sentry",
            withService(
                    Tracking.target(TARGET).clue(CLUE),
                    selector(
                            when(TARGET.isSet(), Abort.BOTH, named("combat", COMBAT)),
                            when(CLUE.isSet(), Abort.BOTH, named("investigate", INVESTIGATE)),
                            named("patrol", Move.along(Sentry::route)))));

    static Agent<Sentry> possess(ActorOf<Sentry> actor) {
        return actor.possess(BRAIN, EYES, EARS, LEGS);
    }

    /** Never fails: a branch that failed while its key stayed set would leave the sentry on patrol, ignoring that key. */
    private static Behavior<Object> search(PointKey place) {
        return sequence(forceSuccess(Move.to(place).within(1).asNearAsPossible()), Move.lookAround(2));
    }

    static Service<Sentry> locating(ActorKey whom, PointKey into, double seconds) {
        return Service.every(seconds, "locate " + whom, context -> locate(context, whom, into), into);
    }

    private static void locate(TaskContext<Sentry> context, ActorKey whom, PointKey into) {
        AiActor target = context.get(whom);
        if (target != null && context.agent().locate(target, context.pawn().aim)) {
            context.set(into, context.pawn().aim);
        }
    }

    private SentryAi() {}
}
