package dev.vigil;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.bt.Abort;
import dev.vigil.bt.BehaviorTree;
import dev.vigil.combat.circle.Circling;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.circle.Ring;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.combat.token.TokenAnswer;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The manual's examples of tokens, and tokens under a tree. */
class FightersTest {
    static final class Orc {
        double x = -8;
        double y;
        int swings;
    }

    static final PoseAccess<Orc> POSE = PoseAccess.of((orc, pose) -> pose.at(orc.x, orc.y), (orc, pose) -> {
        orc.x = pose.position.x;
        orc.y = pose.position.y;
    });
    static final Faction ORCS = Faction.of("orcs");
    static final Faction HEROES = Faction.of("heroes");

    static final GameTag MELEE = GameTag.of("melee");
    static final ActorKey TARGET = Key.actor("target");

    static final Behavior<Orc> ATTACK = sequence(
            Move.to(TARGET).within(1),
            AttackToken.commit(),
            action("swing", context -> context.pawn().swings++),
            waitSeconds(0.8));
    static final Behavior<Orc> FIGHTER = AttackToken.of(MELEE, TARGET).run(ATTACK, Circling.around(TARGET));

    static AiWorld arena(Navigator level, List<Orc> orcs) {
        AiWorld world = AiWorld.builder(Space.XY)
                .with(Tokens.of(TokenPool.perTarget(MELEE, 2).cooldown(0.5)))
                .with(CombatCircle.of(Ring.at(3, 6)))
                .with(Movement.on(level))
                .build();
        AiActor player = world.add(HEROES).named("player");
        for (Orc orc : orcs) {
            Agent<Orc> agent = world.add(orc, POSE, ORCS).possess(FIGHTER, Walk.speed(3));
            agent.board().set(TARGET, player);
        }
        return world;
    }

    @Test
    void fiveFightersTakeTurnsWithTwoTokens() {
        List<Orc> orcs = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            orcs.add(new Orc());
            orcs.get(i).y = i;
        }
        AiWorld world = arena(Navigator.open(Space.XY), orcs);
        long most = 0;
        for (int frame = 0; frame < 1800; frame++) {
            world.update(1.0 / 60);
            most = Math.max(
                    most,
                    world.agents().stream()
                            .filter(agent -> agent.isRunning("sequence"))
                            .count());
        }
        assertThat(most).isEqualTo(2);
        assertThat(orcs).allSatisfy(orc -> assertThat(orc.swings).isBetween(4, 7));
    }

    @Test
    void theManagerWorksAlone() {
        Tokens tokens = Tokens.of(TokenPool.perTarget(MELEE, 2));
        AiWorld world = AiWorld.builder(Space.XY).with(tokens).build();
        AiActor player = world.add(HEROES);
        AiActor orc = world.add(ORCS);

        while (tokens.request(orc, MELEE, player) == TokenAnswer.WAITING) {
            world.update(1.0 / 60);
        }
        tokens.commit(orc); // The swing starts.
        tokens.release(orc, MELEE); // It is over.

        assertThat(tokens.inUse(MELEE, player)).isOne();
    }

    @Test
    void aSelfAbortInAnyUpdateLeavesNoToken() {
        BoolKey ok = Key.bool("ok");
        Behavior<Object> attack =
                AttackToken.of(MELEE, TARGET).run(sequence(waitSeconds(0.1), AttackToken.commit(), waitSeconds(0.2)));
        Behavior<Object> tree = BehaviorTree.selector(BehaviorTree.when(ok.isTrue(), Abort.SELF, attack), idle());
        for (int update = 1; update <= 8; update++) {
            int k = update;
            Supplier<TestWorld> scenario = () -> {
                Tokens tokens = Tokens.of(TokenPool.perTarget(MELEE, 1).cooldown(0));
                TestWorld test =
                        new TestWorld(AiWorld.builder(Space.XY).with(tokens).build()).dt(0.1);
                AiActor player = test.world().add(HEROES);
                Agent<AiActor> agent = test.spawn(tree);
                agent.board().set(TARGET, player);
                agent.board().set(ok, true);
                return test.before(k, () -> agent.board().set(ok, false))
                        .whenStopped(
                                () -> assertThat(tokens.inUse(MELEE, player)).isZero());
            };
            AiWorld world = scenario.get().step(k).world();
            assertThat(world.system(Tokens.class).inUse(MELEE, world.actors().get(0)))
                    .isZero();
            new Sweep(9, scenario).interruptions().restores();
        }
    }
}
