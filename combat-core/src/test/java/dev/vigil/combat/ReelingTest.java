package dev.vigil.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Space;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Move;
import dev.vigil.movement.MoveRecord;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A behavior that knows nothing of staggers or death. */
class ReelingTest {
    private final Yard yard = new Yard(Space.XY, Combat.in(Occlusion.NONE), Movement.on(Navigator.open(Space.XY)));
    private final Agent<AiActor> agent = yard.enemy(
            10,
            0,
            Move.to(new Vec(10, 50)),
            Walk.speed(2).stuckAfter(0.5),
            Yard.PLAIN.afterDeath(AfterDeath.KEEP_AGENT));
    private final AiActor orc = agent.actor();

    @Test
    void oneWhoIsDownIsKnockedBackButNeitherWalksNorTurnsUntilItIsUp() {
        List<TraceRecord> trace = yard.test.trace();
        yard.strike(orc, 1, 80);
        yard.test.run(1.9);
        assertThat(orc.position(new Vec()).distanceTo(new Vec(12.5, 0))).isLessThan(1e-9);
        assertThat(orc.facing(new Vec()).x).isEqualTo(-1);
        assertThat(agent.explain()).contains("held while reeling");
        yard.test.run(1.1);
        assertThat(orc.position(new Vec()).y).isBetween(1.9, 2.1);
        assertThat(trace).noneMatch(MoveRecord.GaveUp.class::isInstance);
    }

    @Test
    void theDeadLieStillUntilTheyAreRevived() {
        yard.combat.kill(orc, null);
        yard.test.run(3);
        assertThat(orc.position(new Vec())).isEqualTo(new Vec(10, 0));
        yard.combat.revive(orc);
        yard.test.run(1);
        assertThat(orc.position(new Vec()).y).isBetween(1.9, 2.1);
    }
}
