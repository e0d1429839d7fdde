package dev.vigil.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.examples.Maps;
import dev.vigil.examples.shooter.Referee.Choice;
import dev.vigil.movement.GridMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In every fight here the {@link Referee} also checks each choice, shot and cover against the world. */
class FirefightTest {
    private static final ShooterExample EXAMPLE = new ShooterExample();

    /** These are on sites that no rehearsal has picked. */
    private static final List<Referee> FIGHTS = new ArrayList<>();

    @BeforeAll
    static void fight() {
        int[] rates = {20, 37, 60, 144};
        for (int seed = 1; seed <= 8; seed++) {
            FIGHTS.add(unrehearsed(EXAMPLE.map(1), 5 + seed % 5, seed, rates[seed % rates.length]));
        }
    }

    private static Referee unrehearsed(GridMap map, int soldiers, long seed, int hz) {
        return new Referee(
                        Fields.scene(map, soldiers, seed),
                        map,
                        soldiers + " soldiers, seed " + seed + ", " + hz + " Hz")
                .watch(120, hz);
    }

    private static int total(String what) {
        return FIGHTS.stream().mapToInt(fight -> fight.count(what)).sum();
    }

    @Test
    void everyFightHasAnOutcome() {
        assertThat(FIGHTS).allMatch(Referee::isDecided);
    }

    @Test
    void eachActionOccursAndNearlyEveryReloadIsInSafety() {
        assertThat(List.of("attack", "reload", "find cover", "retreat", "choices among several enemies"))
                .allMatch(what -> total(what) >= FIGHTS.size());
        assertThat(total("reloads under fire")).isLessThan(total("reload") / 5);
    }

    @Test
    void coverHidesAndIsNotShared() {
        assertThat(FIGHTS).allMatch(fight -> fight.count("covers from a seen enemy") > 10);
        assertThat(total("updates with two in cover")).isGreaterThan(100);
    }

    @Test
    void soldiersFlankAndComeOutOfCoverToFire() {
        assertThat(total("came out to fire")).isGreaterThan(total("find cover") / 2);
        assertThat(total("shots from a flank")).isGreaterThan(2 * FIGHTS.size());
    }

    /** A new target counts as a change of mind. */
    @Test
    void aChoiceLastsOverOneAndAHalfSecondsOnAverage() {
        assertThat(FIGHTS).allMatch(fight -> fight.soldierSeconds / fight.count("choices") > 1.5);
    }

    /** A flip is A, B for under a second, and A again. It takes a change in the world, such as a target that ducks. */
    @Test
    void flipsAreUnderOneChoiceInTwentyAndNeverAMatterOfScores() {
        int flips = 0;
        for (Referee fight : FIGHTS) {
            for (Referee.Sheet sheet : fight.sheets.values()) {
                for (int i = 2; i < sheet.choices.size(); i++) {
                    Choice between = sheet.choices.get(i - 1);
                    Choice back = sheet.choices.get(i);
                    if (back.label().equals(sheet.choices.get(i - 2).label()) && back.time() - between.time() < 0.999) {
                        flips++;
                        // Advancing is what one does for want of anything else, so anything may cut it short.
                        assertThat(back.replacesViable() && !between.action().equals("advance"))
                                .as("%s, then %s, in %s", between, back, fight)
                                .isFalse();
                    }
                }
            }
        }
        assertThat(flips).isLessThan(total("choices") / 20);
    }

    private static void checkStory(GridMap map, int soldiers, long seed, int hz, String name) {
        Referee fight = new Referee(EXAMPLE.stage(map, soldiers, seed), map, name).watch(60, hz);
        assertThat(fight).matches(Referee::isDecided);
        assertThat(fight.counts).as(name).containsKeys("attack", "reload", "find cover", "retreat", "flank");
    }

    @ParameterizedTest
    @CsvSource({"6, 2, 60", "3, -3, 30", "12, 4, 20", "5, 5, 144"})
    void theWholeStoryHappensWithinAMinute(int soldiers, long seed, int hz) {
        checkStory(EXAMPLE.map(soldiers), soldiers, seed, hz, "its own map");
    }

    @Test
    void theWholeStoryHappensOnEveryOutsideMap() throws IOException {
        for (Path file : Maps.outside()) {
            checkStory(Maps.read(file), 6, 1, 60, file.toString());
        }
    }

    @Test
    void fightsEndInTheOpenInACorridorAndInAMaze() {
        for (GridMap map : List.of(Maps.open(40, 40), Maps.open(40, 1), Maps.maze(21, 1))) {
            assertThat(unrehearsed(map, 4, 1, 20)).matches(Referee::isDecided);
        }
    }

    @Test
    void aLargeCastKeepsTheRulesInSeveralFights() {
        Referee fight = new Referee(EXAMPLE.stage(EXAMPLE.map(27), 27, 1), EXAMPLE.map(27), "27").watch(20, 20);
        assertThat(fight.sheets.values())
                .hasSize(27)
                .filteredOn(sheet -> sheet.choices.stream()
                        .anyMatch(choice -> choice.action().equals("attack")))
                .hasSizeGreaterThan(24);
    }
}
