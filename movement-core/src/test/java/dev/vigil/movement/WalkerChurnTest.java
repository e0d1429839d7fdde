package dev.vigil.movement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.testkit.Allocation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows and slots are reused and moved as agents come and go, which must not show. */
class WalkerChurnTest {
    private static final Behavior<Object> CROSS = Move.facing(Scene.TARGET, Move.to(new Vec(7.5, 2.5)));

    private static List<Vec> survivorsAmong(int strangers) {
        Scene scene = Scene.of(Scene.ROOMS);
        List<Agent<?>> kept = new ArrayList<>();
        List<AiActor> leaving = new ArrayList<>();
        AiActor post = scene.actor(0.5, 0.5);
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < strangers; j++) {
                leaving.add(scene.actor(0.5, 1.5).possess(CROSS, Walk.speed(1)).actor());
            }
            kept.add(scene.once(1.5 + i, 2.5, CROSS, Walk.speed(1 + i)));
            kept.get(i).board().set(Scene.TARGET, post);
        }
        scene.test.step(5);
        leaving.forEach(AiActor::remove);
        scene.test.run(1.5);
        assertThat(scene.movement.parts().walkers.limit()).isEqualTo(3);
        List<Vec> poses = new ArrayList<>();
        for (Agent<?> agent : kept) {
            poses.add(Scene.position(agent));
            poses.add(agent.actor().facing(new Vec()));
        }
        return poses;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 700})
    void thoseWhoStayKeepTheirPathsAndGazesWhenTheRestLeave(int strangers) {
        assertThat(survivorsAmong(strangers)).isEqualTo(survivorsAmong(0));
    }

    @Test
    void aNewActorIsNotTakenForARemovedTarget() {
        Scene scene = Scene.open();
        AiActor quarry = scene.actor(5, 0);
        Agent<?> agent = scene.once(0, 0, new MoveTask<Object>("tail", MoveOptions.create()) {
            @Override
            protected Status tick(TaskContext<Object> context, Trip trip) {
                trip.follow(quarry);
                trip.face(quarry);
                return context.sleep();
            }
        });
        scene.test.step();
        quarry.remove();
        scene.actor(0, 9);
        scene.test.run(4);
        assertThat(scene.distance(agent, 5, 0)).isZero();
        assertThat(scene.degrees(agent)).isZero();
    }

    @Test
    void aHoldFollowsTheActorThroughATransferAndCanBeDeclaredLate() {
        GameTag snared = GameTag.of("snared");
        Scene scene = Scene.open();
        Agent<AiActor> agent = scene.actor(0, 0).possess(Move.to(new Vec(50, 0)), Scene.WALK);
        agent.actor().addTag(snared);
        scene.movement.holdWhile(snared);
        scene.test.run(1);
        assertThat(scene.distance(agent, 0, 0)).isZero();

        agent.transferTo(scene.actor(10, 0));
        scene.test.run(1);
        assertThat(scene.distance(agent, 12, 0)).isLessThan(1e-6);
    }

    @Test
    void equalWalksAreSavedOnceAndComeBackShared() {
        Scene scene = Scene.open();
        for (int i = 0; i < 4; i++) {
            scene.actor(3 * i, 0).possess(Walk.speed(1 + i % 2));
        }
        Scene other = Scene.open();
        other.world.restore(scene.world.save());
        List<Walk> walks =
                other.world.agents().stream().map(other.movement::walkOf).toList();
        assertThat(walks).map(Walk::speed).containsExactly(1.0, 2.0, 1.0, 2.0);
        assertThat(walks.get(2)).isSameAs(walks.get(0));
    }

    @Test
    void anAgentsFirstLongPathAndFirstPushAllocateNothing() {
        Scene scene = Scene.of(Scene.ROOMS);
        Behavior<Object> go = new MoveTask<>("go when told", MoveOptions.create(), Scene.SPOT) {
            @Override
            protected Status tick(TaskContext<Object> context, Trip trip) {
                if (context.get(Scene.SPOT, trip.scratch())) {
                    trip.goTo(trip.scratch());
                }
                return context.sleepUntilChanged(Scene.SPOT);
            }
        };
        Vec near = new Vec(1.5, 2.5);
        Vec far = new Vec(7.5, 2.5);
        Vec shove = new Vec(0, 0.1);
        Agent<?>[] agents = new Agent<?>[200];
        for (int i = 0; i < agents.length; i++) {
            agents[i] = scene.actor(1.5, 2.5).possess(go, Walk.speed(30));
            agents[i].board().set(Scene.SPOT, near);
        }
        int[] next = {0};
        Runnable sendTen = () -> {
            for (int i = 0; i < 10; i++) {
                Agent<?> agent = agents[next[0]++];
                agent.board().set(Scene.SPOT, far);
                scene.movement.push(agent.actor(), shove, 0);
                for (int update = 0; update < 30; update++) {
                    scene.world.update(1 / 60.0);
                }
            }
        };
        sendTen.run();
        sendTen.run();
        assertThat(Allocation.bytes(sendTen)).isZero();
    }
}
