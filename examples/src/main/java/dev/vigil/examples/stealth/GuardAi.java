package dev.vigil.examples.stealth;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Conditions.and;
import static dev.vigil.agent.Conditions.inRange;
import static dev.vigil.agent.Conditions.perceives;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.movement.Move;
import dev.vigil.movement.Travel;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Alert;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.Tracking;
import dev.vigil.perception.Zone;
import dev.vigil.statetree.StateBuilder;
import dev.vigil.statetree.StateTree;

/** All of a guard's behavior and set-up. Its post is where it starts. */
public final class GuardAi {
    static final ActorKey TARGET = Key.actor("target");
    static final PointKey CLUE = Key.point("clue");

    static final Zone NEAR = Zone.cone(3, 120);
    static final Zone FAR = Zone.cone(7, 70).detectAfter(2);
    static final Sight EYES = Sight.zones(NEAR, FAR, Zone.sphere(8).onlyKeeping())
            .decayOver(2)
            .seeingThrough(Concealment.COVER, 0.8)
            .forgetAfter(3);
    static final Hearing EARS = Hearing.range(12).thresholdDecibels(30);
    static final Walk LEGS = Walk.speed(2.5).radius(0.3).turnRateDegrees(360);
    static final Alert SHOUT = Alert.within(15).after(0.5);

    static final double ATTACK_DISTANCE = 1.2;
    static final Condition<Object> IN_REACH =
            and(perceives(TARGET), inRange(TARGET, ATTACK_DISTANCE), Move.reachable(TARGET));

    static final Behavior<Object> SEARCH = sequence(Move.to(CLUE), Move.lookAround(3));
    static final Travel CHASE = Move.chase(TARGET).speed(4);
    static final Behavior<Object> LURK = Move.facing(TARGET, CHASE.asNearAsPossible());
    static final Behavior<Object> ATTACK = Move.facing(TARGET, sequence(Game.strike(TARGET), waitSeconds(1)));

    static final Behavior<Object> BRAIN = StateTree.named("guard")
            .evaluator(Tracking.target(TARGET).clue(CLUE))
            .state("calm", GuardAi::calm)
            .state("hunt", GuardAi::hunt)
            .build();

    private GuardAi() {}

    private static void calm(StateBuilder<Object> calm) {
        calm.on(Tracking.TARGET_ACQUIRED).goTo("hunt");
        calm.on(Sight.SUSPECTED).goTo("suspicious");
        calm.on(Hearing.HEARD).restart().goTo("search");
        calm.state("post", s -> s.run(idle()));
        calm.state(
                "suspicious",
                s -> s.background(Move.face(CLUE)).on(Sight.CLEARED).goTo("return"));
        calm.state("search", s -> s.run(SEARCH).onDone().goTo("return"));
        calm.state("return", s -> s.run(Move.home()).onDone().goTo("post"));
    }

    private static void hunt(StateBuilder<Object> hunt) {
        hunt.background(SHOUT.about(TARGET));
        hunt.on(Tracking.TARGET_LOST).goTo("search");
        hunt.state("attack", s -> s.enterIf(IN_REACH).run(ATTACK).onDone().goTo("hunt"));
        hunt.state(
                "chase",
                s -> s.run(CHASE).when(IN_REACH).goTo("attack").onFailure().goTo("wait"));
        hunt.state("wait", s -> s.background(LURK).when(Move.reachable(TARGET)).goTo("chase"));
    }

    public static Agent<AiActor> possess(ActorOf<AiActor> guard) {
        return guard.possess(BRAIN, EYES, EARS, TeamSense.create(), LEGS);
    }
}
