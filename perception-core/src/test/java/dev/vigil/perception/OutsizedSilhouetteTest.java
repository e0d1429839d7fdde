package dev.vigil.perception;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.testkit.Allocation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutsizedSilhouetteTest {
    /** A column of watchers who stand too far apart to see one another. Returns the places of those who see the giant. */
    private static List<Integer> whoSeesAGiantThatReaches(double reach) {
        Perception perception = Perception.in(Occlusion.NONE).sightAtThinkRate(true);
        AiWorld world = AiWorld.builder(Space.XY).with(perception).build();
        List<Agent<?>> watchers = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            ActorOf<AiActor> actor = world.add(Faction.of("side " + i % 2));
            actor.setPose(new Pose().at(0, 50 * i));
            watchers.add(actor.possess(Sight.range(10)));
        }
        AiActor giant = world.add(Faction.of("giants"));
        giant.setPose(new Pose().at(9000, 0).facing(-1, 0));
        perception.setSilhouette(giant, Silhouette.of(reach, 0, 0));
        world.update(0.1);
        return IntStream.range(0, watchers.size())
                .filter(i -> watchers.get(i).perceives(giant))
                .boxed()
                .toList();
    }

    @Test
    void aGiantIsSeenByItsFarthestPoint() {
        assertThat(whoSeesAGiantThatReaches(8995)).containsExactly(0);
        assertThat(whoSeesAGiantThatReaches(8980)).isEmpty();
    }

    /** Each actor that a search finds costs a record. */
    @Test
    void aGiantMakesNobodyFindTheOthers() {
        long usual = Allocation.bytes(() -> whoSeesAGiantThatReaches(1));

        assertThat(Allocation.bytes(() -> whoSeesAGiantThatReaches(8995))).isLessThan(2 * usual);
    }
}
