package dev.vigil.perception;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutsizedSilhouetteTest {
    private final Perception perception = Perception.in(Occlusion.NONE).sightAtThinkRate(true);
    private final AiWorld world = AiWorld.builder(Space.XY).with(perception).build();
    private final List<Agent<?>> watchers = new ArrayList<>();

    @Test
    void aGiantIsSeenFromAfarAndPairsNobodyElse() {
        for (int i = 0; i < 100; i++) {
            ActorOf<Pose> actor = world.add(
                    new Pose().at(0, 50 * i),
                    PoseAccess.readOnly((pawn, out) -> out.set(pawn)),
                    Faction.of("side " + i % 2));
            watchers.add(actor.possess(Sight.range(10)));
        }
        AiActor giant = world.add(Faction.of("giants"));
        giant.setPose(new Pose().at(9000, 0).facing(-1, 0));
        world.update(0.1);
        int plain = world.save().length;

        perception.setSilhouette(giant, Silhouette.of(8995, 0, 0));
        world.update(0.1);

        assertThat(watchers).filteredOn(watcher -> watcher.perceives(giant)).containsExactly(watchers.get(0));
        // A save holds each pair that a search has made.
        assertThat(world.save().length).isLessThan(2 * plain);
    }
}
