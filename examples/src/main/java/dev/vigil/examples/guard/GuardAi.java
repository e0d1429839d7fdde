package dev.vigil.examples.guard;

import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.bt.BehaviorTree.restartOnChange;
import static dev.vigil.perception.Hearing.HEARD;
import static dev.vigil.perception.Tracking.TARGET_ACQUIRED;
import static dev.vigil.perception.Tracking.TARGET_LOST;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Space;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Tracking;
import dev.vigil.statetree.StateTree;

/** All of a guard's behavior and set-up. */
final class GuardAi {
    static final ActorKey TARGET = Key.actor("target");
    static final PointKey CLUE = Key.point("clue");

    static final Sight EYES = Sight.range(8).loseRange(10).fovDegrees(110).forgetAfter(3);
    static final Hearing EARS = Hearing.range(15);
    static final Walk LEGS = Walk.speed(2.5).radius(0.3).turnRateDegrees(360);

    static final Behavior<Object> SEARCH = restartOnChange(CLUE, sequence(Move.to(CLUE), Move.lookAround(3)));
    static final Behavior<Object> LURK = Move.facing(TARGET, Move.chase(TARGET).asNearAsPossible());

    // Without a transition for it, a state that ends goes back to the root, which picks patrol.
    static final Behavior<Guard> BRAIN = StateTree.<Guard>named("guard")
            .evaluator(Tracking.target(TARGET).clue(CLUE))
            .state("patrol", s -> s.run(Move.along(Guard::route)).on(HEARD).goTo("investigate"))
            .state("investigate", s -> s.run(SEARCH).after(20).goTo("patrol"))
            .state("chase", s -> s.run(Move.chase(TARGET)).onFailure().goTo("wait"))
            .state("wait", s -> s.background(LURK).when(Move.reachable(TARGET)).goTo("chase"))
            .on(TARGET_LOST)
            .goTo("investigate")
            .on(TARGET_ACQUIRED)
            .goTo("chase")
            .build();

    static AiWorld world(GridNavigator level, long seed) {
        return AiWorld.builder(Space.XY)
                .seed(seed)
                .with(Perception.in(level))
                .with(Movement.on(level))
                .build();
    }

    static Agent<Guard> spawn(AiWorld world, Guard guard) {
        return world.add(guard, Guard.POSE, Faction.of("guards")).possess(BRAIN, EYES, EARS, LEGS);
    }
}
