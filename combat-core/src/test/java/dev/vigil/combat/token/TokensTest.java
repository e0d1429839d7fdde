package dev.vigil.combat.token;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.combat.token.Fight.FOES;
import static dev.vigil.combat.token.Fight.MELEE;
import static dev.vigil.combat.token.Fight.RANGED;
import static dev.vigil.combat.token.Fight.TOKEN;
import static dev.vigil.combat.token.Fight.melee;
import static dev.vigil.combat.token.Fight.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.AgentException;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.token.Claim;
import dev.vigil.testkit.TestWorld;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The manager alone, from plain code. */
class TokensTest {
    @Test
    void aRequestWaitsForTheUpdateAndCanBeRepeated() {
        Fight f = new Fight(melee(1)).logged();
        AiActor a = f.asker("a", 1, 1);
        AiActor b = f.asker("b", 2, 1);
        assertThat(f.tokens.request(a, MELEE, f.player)).isEqualTo(TokenAnswer.WAITING);
        f.test.step();
        assertThat(f.tokens.request(a, MELEE, f.player)).isEqualTo(TokenAnswer.HELD);
        assertThat(f.tokens.request(b, MELEE, f.player)).isEqualTo(TokenAnswer.WAITING);
        f.tokens.release(a, MELEE);
        f.tokens.release(a, MELEE);
        assertThat(f.inUse()).isZero();
        f.test.step();
        f.calls.expect("a GRANTED", "a RETURNED", "b GRANTED");
    }

    @Test
    void aScoreCanFavourWhoeverTheTargetLooksAt() {
        Fight f = new Fight(melee(1).score(TokenBid::facing));
        AiActor behind = f.asker("behind", -1, 1);
        AiActor ahead = f.asker("ahead", 9, 1);
        f.test.step();
        assertThat(List.of(f.holds(behind), f.holds(ahead))).containsExactly(false, true);
        assertThat(f.tokens.explain(behind)).contains("score -1;", "score 1)");
    }

    @Test
    void poolsAndTargetsDoNotCompeteButAWorldWidePoolIsShared() {
        Fight f = new Fight(melee(1), TokenPool.worldWide(RANGED, 1));
        AiActor friend = f.foe("friend", 0);
        AiActor a = f.asker("a", 1, 1);
        AiActor b = f.foe("b", 2);
        f.tokens.request(b, MELEE, friend);
        f.tokens.request(a, RANGED, f.player);
        f.tokens.request(b, RANGED, friend);
        f.test.step();
        assertThat(List.of(f.holds(a), f.holds(b), f.tokens.holds(a, RANGED), f.tokens.holds(b, RANGED)))
                .containsExactly(true, true, true, false);
        f.player.remove();
        f.test.step();
        assertThat(List.of(f.holds(a), f.tokens.holds(a, RANGED), f.tokens.holds(b, RANGED)))
                .containsExactly(false, false, true);
        assertThat(f.tokens.request(a, MELEE, f.player)).isEqualTo(TokenAnswer.REFUSED);
    }

    @Test
    void onlyACommittedTokenCoolsAndForTheSameTimeAtAnyRate() {
        for (int rate : new int[] {20, 60, 240}) {
            Fight f = new Fight(melee(1).cooldown(0.75));
            AiActor a = f.asker("a", 1, 1);
            AiActor b = f.asker("b", 2, 1);
            assertThat(f.tokens.commit(a)).isFalse();
            f.test.dt(1.0 / rate).run(1);
            assertThat(f.tokens.commit(a)).isTrue();
            assertThat(f.tokens.isCommitted(a, MELEE)).isTrue();
            f.tokens.release(a, MELEE);
            assertThat(f.inUse()).isOne();
            f.test.runUntil(() -> f.holds(b), 2);
            assertThat(f.world.time()).isEqualTo(1.75);
        }
    }

    @Test
    void anUnusedReservationTimesOutAndACommittedOneDoesNot() {
        Fight f = new Fight(melee(2).reservationTimeout(1));
        AiActor a = f.asker("a", 1, 1);
        AiActor b = f.asker("b", 1, 1);
        f.test.step();
        f.tokens.commit(b);
        assertThat(f.test.step(9).world().time()).isEqualTo(1);
        assertThat(f.holds(a)).isTrue();
        f.test.step();
        assertThat(f.holds(a)).isFalse();
        f.test.run(20);
        assertThat(f.holds(b)).isTrue();
    }

    @Test
    void aStealNeedsTheMarginTheLeastHoldAndAnUncommittedToken() {
        Fight f = new Fight(melee(1).stealing(2, 1).score(bid -> -bid.distance())).logged();
        AiActor a = f.asker("a", 5, 1);
        f.test.step();
        AiActor b = f.asker("b", 3, 1);
        f.test.step(9);
        f.calls.expect("a GRANTED");
        f.test.step();
        f.calls.expect("a STOLEN", "b GRANTED");
        f.tokens.request(a, MELEE, f.player);
        place(a, 1.01);
        f.test.run(2);
        f.calls.expect();
        // It is the holder's present score that counts.
        place(b, 4);
        f.test.step();
        f.calls.expect("b STOLEN", "a GRANTED");
        f.tokens.commit(a);
        place(a, 50);
        f.tokens.request(b, MELEE, f.player);
        f.test.run(3);
        f.calls.expect("a COMMITTED");
    }

    @Test
    void stealingCanBeTurnedOffAndTimeAloneStealsNothing() {
        for (boolean off : new boolean[] {true, false}) {
            Fight f = new Fight(off ? melee(1).noStealing() : melee(1));
            AiActor a = f.asker("a", 30, 1);
            f.test.step();
            f.asker("b", off ? 0 : 30, 1);
            f.test.run(4.5);
            assertThat(f.holds(a)).isTrue();
        }
    }

    @Test
    void aCostlyThiefRobsNobodyUnlessItGetsEnough() {
        Fight f = new Fight(melee(2).score(bid -> -bid.distance())).logged();
        f.asker("a", 9, 1);
        AiActor b = f.asker("b", 2, 1);
        f.test.step();
        f.asker("boss", 3, 2);
        f.test.run(1);
        f.calls.expect("b GRANTED", "a GRANTED");
        place(b, 8);
        f.test.step();
        f.calls.expect("a STOLEN", "b STOLEN", "boss GRANTED");
    }

    @Test
    void aLoweredCapacityDrainsAndRefusesWhatNoLongerFits() {
        Fight f = new Fight(melee(3).cooldown(0));
        AiActor a = f.asker("a", 1, 1);
        AiActor b = f.asker("b", 1, 2);
        AiActor c = f.asker("c", 2, 2);
        AiActor d = f.asker("d", 3, 1);
        assertThat(f.tokens.request(f.foe("e", 1), MELEE, f.player, 4)).isEqualTo(TokenAnswer.REFUSED);
        f.test.step();
        f.tokens.setCapacity(MELEE, 1);
        f.test.step();
        assertThat(f.tokens.explain(c)).isEmpty();
        assertThat(f.tokens.request(c, MELEE, f.player, 2)).isEqualTo(TokenAnswer.REFUSED);
        assertThat(f.tokens.request(b, MELEE, f.player, 2)).isEqualTo(TokenAnswer.HELD);
        f.tokens.release(b, MELEE);
        f.test.step();
        assertThat(f.holds(a) && !f.holds(d)).isTrue();
        f.tokens.setCapacity(MELEE, f.player, 2);
        f.test.step();
        assertThat(f.holds(d)).isTrue();
        assertThat(List.of(f.tokens.capacity(MELEE, f.player), f.tokens.capacity(MELEE, a)))
                .containsExactly(2, 1);
    }

    @Test
    void theDefaultScoreWeighsDistanceSightAndWaiting() {
        Fight f = new Fight(melee(1).noStealing()).logged();
        f.tokens.sightBlockedBy(line -> line.from().x < 0);
        AiActor hidden = f.asker("hidden", -1, 1);
        AiActor far = f.asker("far", 4, 1);
        AiActor near = f.asker("near", 2, 1);
        f.test.run(3);
        for (AiActor holder : List.of(near, far, hidden)) {
            assertThat(f.holds(holder)).as(holder.name()).isTrue();
            f.tokens.release(holder, MELEE);
            f.tokens.request(holder, MELEE, f.player);
            f.test.step();
        }
    }

    @Test
    void anotherTargetReturnsTheToken() {
        Fight f = new Fight(melee(1)).logged();
        AiActor a = f.asker("a", 1, 1);
        f.test.step();
        assertThat(f.tokens.request(a, MELEE, f.foe("other", 0))).isEqualTo(TokenAnswer.WAITING);
        assertThat(f.inUse()).isZero();
        f.calls.expect("a GRANTED", "a RETURNED");
    }

    @Test
    void aListenerHearsWhatATokenIsForEvenAsItIsLost() {
        Fight f = new Fight(melee(2));
        f.tokens.listen(event ->
                f.calls.add(event.phase() + " " + event.cost() + " " + event.pool() + " on " + event.target()));
        AiActor a = f.asker("a", 1, 2);
        f.test.step();
        f.tokens.release(a, MELEE);
        f.calls.expect("GRANTED 2 melee on player", "RETURNED 2 melee on player");
    }

    @Test
    void aListenerMayCallBackAndOneThatThrowsCostsNobodyAToken() {
        Fight f = new Fight(melee(2));
        TokenListener faulty = event -> {
            throw new IllegalStateException("oops");
        };
        f.tokens.listen(faulty).listen(event -> f.tokens.commit(event.actor()));
        f.logged();
        AiActor a = f.asker("a", 1, 1);
        AiActor b = f.asker("b", 2, 1);
        assertThatThrownBy(f.test::step).isInstanceOf(AgentException.class).hasMessageContaining("a token listener");
        f.calls.expect("a GRANTED", "a COMMITTED", "b GRANTED", "b COMMITTED");
        assertThatThrownBy(() -> f.tokens.release(a, MELEE)).hasRootCauseMessage("oops");
        f.tokens.unlisten(faulty);
        f.tokens.release(b, MELEE);
        f.calls.expect("a RETURNED", "b RETURNED");
    }

    @Test
    void aScoreThatThrowsOrIsNotANumberComesLast() {
        Fight f = new Fight(melee(1).score(bid -> bid.cost() / (int) bid.distance() == 1 ? Double.NaN : -5));
        f.asker("throws", 0, 1);
        f.asker("nan", 1, 1);
        AiActor sound = f.asker("sound", 2, 1);
        assertThatThrownBy(f.test::step).hasMessageContaining("its token score");
        assertThat(f.holds(sound)).isTrue();
    }

    @Test
    void mistakesAreNamed() {
        Fight f = new Fight(melee(1));
        AiActor stranger = new TestWorld().world().add(FOES);
        assertThatThrownBy(() -> f.tokens.request(f.player, RANGED, f.player))
                .hasMessageContaining("no token pool 'ranged': use one of melee");
        assertThatThrownBy(() -> f.tokens.request(f.player, MELEE, null)).hasMessageContaining("for each target");
        assertThatThrownBy(() -> f.tokens.request(f.player, MELEE, f.player, 0)).hasMessageContaining("cost");
        assertThatThrownBy(() -> f.tokens.commit(stranger)).hasMessageContaining("another world");
        assertThatThrownBy(() -> f.tokens.setCapacity(MELEE, -1)).hasMessageContaining("capacity");
        assertThatThrownBy(() -> Tokens.of(melee(1), melee(2))).hasMessageContaining("'melee' is given twice");
        assertThatThrownBy(() -> melee(1).cooldown(Double.NaN)).hasMessageContaining("cooldown");
        assertThatThrownBy(() -> new Fight(TokenPool.worldWide(MELEE, 1)).world.restore(f.world.save()))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("per-target token pool 'melee'");
    }

    @Test
    void aSnapshotWithImpossibleBooksIsRefused() {
        List<Consumer<Claim>> damages = List.of(
                claim -> claim.cost = 0,
                claim -> claim.askedAt = Ticks.of(99),
                claim -> claim.ticket = 7,
                claim -> claim.owner = null,
                claim -> claim.target = claim.owner,
                claim -> claim.state = Claim.State.ROBBED);
        for (Consumer<Claim> damage : damages) {
            Fight f = new Fight(melee(1));
            damage.accept(f.tokens.support().claims().firstOf(f.asker("a", 1, 1)));
            Fight other = new Fight(melee(1));
            long hash = other.world.hash();
            assertThatThrownBy(() -> other.world.restore(f.world.save())).hasMessageContaining("damaged");
            assertThat(other.world.hash()).isEqualTo(hash);
        }
    }

    @Test
    void holdersAreDrawn() {
        Fight f = new Fight(melee(2));
        f.asker("a", 1, 1);
        f.test.step();
        f.world.draw(new DebugDraw() {
            @Override
            public void line(Vec from, Vec to, int color) {
                f.calls.add(from + " to " + to);
            }

            @Override
            public void circle(Vec center, double radius, int color) {}

            @Override
            public void text(Vec at, String text, int color) {
                f.calls.add(text + " at " + at);
            }
        });
        f.calls.expect("melee 1/2 at (0, 0)", "melee reserved at (1, 0)", "(1, 0) to (0, 0)");
    }

    @Test
    void aReservedTokenIsNotCommitted() {
        Fight f = new Fight(melee(1));
        AiActor a = f.asker("a", 1, 1);
        f.test.step();
        assertThat(f.holds(a)).isTrue();
        assertThat(f.tokens.isCommitted(a, MELEE)).isFalse();
    }

    @Test
    void aRequestForTheWholeCapacityCanBeRepeatedUntilTheCapacityFalls() {
        Fight f = new Fight(melee(2));
        AiActor a = f.asker("a", 1, 2);
        assertThat(f.tokens.request(a, MELEE, f.player, 2)).isEqualTo(TokenAnswer.WAITING);
        f.tokens.setCapacity(MELEE, 1);
        assertThat(f.tokens.request(a, MELEE, f.player, 2)).isEqualTo(TokenAnswer.REFUSED);
    }

    @Test
    void loweringTheCapacityOfOneTargetRefusesWhatNoLongerFits() {
        Fight f = new Fight(melee(2));
        AiActor costly = f.asker("costly", 1, 2);
        AiActor cheap = f.asker("cheap", 9, 1);
        f.tokens.setCapacity(MELEE, f.player, 1);
        f.test.step();
        assertThat(f.tokens.explain(costly)).isEmpty();
        assertThat(f.holds(cheap)).isTrue();
    }

    @Test
    void listenersHearOfAReturnBeforeTheCallThatCausedItIsOver() {
        List<BiConsumer<Fight, AiActor>> endings = List.of(
                (f, holder) -> f.tokens.releaseAll(holder, "it reels"),
                (f, holder) -> f.tokens.releaseTarget(f.player, "it died"),
                (f, holder) -> holder.remove());
        for (BiConsumer<Fight, AiActor> ending : endings) {
            Fight f = new Fight(melee(1)).logged();
            AiActor a = f.asker("a", 1, 1);
            f.test.step();
            ending.accept(f, a);
            f.calls.expect("a GRANTED", "a RETURNED");
            assertThat(f.inUse()).isZero();
        }
    }

    @Test
    void aTargetThatIsReleasedKeepsItsCapacityAndCoolingTokensUntilItIsRemoved() {
        Fight f = new Fight(melee(1));
        f.tokens.setCapacity(MELEE, f.player, 3);
        AiActor a = f.asker("a", 1, 2);
        f.test.step();
        f.tokens.commit(a);
        f.tokens.releaseTarget(f.player, "it fell");
        assertThat(f.inUse()).isEqualTo(2);
        assertThat(f.tokens.capacity(MELEE, f.player)).isEqualTo(3);
    }

    @Test
    void aRestoreForgetsATheftThatCameAfterTheSave() {
        Fight f = new Fight(melee(1).stealing(0, 0));
        f.fighter("victim", 9, TOKEN.run(idle()));
        f.test.step();
        AiActor thief = f.asker("thief", 1, 1);
        byte[] saved = f.world.save();
        f.test.step();
        assertThat(f.holds(thief)).isTrue();
        f.world.restore(saved);
        assertThat(f.world.save()).isEqualTo(saved);
    }

    @Test
    void aWorldWidePoolIsSavedWithItsHolders() {
        Fight f = new Fight(TokenPool.worldWide(MELEE, 1));
        AiActor a = f.asker("a", 1, 1);
        byte[] saved = f.test.step().world().save();
        f.tokens.release(a, MELEE);
        f.world.restore(saved);
        assertThat(f.holds(a)).isTrue();
    }

    @Test
    void anExplanationNamesEightHoldersAndCountsTheRest() {
        for (int holders : new int[] {8, 10}) {
            Fight f = new Fight(melee(holders).score(bid -> 1));
            for (int i = 1; i <= holders; i++) {
                f.asker("h" + i, 1, 1);
            }
            AiActor last = f.asker("last", 1, 1);
            f.test.step();
            assertThat(f.tokens.explain(last))
                    .contains("h8 (reserved, score 1)" + (holders == 8 ? ";" : ", and 2 more;"));
        }
    }
}
