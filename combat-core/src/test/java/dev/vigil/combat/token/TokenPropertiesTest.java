package dev.vigil.combat.token;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.combat.token.AttackToken.commit;
import static dev.vigil.combat.token.Fight.MELEE;
import static dev.vigil.combat.token.Fight.TARGET;
import static dev.vigil.combat.token.Fight.TOKEN;
import static dev.vigil.combat.token.Fight.melee;
import static dev.vigil.combat.token.Fight.place;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.internal.token.ClaimTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Random fights, checked against books that are kept from what a listener hears. */
class TokenPropertiesTest {
    private static final double COOLDOWN = 0.3;

    private static final class Brawl {
        final Fight f;
        final Random random;
        final List<AiActor> foes = new ArrayList<>();
        final List<Behavior<Object>> behaviors = new ArrayList<>();
        final List<String> heard = new ArrayList<>();
        final Map<AiActor, TokenPhase> holders = new HashMap<>();
        final List<Long> coolingUntil = new ArrayList<>();
        final Set<AiActor> attacking = new HashSet<>();
        int capacity = 3;

        Brawl(int seed) {
            random = new Random(seed);
            TokenPool pool = seed % 2 == 0 ? melee(3) : TokenPool.worldWide(MELEE, 3);
            f = new Fight(pool.cooldown(COOLDOWN)
                    .stealing(0.1, 0.1)
                    .reservationTimeout(0.8)
                    .patience(2));
            f.tokens.listen(event -> hear(event.actor(), event.phase()));
            Behavior<Object> attack = new SharedTask<>("attack") {
                @Override
                public void enter(TaskContext<Object> context) {
                    attacking.add(context.actor());
                }

                @Override
                public Status tick(TaskContext<Object> context) {
                    assertThat(holders).containsKey(context.actor());
                    double luck = context.random().between(0, 1);
                    if (luck < 0.2) {
                        f.tokens.commit(context.actor());
                    }
                    return luck > 0.85 ? Status.SUCCESS : Status.RUNNING;
                }

                @Override
                public void exit(TaskContext<Object> context, ExitReason reason) {
                    attacking.remove(context.actor());
                }
            };
            for (int cost = 1; cost <= 3; cost++) {
                behaviors.add(named("cost " + cost, TOKEN.cost(cost).run(attack, waitSeconds(0.3))));
            }
            for (int i = 0; i < 8; i++) {
                foes.add(spawn());
            }
        }

        static int cost(AiActor actor) {
            return actor.id() % 7 == 0 ? 3 : actor.id() % 4 == 0 ? 2 : 1;
        }

        AiActor spawn() {
            ActorOf<AiActor> actor = f.world.add(Fight.FOES);
            if (random.nextInt(3) > 0) {
                actor.possess(behaviors.get(cost(actor) - 1)).board().set(TARGET, f.player);
                actor.agent().thinkEvery(random.nextInt(4) == 0 ? 0.3 : 0);
            }
            return actor;
        }

        int modelUse() {
            coolingUntil.removeIf(time -> time <= f.world.exactTime());
            return coolingUntil.size()
                    + holders.keySet().stream().mapToInt(Brawl::cost).sum();
        }

        void hear(AiActor actor, TokenPhase phase) {
            heard.add(f.world.exactTime() + " " + actor + " " + phase);
            TokenPhase before = phase == TokenPhase.GRANTED || phase == TokenPhase.COMMITTED
                    ? holders.put(actor, phase)
                    : holders.remove(actor);
            if (phase == TokenPhase.GRANTED) {
                assertThat(before).isNull();
                assertThat(modelUse()).isLessThanOrEqualTo(capacity);
                assertThat(holders.keySet()).containsAll(attacking);
            } else if (phase == TokenPhase.RETURNED && before == TokenPhase.COMMITTED) {
                coolingUntil.addAll(Collections.nCopies(cost(actor), f.world.exactTime() + Ticks.of(COOLDOWN)));
            } else {
                assertThat(before).isEqualTo(TokenPhase.GRANTED);
            }
        }

        void disturb() {
            int index = random.nextInt(foes.size());
            AiActor foe = foes.get(index);
            switch (random.nextInt(24)) {
                case 0 -> f.tokens.releaseAll(foe, "staggered");
                case 1 -> {
                    foe.remove();
                    foes.set(index, spawn());
                }
                case 2 -> {
                    capacity = random.nextInt(5);
                    f.tokens.setCapacity(MELEE, capacity);
                }
                case 3 -> f.tokens.release(foe, MELEE);
                case 4, 5 -> f.tokens.commit(foe);
                case 6 -> {
                    if (foe.agent() != null) {
                        foe.agent().interrupt("staggered");
                    }
                }
                case 7 -> {
                    if (random.nextInt(5) == 0) {
                        attacking.removeIf(actor -> f.tokens.isCommitted(actor, MELEE));
                        f.tokens.releaseTarget(f.player, "it died");
                    }
                }
                default -> place(foe, random.nextInt(20));
            }
            if (foes.get(index).agent() == null) {
                f.tokens.request(foes.get(index), MELEE, f.player, cost(foes.get(index)));
            }
        }

        List<String> run(boolean restoring) {
            for (int update = 0; update < 250; update++) {
                disturb();
                disturb();
                if (restoring) {
                    assertThat(f.world.restore(f.world.save()).isExact()).isTrue();
                }
                f.test.step();
                assertThat(f.inUse()).isEqualTo(modelUse());
            }
            heard.add("hash " + f.world.hash());
            foes.forEach(AiActor::remove);
            f.test.run(2.5);
            ClaimTable books = f.tokens.support().claims();
            assertThat(holders).isEmpty();
            assertThat(f.inUse() + f.world.leaseCount() + books.ledgers.size()).isZero();
            assertThat(Arrays.asList(books.cut.first(), books.ended.first(), books.robbed.first()))
                    .containsOnlyNulls();
            return heard;
        }
    }

    @Test
    void theCapacityHoldsNothingLeaksAndRestoresChangeNothing() {
        for (int seed = 0; seed < 20; seed++) {
            List<String> heard = new Brawl(seed).run(false);
            assertThat(heard)
                    .as("seed %d", seed)
                    .anyMatch(line -> line.endsWith("STOLEN"))
                    .isEqualTo(new Brawl(seed).run(true));
        }
    }

    /** The score is fixed against the costly, and others come and go so that a poor holder is often robbed. */
    @Test
    void nobodyStarvesWhateverTheScore() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            Fight f = new Fight(melee(3).patience(3).stealing(0, 0).score(bid -> -bid.distance() - 100 * bid.cost()));
            Map<AiActor, Double> lastSwing = new HashMap<>();
            f.tokens.listen(event -> {
                if (event.phase() == TokenPhase.COMMITTED) {
                    lastSwing.put(event.actor(), f.world.time());
                }
            });
            int count = 4 + seed % 5;
            for (int i = 0; i < count; i++) {
                Behavior<Object> attack = TOKEN.cost(i == 0 ? 3 : 1 + random.nextInt(5) / 4)
                        .run(sequence(waitSeconds(1), commit(), waitSeconds(0.2)));
                lastSwing.put(
                        f.fighter("f" + i, 20 - i, i < 2 ? attack : sequence(waitSeconds(0, 1), attack))
                                .actor(),
                        0.0);
            }
            for (int update = 0; update < 600; update++) {
                f.test.step();
                // Its rest and patience, and then one whole turn for everybody.
                assertThat(f.world.time() - Collections.min(lastSwing.values())).isLessThan(1.5 + 3 + count * 1.9);
            }
        }
    }

    @Test
    void aRobbedRequestKeepsItsWaitingTime() {
        Fight f = new Fight(melee(1).patience(3).stealing(0, 0).score(bid -> -bid.distance()));
        Agent<AiActor> poor = f.fighter("poor", 9, TOKEN.run(sequence(waitSeconds(1), commit(), idle())));
        AiActor bully = f.foe("bully", 1);
        f.test.beforeEach(update -> {
            f.tokens.release(bully, MELEE);
            if (update % 5 == 0) {
                f.tokens.request(bully, MELEE, f.player);
            }
        });
        assertThat(f.test.runUntil(() -> f.tokens.isCommitted(poor.actor(), MELEE), 6))
                .isGreaterThan(3);
    }
}
