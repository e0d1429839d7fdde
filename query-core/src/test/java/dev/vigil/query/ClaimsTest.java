package dev.vigil.query;

import static dev.vigil.query.QueryContexts.querier;
import static dev.vigil.query.Stage.FOE;
import static dev.vigil.query.Stage.SPOT;
import static dev.vigil.query.Stage.THEM;
import static dev.vigil.query.Stage.along;
import static dev.vigil.query.Stage.report;
import static dev.vigil.query.Stage.spot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.query.internal.claim.SpotClaim;
import dev.vigil.query.internal.claim.SpotClaims;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ClaimsTest {
    private static final Query NEAREST =
            along(1, 1.5, 4).score(-1, QueryTests.distanceTo(querier())).claiming(1);

    private final Stage stage = new Stage();

    @Test
    void twoAnswersInOneUpdateTakeDifferentSpots() {
        for (int budget : new int[] {1000, Integer.MAX_VALUE}) {
            Stage scene = new Stage(Space.XY, Queries.create().budget(budget));
            Behavior<Object> service =
                    NEAREST.orElse(along(9).named("last resort")).into(SPOT).every(1);
            List<Agent<AiActor>> agents = List.of(
                    scene.agent(0, 0, service),
                    scene.agent(0, 0, service),
                    scene.agent(0, 0, service),
                    scene.agent(0, 0, service));
            scene.test.step(3);
            assertThat(agents).map(Stage::spot).containsExactly(new Vec(1, 0), new Vec(4, 0), new Vec(9, 0), null);
            assertThat(agents.get(1).explain()).contains("2 failed 'unclaimed'");
        }
    }

    @Test
    void aClaimAndItsKeyEndWithTheTask() {
        Agent<AiActor> agent = stage.agent(
                0, 0, Behaviors.sequence(NEAREST.into(SPOT).then(Behaviors.waitSeconds(1)), Behaviors.idle()));
        Agent<AiActor> other = stage.agent(0, 0);
        stage.test.run(0.9);
        assertThat(stage.queries.claimant(new Vec(1.9, 0))).isSameAs(agent);
        assertThat(report(NEAREST, other).chosen().position().x).isEqualTo(4);
        assertThat(report(NEAREST, agent).chosen().position().x).isEqualTo(1);
        assertThat(report(along(1), other).chosen()).isNotNull();
        stage.test.run(0.2);
        assertThat(stage.queries.claimant(new Vec(1, 0))).isNull();
        assertThat(spot(agent)).isNull();
    }

    @Test
    void aFormerSpotStaysTakenUntilTheAgentHasLeftIt() {
        PointKey goal = Key.point("goal");
        Agent<AiActor> agent = stage.agent(
                1,
                0,
                Query.of("q", QueryGenerators.at(QueryContexts.of(goal)))
                        .claiming(1)
                        .into(SPOT)
                        .every(0));
        for (int x : new int[] {1, 5, 9}) {
            agent.board().set(goal, new Vec(x, 0));
            stage.test.step();
        }
        stage.world.restore(stage.world.save());
        assertThat(List.of(1, 5, 9))
                .map(x -> stage.queries.claimant(new Vec(x, 0)) == agent)
                .containsExactly(true, false, true);
        agent.actor().setPose(new Pose().at(2.5, 0));
        assertThat(stage.queries.claimant(new Vec(1, 0))).isNull();
    }

    @Test
    void anActorIsClaimedAsItself() {
        AiActor first = stage.actor(THEM, 1, 0);
        AiActor second = stage.actor(THEM, 1.1, 0);
        Behavior<Object> pick = Query.of("q", QueryGenerators.known().only(Attitude.HOSTILE))
                .claiming(5)
                .into(FOE)
                .every(0);
        List<Agent<AiActor>> agents = List.of(stage.agent(0, 0, pick), stage.agent(0, 0, pick));
        stage.test.step();
        first.setPose(new Pose().at(50, 0));
        stage.test.step();
        assertThat(agents).map(agent -> agent.board().get(FOE)).containsExactly(first, second);
        assertThat(stage.queries.claimant(first)).isSameAs(agents.get(0));
    }

    @Test
    void theTableAgreesWithLookingAtEveryClaim() {
        Random random = new Random(3);
        Supplier<Vec> place = () -> new Vec(random.nextDouble() * 60 - 30, random.nextDouble() * 60 - 30);
        SpotClaims claims = new SpotClaims();
        List<SpotClaim> all = new ArrayList<>();
        List<Agent<?>> owners = new ArrayList<>();
        for (int i = 0; i < 80; i++) {
            all.add(new SpotClaim(false));
            owners.add(stage.agent(0, 0));
        }
        for (int round = 0; round < 5000; round++) {
            int i = random.nextInt(all.size());
            // Now and then one is far wider or narrower than the rest.
            double widest = Math.scalb(1 + round / 1500.0, round % 97 == 0 ? random.nextInt(120) - 60 : 0);
            if (random.nextInt(3) == 0) {
                claims.drop(all.get(i));
            } else {
                claims.take(all.get(i), owners.get(i), place.get(), null, widest * random.nextDouble());
            }
            Vec point = place.get();
            double spacing = widest * random.nextDouble();
            Agent<?> expected = all.stream()
                    .filter(claim ->
                            claim.owner != null && claim.point.distanceTo(point) < Math.max(spacing, claim.spacing))
                    .findFirst()
                    .map(claim -> claim.owner)
                    .orElse(null);
            assertThat(claims.holder(point, null, spacing, null)).isSameAs(expected);
        }
    }
}
