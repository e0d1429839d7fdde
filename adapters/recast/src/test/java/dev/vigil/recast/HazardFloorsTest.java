package dev.vigil.recast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Combat;
import dev.vigil.combat.Effect;
import dev.vigil.combat.Fighter;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Hazard;
import dev.vigil.movement.Movement;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathRequest;
import org.junit.jupiter.api.Test;

class HazardFloorsTest {
    private static final Hazard FIRE =
            Hazard.circle("fire", 4, Effect.named("scorch").adding(GameAttribute.HEALTH, -10));

    private final Combat combat = Combat.in(Hall.LEVEL).hazards(FIRE);
    private final Movement movement = Movement.on(Hall.navigator());
    private final AiWorld world =
            AiWorld.builder(Space.Y_UP).with(movement).with(combat).build();

    private AiActor fighter(double u, double height, double v) {
        AiActor actor = world.add(Faction.of("folk"));
        actor.setPose(new Pose().at(u, height, v));
        combat.enlist(actor, Fighter.health(100));
        return actor;
    }

    private boolean burns(double u, double height, double v) {
        AiActor actor = fighter(u, height, v);
        world.update(0.1);
        return combat.value(actor, GameAttribute.HEALTH) < 100;
    }

    private double walk(double height) {
        PathRequest request = movement.request(fighter(24, height, 4), new PathRequest());
        request.to().set(24, height, 18);
        NavPath path = new NavPath();
        movement.navigator().findPath(request, path);
        assertThat(path.isComplete()).isTrue();
        return path.length();
    }

    @Test
    void aFireDownstairsNeitherBurnsNorBarsTheGallery() {
        combat.place(FIRE, new Vec(24, 0, 11));
        assertThat(burns(24, 3, 11)).isFalse();
        assertThat(burns(25, 0, 11)).isTrue();
        assertThat(burns(25, 1, 11)).as("in a jump").isTrue();
        assertThat(walk(3)).isLessThan(14.1);
        assertThat(walk(0)).isGreaterThan(16);
    }

    @Test
    void aFireAtTheGallerysEdgeSparesThoseBelow() {
        combat.place(FIRE, new Vec(19, 3, 11));
        assertThat(burns(21, 3, 11)).isTrue();
        assertThat(burns(21, 0, 11)).isFalse();
        assertThat(burns(16, 0, 11)).isFalse();
    }

    @Test
    void aFireFollowsARampAndSparesTheGroundUnderIt() {
        combat.place(FIRE, new Vec(15, 1.9, 2));
        assertThat(burns(11.2, 0.45, 2)).isTrue();
        assertThat(burns(18.8, 3, 2)).isTrue();
        assertThat(burns(18.8, 0, 2)).isFalse();
    }
}
