package dev.vigil.examples.shooter;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.set;
import static dev.vigil.agent.Behaviors.waitSeconds;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.Faction;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Walk;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Sight;

/** The game's side of a soldier: a body, three tasks, and facts that it keeps on the blackboard, where they are saved. */
final class Soldier {
    /** Where its behavior and senses come from: Java, or a file. */
    interface Training {
        Agent<AiActor> possess(ActorOf<AiActor> actor);
    }

    static final int MAGAZINE = 12;
    static final double RELOAD_SECONDS = 2;

    static final DoubleKey HEALTH = Key.number("health").withDefault(100);
    static final IntKey AMMO = Key.integer("ammo").withDefault(MAGAZINE);
    /** True for a while after each shot at it, whether that hit or not. */
    static final BoolKey UNDER_FIRE = Key.bool("under fire");
    /** The ground that both squads have been sent to take. */
    static final PointKey OBJECTIVE = Key.point("objective");

    // One in cover sees no enemy, so its memory has to outlast the stay.
    static final Sight EYES = Sight.range(13).loseRange(15).fovDegrees(160).forgetAfter(8);
    static final Hearing EARS = Hearing.range(20).forgetAfter(8);
    static final DamageSense NERVES = DamageSense.create().forgetAfter(8);
    static final Walk LEGS = Walk.speed(2.5).radius(0.3).turnRateDegrees(540);

    static final Behavior<Object> RELOAD =
            named("change magazine", sequence(waitSeconds(RELOAD_SECONDS), set(AMMO, MAGAZINE)));
    static final Behavior<Object> LEAVE = action("leave the field", context -> Casualty.remove(context.actor(), null));

    static Behavior<Object> shoot(ActorKey target) {
        return new Shoot(target);
    }

    /** Gives an actor the behavior that is written in Java. */
    static Agent<AiActor> train(ActorOf<AiActor> actor) {
        return actor.possess(SoldierAi.SOLDIER, EYES, EARS, NERVES, LEGS);
    }

    /** Adds a soldier who faces the objective. */
    static AiActor spawn(AiWorld world, Training training, String name, Faction squad, Vec place, Vec objective) {
        Pose pose = new Pose();
        pose.position.set(place);
        pose.facing.set(objective).addScaled(place, -1);
        var actor = world.add(squad).named(name);
        actor.setPose(pose);
        training.possess(actor).board().set(OBJECTIVE, objective);
        return actor;
    }

    private Soldier() {}
}
