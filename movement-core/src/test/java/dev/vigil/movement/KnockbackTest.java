package dev.vigil.movement;

import static dev.vigil.agent.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnockbackTest {
    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void anActorWithNoAgentGoesTheWholeWayInTheTime(int hz) {
        Scene scene = Scene.room(10, 10);
        AiActor player = scene.actor(2, 2);
        assertThat(scene.movement.push(player, new Vec(3, 4), 0.5)).isTrue();
        scene.test.dt(1.0 / hz).run(0.25);
        assertThat(player.position(new Vec()).distanceTo(new Vec(3.5, 4))).isLessThan(1e-6);
        assertThat(scene.test.runUntil(() -> !scene.movement.isPushed(player), 1))
                .isCloseTo(0.5, within(1e-6));
        assertThat(player.position(new Vec()).distanceTo(new Vec(5, 6))).isLessThan(1e-6);
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void noPushLeavesWalkableGroundOrCrossesAWallAtAnyDt(Space space) {
        Scene scene = new Scene(Movement.on(Scene.grid("...#..\n.~.#..\n...#..", space)));
        AiActor[] actors = {scene.actor(0.5, 0.5), scene.once(2.5, 2.5, idle()).actor()};
        AiRandom random = new AiRandom(7);
        for (int i = 0; i < 2000; i++) {
            Vec shove = scene.at(random.between(-20, 20), random.between(-20, 20));
            scene.movement.push(actors[i % 2], shove, random.nextInt(3) * 0.1);
            scene.world.update(Math.pow(10, random.between(-3, 1)));
            for (AiActor actor : actors) {
                assertThat(scene.grid().isWalkable(actor.position(new Vec()))).isTrue();
                assertThat(space.u(actor.position(new Vec()))).isLessThan(3);
            }
        }
    }

    @Test
    void pushesAddUpAndARadiusKeepsAPlayerOffTheWall() {
        Scene scene = Scene.room(10, 10);
        AiActor player = scene.actor(2, 2);
        scene.movement.push(player, new Vec(0, 2), 1);
        scene.test.run(0.5);
        scene.movement.push(player, new Vec(-5, 1), 0.2, 0.4);
        scene.test.run(1);
        assertThat(player.position(new Vec()).distanceTo(new Vec(0.4, 5))).isLessThan(1e-6);
    }

    @Test
    void aWalkerDoesNotWalkWhilePushedAndThenFindsItsWayBack() {
        Scene scene = Scene.room(20, 5);
        Agent<?> agent =
                scene.against(scene.actor(10, 2), 8, 2, Move.chase(Scene.TARGET).within(1));
        scene.test.run(1);
        scene.test.trace();
        scene.movement.push(agent.actor(), new Vec(-4, 0), 3);
        assertThat(agent.explain()).contains("being pushed, 4 to go in 3.00 s");
        scene.test.run(3);
        assertThat(scene.distance(agent, 5, 2)).isLessThan(1e-3);
        scene.test.run(2.1);
        assertThat(scene.distance(agent, 9, 2)).isLessThan(1e-3);
        assertThat(scene.reasonsForPlans()).containsExactly("pushed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGamesMoverIsGivenTheVelocityUpToTheWallAndThenOneStop(boolean walks) {
        List<Double> speeds = new ArrayList<>();
        Scene scene = new Scene(Movement.on(Scene.grid("....", Space.XY)).mover(Cart.class, (cart, motion) -> {
            assertThat(motion.isPush()).isTrue();
            speeds.add(Math.rint(motion.velocity().x * 100) / 100);
            cart.position.addScaled(motion.velocity(), motion.dt());
        }));
        ActorOf<Cart> actor = scene.world.add(new Cart(1.5, 0.5), Cart.POSE, Scene.FOLK);
        if (walks) {
            actor.possess(idle(), Scene.WALK);
        }
        scene.movement.push(actor, new Vec(3, 0), 0.3, 0.3);
        scene.test.dt(0.1).step(6);
        assertThat(speeds).containsExactly(10.0, 10.0, 2.0, 0.0);
        speeds.clear();
        scene.movement.push(actor, new Vec(-3, 0), 0.3);
        scene.test.step();
        actor.remove();
        scene.test.step(2);
        assertThat(speeds).containsExactly(-10.0, 0.0);
    }

    @Test
    void aMoverThatThrowsForAPlayerHoldsUpNobodyElse() {
        Scene scene = new Scene(Movement.on(Navigator.open(Space.XY)).mover(Cart.class, (cart, motion) -> {
            throw new ArithmeticException("wheel");
        }));
        Agent<?> walker = scene.once(0, 0, Move.to(new Vec(9, 0)));
        scene.movement.push(scene.world.add(new Cart(5, 5), Cart.POSE, Scene.FOLK), new Vec(1, 0), 1);
        assertThatThrownBy(() -> scene.world.update(0.5)).hasRootCauseMessage("wheel");
        assertThat(scene.distance(walker, 1, 0)).isLessThan(1e-6);
    }

    @Test
    void whatCannotBeMovedIsLeftAndNonsenseIsRefused() {
        Scene scene = Scene.room(3, 3);
        AiActor actor = scene.actor(1, 1);
        Movement movement = scene.movement;
        assertThat(movement.push(scene.world.add(new Cart(1, 1), Cart.POSE, Scene.FOLK), new Vec(1, 0), 1))
                .isFalse();
        assertThatThrownBy(() -> movement.push(actor, new Vec(Double.NaN, 0), 1))
                .hasMessageContaining("displacement");
        assertThatThrownBy(() -> movement.push(actor, new Vec(), -1)).hasMessageContaining("time of a push");
        assertThatThrownBy(() -> movement.push(actor, new Vec(), 1, 99)).hasMessageContaining("radius");
        assertThatThrownBy(() -> movement.push(Scene.open().actor(0, 0), new Vec(), 1))
                .hasMessageContaining("another world");
        assertThat(movement.isPushed(actor)).isFalse();
    }
}
