package dev.vigil.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ErrorHandler;
import dev.vigil.combat.token.TokenPhase;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TeamSense;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A long, rough game. {@code vigil.chaos.updates} sets its length, and {@code vigil.chaos.seed} its seed. */
class ChaosTest {
    private static final int UPDATES = Integer.getInteger("vigil.chaos.updates", 4000);
    private static final long SEED = Long.getLong("vigil.chaos.seed", 1);
    private static final int PART = UPDATES / 20;

    @Test
    void aRoughGameKeepsEveryPromise() {
        RoughGame game = new RoughGame(SEED);
        game.useUpSpareBehaviors();
        Map<String, Integer> early = new TreeMap<>();
        for (int part = 0; part < 4; part++) {
            game.play(PART / 2, true);
            Census.of(game.world).forEach((holder, size) -> early.merge(holder, size, Math::max));
        }
        // Restores may leak, and they also empty the tables in which something else would.
        game.play(9 * PART, true);
        assertNoGrowth(early, Census.of(game.world));
        game.play(9 * PART, false);
        assertNoGrowth(early, Census.of(game.world));

        assertThat(game.end()).as("leases and tokens of nobody's").isZero();
        assertThat(game.tally.counts().keySet()).containsAll(allThatShouldHappen());
    }

    @Test
    void aSeedGivesOneGame() {
        assertThat(hashOf(SEED)).isEqualTo(hashOf(SEED)).isNotEqualTo(hashOf(SEED + 1));
    }

    private static long hashOf(long seed) {
        RoughGame game = new RoughGame(seed);
        game.play(PART, true);
        return game.hash();
    }

    /** A leak makes a table five to ten times as large. A pool that has met a worse moment may have doubled. */
    private static void assertNoGrowth(Map<String, Integer> early, Map<String, Integer> late) {
        List<String> grown = new ArrayList<>();
        late.forEach((holder, size) -> {
            // A node gets its one outline when somebody first looks at it, which may be late.
            int before = holder.contains("Outline")
                    ? early.get("dev.vigil.agent.internal.run.Node")
                    : early.getOrDefault(holder, 0);
            // The history of saves fills slowly, up to a limit that NamesakesTest holds it to.
            if (size > 3 * before + 100 && !holder.contains("SaveHistory")) {
                grown.add(holder + " from " + before + " to " + size);
            }
        });
        assertThat(grown).as("what has grown, with seed %d", SEED).isEmpty();
    }

    private static List<String> allThatShouldHappen() {
        List<String> all = new ArrayList<>(List.of("no step", "tiny step", "long step", "bad step"));
        all.addAll(List.of("restore", "replay", "look", "effect burning", "effect spiked"));
        all.addAll(List.of("hit by slash", "hit by chop", "hit by shoot"));
        all.addAll(List.of("held a token", "held a world-wide token", "held a sector", "held an ability"));
        all.addAll(List.of("held a claim on a point", "held a claim on an actor"));
        for (Disturbance kind : Disturbance.values()) {
            all.add(kind + " between updates");
            all.add(kind + " in a callback");
        }
        for (Callback kind : Callback.values()) {
            all.add("threw from " + kind);
            if (kind.mayChangeTheWorld) {
                all.add("meddled in " + kind);
            }
        }
        Stream.of(Sight.SENSE, Hearing.SENSE, DamageSense.SENSE, TeamSense.SENSE, Stage.SMELL)
                .forEach(sense -> all.add("sensed by " + sense));
        Stream.of(TokenPhase.values()).forEach(phase -> all.add("token " + phase));
        Stream.of(ErrorHandler.Recovery.values()).forEach(recovery -> all.add("recovered by " + recovery));
        return all;
    }
}
