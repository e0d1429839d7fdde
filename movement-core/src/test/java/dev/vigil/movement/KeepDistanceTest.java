package dev.vigil.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeepDistanceTest {
    private static final Behavior<Object> KEEP = Move.keepDistance(Scene.TARGET, 3, 5);

    @ParameterizedTest
    @CsvSource({"20, 19", "60, 19", "144, 19", "20, 11", "60, 11", "144, 11"})
    void fromEitherSideItWalksToTheMiddleOfTheBandFacingTheTarget(int hz, double start) {
        Scene scene = Scene.room(20, 9);
        Agent<?> agent = scene.against(scene.actor(10, 4), start, 4, KEEP);
        scene.test.dt(1.0 / hz).run(4);
        assertThat(scene.distance(agent, 14, 4)).isLessThan(1e-3);
        assertThat(Math.abs(scene.degrees(agent))).isCloseTo(180, within(1e-3));
        assertThat(agent.explain()).contains("within 3 to 5");
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 5})
    void aTargetThatSwaysAcrossAnEdgeCausesOneWalkOneWay(double edge) {
        Scene scene = Scene.room(30, 9);
        AiActor target = scene.actor(10, 4);
        Agent<?> agent = scene.against(target, 10 + edge, 4, KEEP);
        scene.test.beforeEach(update -> scene.place(target, 10 + 0.2 * Math.sin(update / 9.0), 4));
        scene.test.run(3);
        Vec settled = Scene.position(agent);
        assertThat(settled.x).isBetween(13.5, 14.5);
        for (int i = 0; i < 600; i++) {
            scene.test.step();
            assertThat(Scene.position(agent)).isEqualTo(settled);
        }
    }

    @Test
    void theFarSideOfAWallIsNotNear() {
        Scene scene = Scene.of("....#....\n".repeat(7) + ".........");
        Agent<?> agent = scene.against(scene.actor(2.5, 0.5), 6.5, 0.5, KEEP);
        scene.test.run(10);
        assertThat(Scene.position(agent).x).isLessThan(4);
        assertThat(scene.distance(agent, 2.5, 0.5)).isCloseTo(4, within(0.01));
    }

    @Test
    void itKeepsItsDistanceAcrossAPitAndFailsIfThatIsTooWide() {
        Scene scene = Scene.of("..~~~~.......\n".repeat(3));
        AiActor target = scene.actor(1.8, 1.5);
        Agent<?> agent = scene.against(target, 12.5, 1.5, KEEP);
        scene.test.run(6);
        assertThat(agent.actor().distanceTo(target)).isBetween(3.0, 5.0);
        assertThat(agent.isRunning("failed")).isFalse();
        scene.place(target, 0.3, 1.5);
        scene.fails(agent, MoveFailure.UNREACHABLE);
    }

    @Test
    void withItsBackToAWallItGoesAlongIt() {
        Scene scene = Scene.room(12, 12);
        Agent<?> agent = scene.against(scene.actor(2, 6), 0.5, 6, KEEP);
        scene.test.run(4);
        assertThat(scene.distance(agent, 2, 6)).isBetween(3.0, 4.1);
    }

    @Test
    void corneredItStandsItsGroundUntilThereIsRoom() {
        Scene scene = Scene.of("..........");
        scene.grid().door(2, 0).close();
        Agent<?> agent = scene.against(scene.actor(4.5, 0.5), 3.5, 0.5, KEEP);
        scene.test.run(3);
        assertThat(scene.distance(agent, 3.3, 0.5)).isLessThan(0.25);
        scene.grid().door(2, 0).open();
        scene.test.run(3);
        assertThat(Scene.position(agent).x).isCloseTo(0.5, within(0.05));
    }

    @Test
    void itTurnsToANewTargetAndFailsWithNone() {
        Scene scene = Scene.open();
        Agent<?> agent = scene.against(scene.actor(4, 0), 0, 0, KEEP);
        scene.test.run(1);
        agent.board().set(Scene.TARGET, scene.actor(0, 8));
        scene.test.run(3);
        assertThat(scene.distance(agent, 0, 4)).isLessThan(1e-3);
        agent.board().clear(Scene.TARGET);
        scene.fails(agent, MoveFailure.NO_TARGET);
    }

    @Test
    void aBandWithNoWidthIsRefused() {
        assertThatThrownBy(() -> Move.keepDistance(Scene.TARGET, 5, 5)).hasMessageContaining("more than the least");
        assertThatThrownBy(() -> Move.keepDistance(Scene.TARGET, Double.NaN, 5)).hasMessageContaining("least distance");
    }
}
