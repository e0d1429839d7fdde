package dev.vigil.movement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.testkit.Sweep;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cap on searches, for the tasks that search in order to choose a goal. */
class SearchBudgetTest {
    private static final Behavior<Object> FLEE = Move.flee(Scene.TARGET, 6);
    private static final Behavior<Object> KEEP = Move.keepDistance(Scene.TARGET, 6, 8);

    /** Open ground that notes where the searches of an update start. Each is one unit of work. */
    private static final class Counting implements Navigator {
        final Set<Vec> starts = new HashSet<>();
        int searches;

        @Override
        public Space space() {
            return Space.XY;
        }

        @Override
        public void findPath(PathRequest request, NavPath path) {
            starts.add(new Vec().set(request.from()));
            searches++;
            Navigator.open(Space.XY).findPath(request, path);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void oneAgentSearchesInAnUpdateAndAllGetAway(boolean flees) {
        Counting ground = new Counting();
        Scene scene = new Scene(Movement.on(ground).searchBudget(1));
        AiActor threat = scene.actor(0, 0);
        List<Agent<?>> crowd = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            crowd.add(scene.against(threat, 3, i - 5.5, flees ? FLEE : KEEP));
        }
        Agent<?> passer = scene.once(20, 0, Move.to(new Vec(21, 0)));
        for (int update = 0; update < 180; update++) {
            ground.starts.clear();
            ground.searches = 0;
            scene.test.step();
            assertThat(ground.starts).hasSizeLessThan(2);
            assertThat(scene.movement.parts().queue.lastWork()).isEqualTo(ground.searches);
        }
        assertThat(crowd).allMatch(agent -> agent.actor().distanceTo(threat) >= 6);
        assertThat(passer.isRunning("succeeded")).isTrue();
    }

    @Test
    void anAgentThatChoosesInEveryUpdateStarvesNobody() {
        Scene scene = new Scene(Movement.on(Navigator.open(Space.XY)).searchBudget(1));
        AiActor threat = scene.actor(0, 0);
        Agent<?> fickle = scene.against(threat, 1, 0, FLEE);
        Agent<?> slow = scene.against(threat, -1, 0, FLEE);
        slow.thinkEvery(0.25);
        Agent<?> passer = scene.once(20, 0, Move.to(new Vec(21, 0)));
        scene.test.beforeEach(update -> fickle.interrupt("a whim"));
        assertThat(scene.succeeds(passer)).isLessThan(0.6);
        assertThat(scene.succeeds(slow)).isLessThan(3.5);
    }

    @Test
    void turnsSurviveInterruptionsAndRestores() {
        new Sweep(12, () -> {
                    Scene scene = new Scene(
                            Movement.on(Scene.grid(Scene.ROOMS, Space.XY)).searchBudget(1));
                    AiActor threat = scene.actor(2.5, 2.5);
                    scene.against(threat, 3.5, 2.5, FLEE);
                    scene.against(threat, 1.5, 2.5, KEEP);
                    scene.against(threat, 2.5, 3.5, KEEP);
                    scene.once(5.5, 2.5, Move.wander(3));
                    return scene.test.dt(0.05).before(6, () -> scene.place(threat, 3.5, 4.5));
                })
                .interruptions()
                .restores();
    }
}
