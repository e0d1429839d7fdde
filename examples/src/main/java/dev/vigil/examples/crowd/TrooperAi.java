package dev.vigil.examples.crowd;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Conditions.hasTag;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.combat.Abilities.option;
import static dev.vigil.examples.crowd.War.MELEE;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.TaskContext;
import dev.vigil.bt.Abort;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.Ability;
import dev.vigil.combat.AfterDeath;
import dev.vigil.combat.Combat;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.Fighter;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Heuristic;
import dev.vigil.combat.Strike;
import dev.vigil.combat.circle.Circling;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.movement.Move;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Tracking;
import dev.vigil.statetree.StateTree;

/** All of a trooper. None of its conditions is polled, so one that walks or waits does not think at all. */
public final class TrooperAi {
    static final ActorKey TARGET = Key.actor("target");
    static final PointKey CLUE = Key.point("clue");

    static final Ability CUT = Ability.named("cut")
            .range(0, 1.4)
            .windUp(0.4)
            .strike(0.2, Strike.swing(1.7, 100).damage(12, 20))
            .recovery(0.5);
    static final Ability LUNGE = Ability.named("lunge")
            .range(0, 1.8)
            .cooldown(6)
            .windUp(0.6)
            .strike(0.15, Strike.thrust(2.2).damage(25, 45))
            .recovery(0.8);

    static final Behavior<Object> ATTACK = sequence(
            Abilities.choose(TARGET, option(CUT, 1), option(LUNGE, 1, Heuristic.random(0.5, 1.5))),
            Abilities.approach(TARGET),
            Abilities.use(TARGET));
    static final Behavior<Object> FIGHT = selector(
            when(GameAttribute.HEALTH.fraction().lessThan(0.15), Abort.BOTH, Move.flee(TARGET, 8)),
            AttackToken.of(MELEE, TARGET).run(ATTACK, Circling.around(TARGET)));

    static final Behavior<Trooper> BRAIN = StateTree.<Trooper>named("trooper")
            .evaluator(Tracking.target(TARGET).clue(CLUE))
            .state(
                    "fallen",
                    s -> s.enterIf(hasTag(CombatTags.DEAD))
                            .run(sequence(waitSeconds(8, 12), action("respawn", TrooperAi::respawn))))
            .state("staggered", s -> s.enterIf(hasTag(CombatTags.STAGGERED)).run(Abilities.recover()))
            .state("down", s -> s.enterIf(hasTag(CombatTags.KNOCKED_DOWN)).run(Abilities.recover()))
            .state(
                    "chase",
                    s -> s.enterIf(TARGET.isSet())
                            .run(Move.to(TARGET).within(4).speedFactor(1.5))
                            .onSuccess()
                            .goTo("fight")
                            .onFailure()
                            .goTo("investigate"))
            .state(
                    "patrol",
                    s -> s.run(Move.along(Trooper::route))
                            .when(TARGET.isSet())
                            .goTo("chase")
                            .on(Hearing.HEARD)
                            .goTo("investigate"))
            .state(
                    "investigate",
                    s -> s.run(sequence(Move.to(CLUE).within(2), Move.lookAround(1.5)))
                            .on(Tracking.TARGET_ACQUIRED)
                            .goTo("chase"))
            .state("fight", s -> s.run(FIGHT).when(TARGET.isUnset()).goToRoot())
            .build();

    private static final Fighter BODY = Fighter.health(100).body(0.3, 1.8).afterDeath(AfterDeath.KEEP_AGENT);
    private static final Sight EYES =
            Sight.range(7).loseRange(9).fovDegrees(140).forgetAfter(3);
    private static final Hearing EARS = Hearing.range(6).forgetAfter(2);
    private static final Walk LEGS = Walk.speed(2).radius(0.3).turnRateDegrees(540);

    public static Agent<Trooper> possess(ActorOf<Trooper> actor) {
        return actor.possess(BRAIN, BODY, EYES, EARS, LEGS);
    }

    private static void respawn(TaskContext<Trooper> context) {
        context.actor().setPose(context.pawn().camp);
        context.actor().setFaction(context.pawn().side);
        context.world().system(Combat.class).revive(context.actor());
    }

    private TrooperAi() {}
}
