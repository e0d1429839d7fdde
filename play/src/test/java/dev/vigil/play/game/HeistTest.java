package dev.vigil.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Vec;
import dev.vigil.perception.Memory;
import org.junit.jupiter.api.Test;

class HeistTest {
    private final Player player = new Player(Heist::new);
    private final Heist heist = (Heist) player.match();

    @Test
    void nobodyMindsAnIntruderWhoStaysAtTheGate() {
        player.play(20);
        assertThat(player.log).isEmpty();
    }

    @Test
    void aGuardHearsRunningBehindItAndNotSneaking() {
        player.placeAt(15.5, 3.5);
        player.go(false, 14.5, 8);
        assertThat(player.agent("guard 1").isRunning("post")).isTrue();
        player.go(true, 14.5, 10.5);
        assertThat(player.agent("guard 1").isRunning("post")).isFalse();
    }

    @Test
    void aStoneDrawsAGuardOnceItLands() {
        player.controls.aim.set(7, 13);
        player.press(Action.THROW);
        player.play(0.5);
        assertThat(player.log).isEmpty();
        player.playUntil(
                () -> player.agent("guard 1").actor().position(new Vec()).distanceTo(new Vec(7, 13)) < 0.5);
        assertThat(heist.stone()).isNull();
    }

    @Test
    void aStoneFallsShortOfAWallAndOfAFarAim() {
        assertThat(heist.landing(new Vec(-5, 17.5)).x).isBetween(1.0, 1.11);
        assertThat(heist.landing(new Vec(25, 17.5)).x).isCloseTo(9.5, within(0.11));
        assertThat(heist.landing(Manor.gate())).isEqualTo(Manor.gate());
    }

    @Test
    void grassHidesWhatTheFarConeWouldFind() {
        Memory guard = Memory.of(player.agent("guard 1"));
        player.go(false, 7.5, 16, 7.5, 12.2);
        player.play(3);
        assertThat(guard.awareness()).isZero();
        player.go(false, 7.5, 11.8);
        player.play(1);
        assertThat(guard.awareness()).isBetween(0.4, 0.6);
    }

    @Test
    void theRoofIsReachedAndLeftByLaddersAlone() {
        player.placeAt(9.5, 4.5);
        player.controls.heading.set(1, 0);
        player.play(1);
        assertThat(heist.isOnRoof()).isFalse();
        player.press(Action.CLIMB);
        player.play(5);
        assertThat(heist.isOnRoof()).isTrue();
        player.go(false, 14.5, 3.5);
        player.press(Action.CLIMB);
        assertThat(heist.here()).isEqualTo(new Vec(15.5, 3.5));
    }

    @Test
    void threeBlowsEndTheGameAndARestartBeginsItAnew() {
        long start = heist.world().hash();
        player.placeAt(9.5, 10.5);
        player.playUntil(() -> heist.outcome() == Outcome.LOST);
        double end = heist.world().time();
        player.play(2);
        assertThat(heist.blows()).isEqualTo(3);
        assertThat(heist.world().time()).isEqualTo(end);
        player.sitting.restart();
        assertThat(player.match().world().hash()).isEqualTo(start);
    }

    @Test
    void itCanBeWonUnseen() {
        player.go(false, 1.5, 15, 1.5, 7, 1.5, 1.5, 8.5, 1.5, 9.5, 4.5);
        player.press(Action.CLIMB);
        player.go(false, 14.5, 3.5);
        player.press(Action.CLIMB);
        player.go(false, 19.5, 6.5, 23.5, 6.35);
        lureTheVaultsGuard(28.5, 8.5);
        player.go(false, 24.5, 6.35, 24.5, 4.5, 26.2, 2.8);
        assertThat(heist.hasJewel()).isTrue();
        player.playUntil(() -> player.agent("guard 3").isRunning("post"));
        player.go(false, 25, 5);
        lureTheVaultsGuard(27.5, 10.5);
        player.go(false, 24.5, 6.5, 19.5, 6.5, 15.5, 3.5);
        player.press(Action.CLIMB);
        player.go(false, 10.5, 4.5);
        player.press(Action.CLIMB);
        player.go(false, 8.5, 1.5, 1.5, 1.5, 1.5, 15, 2.5, 17.5);
        assertThat(heist.outcome()).isEqualTo(Outcome.WON);
        assertThat(player.log).noneMatch(line -> line.contains("hunt"));
    }

    private void lureTheVaultsGuard(double x, double y) {
        player.controls.aim.set(x, y);
        player.press(Action.THROW);
        player.play(1);
    }
}
