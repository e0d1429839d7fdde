package dev.vigil.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import org.junit.jupiter.api.Test;

class AvoidedAreasTest {
    private static final Area FIRE = Area.circle(10, 5, 2);

    private static void neverTouches(Scene scene, Agent<?> agent) {
        scene.test.beforeEach(update -> assertThat(scene.distance(agent, 10, 5)).isGreaterThan(2.29));
    }

    @Test
    void aNewAreaTurnsThePathsThatItCutsAndNoOthers() {
        Scene scene = Scene.room(20, 12);
        Agent<?> crossing = scene.once(1, 5, Move.to(new Vec(19, 5)));
        scene.once(1, 11, Move.to(new Vec(19, 11)));
        scene.test.run(1).trace();
        scene.movement.avoid(FIRE);
        neverTouches(scene, crossing);
        scene.succeeds(crossing);
        assertThat(scene.reasonsForPlans()).containsExactly("areas changed");
    }

    @Test
    void anAreaThatIsSwitchedOnAndOffBendsAndStraightensAPath() {
        Scene scene = Scene.room(20, 12);
        boolean[] burns = {false};
        scene.movement.avoid((u, v) -> burns[0] ? FIRE.distanceTo(u, v) : Double.POSITIVE_INFINITY);
        Agent<?> agent = scene.once(1, 5, Move.to(new Vec(19, 5)));
        scene.test.run(1);
        burns[0] = true;
        scene.movement.areasChanged();
        scene.test.run(1);
        assertThat(Math.abs(Scene.position(agent).y - 5)).isGreaterThan(0.3);
        burns[0] = false;
        scene.movement.areasChanged();
        scene.test.runUntil(() -> scene.distance(agent, 10, 5) < 1, 4);
    }

    @Test
    void anAgentInsideWalksOut() {
        Scene scene = Scene.room(20, 12);
        scene.movement.avoid(FIRE);
        Agent<?> going = scene.once(9.5, 5, Move.to(new Vec(19, 5)));
        Agent<?> leaving = scene.once(10, 6, Move.leaveAreas());
        Agent<?> outside = scene.once(1, 1, Move.leaveAreas());
        assertThat(scene.succeeds(outside)).isLessThan(0.02);
        assertThat(scene.succeeds(leaving)).isLessThan(1.1);
        assertThat(scene.distance(leaving, 10, 5)).isGreaterThan(2.3);
        scene.succeeds(going);
    }

    @Test
    void aChaserWaitsAtAFireThatBarsTheWayUntilItIsOut() {
        Scene scene = Scene.of("....................");
        Area wall = Area.box(9, 0, 2, 1);
        scene.movement.avoid(wall);
        Agent<?> agent = scene.against(
                scene.actor(19, 0.5), 1, 0.5, Move.chase(Scene.TARGET).asNearAsPossible());
        scene.fails(scene.once(0.4, 0.5, Move.to(new Vec(19, 0.5))), MoveFailure.UNREACHABLE);
        scene.test.run(8);
        assertThat(Scene.position(agent).x).isBetween(8.0, 8.7);
        assertThat(scene.movement.request(agent.actor(), new PathRequest()).area(0))
                .isSameAs(wall);
        scene.movement.stopAvoiding(wall);
        scene.test.run(6);
        assertThat(Scene.position(agent).x).isGreaterThan(18.6);
    }

    @Test
    void anAreaFarFromARouteDoesNotSlowItsSearch() {
        GridNavigator grid =
                Scene.grid((".".repeat(30) + "#" + ".".repeat(30) + "\n").repeat(59) + ".".repeat(61), Space.XY);
        PathRequest request = new PathRequest().between(new Vec(25, 1), new Vec(35, 1));
        NavPath plain = new NavPath();
        NavPath wary = new NavPath();
        grid.findPath(request, plain);
        grid.findPath(request.avoid(Area.circle(3, 3, 1)), wary);
        assertThat(wary.work()).isEqualTo(plain.work());
    }

    @Test
    void aDoorThatShutsTurnsAPathAndIsSaved() {
        Scene scene = Scene.of("....#....\n.........\n.........\n....#....\n.........");
        GridDoor door = scene.grid().door(4, 1, 1, 2, GridCell.PIT);
        Agent<?> agent = scene.once(0.5, 1.5, Move.to(new Vec(8.5, 1.5)));
        scene.test.run(0.5).trace();
        door.close();
        byte[] shut = scene.world.save();
        door.open();
        assertThat(door.isOpen()).isTrue();
        scene.world.restore(shut);
        assertThat(door.isOpen()).isFalse();
        scene.test.runUntil(() -> Scene.position(agent).y > 4, 5);
        scene.succeeds(agent);
        assertThat(scene.reasonsForPlans()).containsExactly("ground changed");
        assertThatThrownBy(() -> scene.grid().door(8, 0, 2, 1, GridCell.WALL)).hasMessageContaining("outside");
        assertThatThrownBy(() -> scene.grid().door(0, 0, 1, 1, GridCell.OPEN)).hasMessageContaining("must block");
    }

    @Test
    void itLeavesAreasOnGroundThatPaysThemNoHeed() {
        Scene scene = new Scene(Movement.on(new GridManualTest.Shore()));
        scene.movement.avoid(Area.box(0, 0, 10, 10)).avoid(Area.circle(0, 5, 4));
        Agent<?> agent = scene.once(3, 7, Move.leaveAreas());
        scene.succeeds(agent);
        assertThat(Scene.position(agent).y).isBetween(10.3, 10.7);

        scene.movement.avoid((u, v) -> 0);
        scene.fails(scene.once(30, 30, Move.leaveAreas()), MoveFailure.UNREACHABLE);
    }
}
