package dev.vigil.examples.boss;

import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.tree;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static dev.vigil.combat.Abilities.option;
import static dev.vigil.examples.boss.BossRules.MELEE;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Key;
import dev.vigil.bt.Abort;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Fighter;
import dev.vigil.combat.Strike;
import dev.vigil.combat.circle.Circling;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.movement.Move;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Tracking;

/** All of a minion. It draws on the boss's pool, at the usual cost of one token. */
final class MinionAi {
    static final ActorKey TARGET = Key.actor("target");

    static final Ability BITE = Ability.named("bite")
            .range(0, 1.2)
            .windUp(0.5)
            .strike(0.15, Strike.thrust(1.5).damage(3, 8))
            .recovery(0.6);

    static final Behavior<Object> FIGHT = sequence(
            Abilities.recover(),
            Abilities.choose(TARGET, option(BITE, 1)),
            AttackToken.of(MELEE, TARGET)
                    .run(sequence(Abilities.approach(TARGET), Abilities.use(TARGET)), Circling.around(TARGET)));

    // Wandering has a guard too: FIGHT fails when its token is stolen, and the minion must then not walk off.
    static final Behavior<Object> BRAIN = tree(
            "minion",
            withService(
                    Tracking.target(TARGET),
                    selector(
                            when(TARGET.isSet(), Abort.BOTH, FIGHT),
                            when(TARGET.isUnset(), Abort.BOTH, Move.wander(4)))));

    static <P> Agent<P> possess(ActorOf<P> actor) {
        return actor.possess(
                BRAIN,
                Fighter.health(60).poise(40).body(0.3, 1),
                Sight.range(12).fovDegrees(360).forgetAfter(10),
                Walk.speed(3.5).radius(0.3).turnRateDegrees(720));
    }

    private MinionAi() {}
}
