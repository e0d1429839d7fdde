package dev.vigil.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SittingTest {
    static Stream<Sitting.Game> games() {
        return Stream.of(Heist::new, Brawl::new);
    }

    @ParameterizedTest
    @MethodSource("games")
    void theFrameRateChangesNothing(Sitting.Game game) {
        List<Long> hashes = new ArrayList<>();
        for (int rate : new int[] {8, 64, 512}) {
            Player player = new Player(game);
            player.controls.heading.set(1, -1);
            player.controls.press(Action.THROW);
            player.controls.press(Action.DODGE);
            for (int frame = 0; frame < 4 * rate; frame++) {
                player.sitting.advance(1.0 / rate);
            }
            assertThat(player.match().world().time()).isEqualTo(4);
            hashes.add(player.match().world().hash());
        }
        assertThat(hashes).containsOnly(hashes.get(0));
    }

    @Test
    void aStallIsNotMadeUpAndAPauseStopsTheClockAndDropsPresses() {
        Player player = new Player(Heist::new);
        player.sitting.advance(3600);
        player.sitting.togglePause();
        player.press(Action.THROW);
        assertThat(player.match().world().time()).isEqualTo(0.25);
        player.sitting.togglePause();
        player.play(0.25);
        assertThat(player.match().world().time()).isEqualTo(0.5);
        assertThat(((Heist) player.match()).stone()).isNull();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aSaveInMidThrowOrMidDodgeGoesOnAsTheOriginalDidEvenAfterARestart(Sitting.Game game) {
        Player player = new Player(game);
        player.controls.aim.set(7, 13);
        player.play(3);
        player.press(Action.THROW);
        player.press(Action.DODGE);
        player.sitting.quickSave();
        long original = goOn(player);
        player.sitting.quickLoad();
        assertThat(goOn(player)).isEqualTo(original);
        player.sitting.restart();
        player.sitting.quickLoad();
        assertThat(goOn(player)).isEqualTo(original);
    }

    private static long goOn(Player player) {
        for (int second = 0; second < 4; second++) {
            player.play(0.9);
            player.press(Action.DODGE);
        }
        return player.match().world().hash();
    }

    @Test
    void aLoadPutsTheJewelBack() {
        Player player = new Player(Heist::new);
        player.sitting.quickSave();
        player.placeAt(Manor.jewel().x, Manor.jewel().y);
        player.play(0.1);
        assertThat(((Heist) player.match()).hasJewel()).isTrue();
        player.sitting.quickLoad();
        assertThat(((Heist) player.match()).hasJewel()).isFalse();
    }

    @Test
    void aLoadRaisesTheDeadAndAGameThatIsOverIsNotSaved() {
        Player player = new Player(Brawl::new);
        Brawl brawl = (Brawl) player.match();
        player.sitting.quickLoad();
        assertThat(player.sitting.notice()).isEqualTo("Nothing is saved yet");
        player.sitting.quickSave();
        brawl.standing().forEach(enemy -> brawl.combat().kill(enemy, null));
        player.sitting.quickSave();
        assertThat(player.sitting.notice()).startsWith("Not saved");
        player.sitting.quickLoad();
        assertThat(brawl.outcome()).isEqualTo(Outcome.OPEN);
        assertThat(brawl.world().agents()).hasSize(7);
    }
}
