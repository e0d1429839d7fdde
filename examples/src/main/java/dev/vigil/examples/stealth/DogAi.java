package dev.vigil.examples.stealth;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Key;
import dev.vigil.movement.Move;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Alert;
import dev.vigil.perception.CustomSense;
import dev.vigil.perception.Sense;
import dev.vigil.perception.Tracking;
import dev.vigil.statetree.StateTree;

/** A dog that goes by its nose, a sense of the game's own. It barks for the guards, and trails whom it smells. */
public final class DogAi {
    static final ActorKey TARGET = Key.actor("target");

    static final Sense SMELL = Sense.continuous("smell");
    static final CustomSense NOSE = CustomSense.of(SMELL).range(3).forgetAfter(1);
    static final Walk LEGS = Walk.speed(2).radius(0.3);
    static final Alert BARK = Alert.within(15).after(0.25);

    static final Behavior<Object> TRAIL = Move.chase(TARGET).within(1).asNearAsPossible();

    static final Behavior<Object> BRAIN = StateTree.named("dog")
            .evaluator(Tracking.target(TARGET).through(SMELL))
            .state(
                    "kennel",
                    s -> s.background(Move.home()).on(Tracking.TARGET_ACQUIRED).goTo("trail"))
            .state("trail", s -> s.background(BARK.about(TARGET)).background(TRAIL))
            .on(Tracking.TARGET_LOST)
            .goTo("kennel")
            .build();

    private DogAi() {}

    public static Agent<AiActor> possess(ActorOf<AiActor> dog) {
        return dog.possess(BRAIN, NOSE, LEGS);
    }
}
