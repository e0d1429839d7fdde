package dev.vigil.statetree;

import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.testkit.TestWorld;
import org.junit.jupiter.api.Test;

/** The code of the manual's page on state trees. */
class StateTreeManualTest {
    static final BoolKey ENEMY_NEAR = Key.bool("enemy near");
    static final IntKey AMMO = Key.integer("ammo");
    static final GameTag HIT = GameTag.of("hit");

    static final Behavior<Object> TURRET = StateTree.named("turret")
            .on(HIT)
            .priority(Priority.CRITICAL)
            .goTo("stunned")
            .state("idle", s -> s.when(ENEMY_NEAR.isTrue()).heldFor(0.5).goTo("combat"))
            .state(
                    "combat",
                    combat -> combat.when(ENEMY_NEAR.isFalse())
                            .goTo("idle")
                            .onDone()
                            .goTo("combat")
                            .state("fire", s -> s.enterIf(AMMO.atLeast(1)).run(waitSeconds(0.2)))
                            .state("reload", s -> s.run(uninterruptible(3, waitSeconds(2)))))
            .state("stunned", s -> s.after(1).goBack())
            .build();

    @Test
    void theTurretWakesFinishesReloadingAndIsStunnedAtOnce() {
        TestWorld test = new TestWorld();
        Agent<AiActor> turret = test.spawn(TURRET);
        assertThat(TURRET.check()).isEmpty();
        turret.board().set(ENEMY_NEAR, true);
        assertThat(test.runUntil(() -> turret.isRunning("reload"), 1)).isCloseTo(0.5, within(0.02));
        turret.send(HIT);
        test.step();
        assertThat(turret.isRunning("stunned")).isTrue();
        double back = test.runUntil(() -> turret.isRunning("reload"), 2);
        turret.board().set(ENEMY_NEAR, false);
        assertThat(test.runUntil(() -> turret.isRunning("idle"), 3)).isCloseTo(back + 2, within(1e-9));
    }
}
