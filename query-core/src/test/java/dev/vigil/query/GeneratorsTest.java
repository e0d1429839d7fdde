package dev.vigil.query;

import static dev.vigil.query.QueryContexts.querier;
import static dev.vigil.query.Stage.THEM;
import static dev.vigil.query.Stage.US;
import static dev.vigil.query.Stage.field;
import static dev.vigil.query.Stage.items;
import static dev.vigil.query.Stage.on;
import static dev.vigil.query.Stage.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Route;
import dev.vigil.movement.Walk;
import dev.vigil.query.internal.plan.QueryLimits;
import org.junit.jupiter.api.Test;

class GeneratorsTest {
    private final Stage stage = new Stage();
    private final Agent<AiActor> agent = stage.agent(10, 0);

    @Test
    void aGridIsCenteredAndRunsRowByRow() {
        assertThat(items(QueryGenerators.grid(querier(), 1, 2), agent))
                .containsExactly("(9, -1)", "(11, -1)", "(9, 1)", "(11, 1)");
        assertThat(items(QueryGenerators.grid(querier(), 0.3, 0.1), agent))
                .hasSize(49)
                .contains("(10, 0)");
    }

    @Test
    void ringsAndDonutsGoRoundTheirCenter() {
        assertThat(items(QueryGenerators.ring(querier(), 2, 4), agent))
                .containsExactly("(12, 0)", "(10, 2)", "(8, 0)", "(10, -2)");
        assertThat(items(QueryGenerators.donut(querier(), 1, 3, 2, 2), agent))
                .containsExactly("(11, 0)", "(9, 0)", "(10, 3)", "(10, -3)");
    }

    @Test
    void aConeFollowsTheFacing() {
        agent.actor().setPose(new Pose().facing(0, 1));
        assertThat(items(QueryGenerators.cone(querier(), 4, 180, 2, 3), agent))
                .containsExactly("(2, 0)", "(0, 2)", "(-2, 0)", "(4, 0)", "(0, 4)", "(-4, 0)");
        assertThat(items(QueryGenerators.cone(querier(), 4, 90, 1, 1), agent)).containsExactly("(0, 4)");
    }

    @Test
    void aFullConeRepeatsNoPoint() {
        assertThat(items(QueryGenerators.cone(querier(), 2, 360, 1, 3), agent))
                .containsExactly("(9, -1.73)", "(12, 0)", "(9, 1.73)");
    }

    @Test
    void patternsLieOnTheGroundIn3d() {
        Agent<AiActor> high = new Stage(Space.Y_UP, Queries.create()).agent(0, 7);
        assertThat(items(QueryGenerators.ring(querier(), 1, 4), high))
                .containsExactly("(1, 7)", "(0, 7, 1)", "(-1, 7)", "(0, 7, -1)");
    }

    @Test
    void aPatternIsRepeatedForEachEntry() {
        stage.actor(US, 12, 0);
        stage.actor(US, 13, 0);
        stage.actor(US, 30, 0);
        stage.actor(THEM, 11, 0);
        assertThat(items(QueryGenerators.ring(QueryContexts.allies(5), 1, 1), agent))
                .containsExactly("(13, 0)", "(14, 0)");
        assertThat(items(QueryGenerators.at(QueryContexts.hostiles()), agent)).containsExactly("(11, 0)");
    }

    @Test
    void pointsComeFromThePawnsRoute() {
        record Guard(Route route) {}
        QueryGenerator own = QueryGenerators.points(Guard.class, Guard::route);
        Agent<Guard> guard = stage.world
                .add(new Guard(Route.loop(new Vec(1, 2))), PoseAccess.pushed(), US)
                .possess();
        assertThat(items(own, guard)).containsExactly("(1, 2)");
        assertThatThrownBy(() -> items(own, agent))
                .hasMessageContaining("needs a pawn of class")
                .hasMessageContaining("Guard");
    }

    @Test
    void actorsAreFoundByClassTagOrAttitudeAndJoinedOnce() {
        stage.actor(US, 11, 0).named("friend").addTag(GameTag.of("role.medic"));
        stage.actor(THEM, 12, 0).named("foe");
        stage.actor(THEM, 16, 0).named("far");
        stage.world
                .add("crate", PoseAccess.readOnly((pawn, pose) -> pose.at(9, 0)), US)
                .named("crate");
        ActorGenerator near = QueryGenerators.actors(querier(), 5);
        assertThat(items(near.ofClass(String.class), agent)).containsExactly("crate (9, 0)");
        assertThat(items(near.tagged(GameTag.of("role")), agent)).containsExactly("friend (11, 0)");
        assertThat(items(near.only(Attitude.HOSTILE), agent)).containsExactly("foe (12, 0)");
        assertThat(items(
                        QueryGenerators.joined(near.only(Attitude.HOSTILE), QueryGenerators.at(querier()), near),
                        agent))
                .containsExactly("foe (12, 0)", "(10, 0)", "friend (11, 0)", "crate (9, 0)");
    }

    @Test
    void pointsAreMovedOntoTheGroundOrDropped() {
        Agent<AiActor> walker = on(field()).agent(5, 5, Walk.speed(1).radius(0.25));
        Query query = Query.of("q", QueryGenerators.points(new Vec(5, 5), new Vec(8.1, 5.5), new Vec(-9, 5)))
                .onGround(0.5);
        assertThat(report(query, walker).items())
                .map(Object::toString)
                .containsExactly("(5, 5) scores 0", "(7.75, 5.5) scores 0", "(-9, 5) failed 'on ground'");
    }

    @Test
    void tooManyItemsAreRefusedWhenBuilt() {
        assertThatThrownBy(() -> QueryGenerators.grid(querier(), 50, 1))
                .hasMessage(
                        "generator 'grid' would make 10201 items, and the limit is 10000: cover less ground, or space them wider");
        assertThatThrownBy(() -> QueryGenerators.grid(querier(), 1e300, 1e-300)).hasMessageContaining("limit is 10000");
        assertThatThrownBy(() -> QueryGenerators.donut(querier(), 1, 2, 65536, 65536))
                .hasMessageContaining("4294967296 items");
        QueryGenerator full = QueryGenerators.ring(querier(), 1, QueryLimits.MAX_ITEMS);
        assertThatThrownBy(() -> QueryGenerators.joined(full, QueryGenerators.at(querier())))
                .hasMessageContaining("10001 items");
        assertThat(Query.of("full", full).run(agent, new QueryResult())).isTrue();
    }

    @Test
    void aGeneratorThatOverflowsOrMakesNonsenseIsNamed() {
        assertThatThrownBy(() -> items(endless(new Vec()), agent))
                .hasMessage("generator 'endless' took query 'all' past the limit of 10000 items: have it make fewer");
        assertThatThrownBy(() -> items(endless(new Vec(Double.NaN, 0)), agent))
                .hasMessageContaining("'endless' made the point (NaN, 0)");
    }

    private static QueryGenerator endless(Vec point) {
        return new QueryGenerator("endless", querier()) {
            @Override
            protected void generate(Querier querier, Anchor around, QueryItems out) {
                while (true) {
                    out.add(point);
                }
            }
        };
    }
}
