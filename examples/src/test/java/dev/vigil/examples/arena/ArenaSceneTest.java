package dev.vigil.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.combat.Combat;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.token.Tokens;
import dev.vigil.examples.stage.Role;
import dev.vigil.examples.stage.Scene;
import dev.vigil.testkit.Allocation;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The arena from inside: what its systems know. */
class ArenaSceneTest {
    private static Scene stage(long seed) {
        ArenaExample example = new ArenaExample();
        return example.stage(example.map(7), 7, seed);
    }

    private static void run(AiWorld world, int seconds) {
        for (int update = 0; update < seconds * 30; update++) {
            world.update(1.0 / 30);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void whoeverIsNotBusyHasASectorOfItsOwn(long seed) {
        Scene scene = stage(seed);
        AiWorld world = scene.world();
        Tokens tokens = world.system(Tokens.class);
        CombatCircle circle = world.system(CombatCircle.class);
        AiActor player = scene.cast().get(7).actor();
        int idle = 0;
        for (int update = 0; update < 1800; update++) {
            world.update(1.0 / 30);
            Set<String> sectors = new HashSet<>();
            for (Role role : scene.cast().subList(0, 7)) {
                AiActor enemy = role.actor();
                if (circle.sectorOf(enemy) >= 0) {
                    assertThat(sectors.add(circle.ringOf(enemy) + " " + circle.sectorOf(enemy)))
                            .isTrue();
                } else if (!tokens.holds(enemy, ArenaRules.MELEE)
                        && !tokens.holds(enemy, ArenaRules.RANGED)
                        && !enemy.hasTag(CombatTags.REELING)
                        && !enemy.agent().isRunning("spring trap")) {
                    idle++;
                }
            }
            assertThat(tokens.inUse(ArenaRules.MELEE, player)).isLessThanOrEqualTo(2);
        }
        assertThat(idle).as("updates between two jobs, of all seven").isLessThan(7 * 1800 / 25);
        assertThat(world.system(Combat.class).isDead(player)).isFalse();
    }

    @Test
    void aLoadAtAnySecondGoesOnTheSame() {
        AiWorld world = stage(4).world();
        AiWorld copy = stage(4).world();
        for (int second = 0; second < 60; second++) {
            assertThat(copy.restore(world.save()).isExact()).isTrue();
            run(world, 1);
            run(copy, 1);
            assertThat(copy.hash()).as("after %d s", second).isEqualTo(world.hash());
        }
    }

    @Test
    void aWarmFightAllocatesNothing() {
        AiWorld world = stage(1).world();
        int[] hits = new int[1];
        world.system(Combat.class).listen(hit -> hits[0]++);
        run(world, 1500);
        hits[0] = 0;
        assertThat(Allocation.bytes(() -> run(world, 120))).isZero();
        assertThat(hits[0]).isGreaterThan(60);
    }
}
