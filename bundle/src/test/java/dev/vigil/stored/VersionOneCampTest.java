package dev.vigil.stored;

import static dev.vigil.stored.VersionOneCamp.ACQUIRED;
import static dev.vigil.stored.VersionOneCamp.CLOAKED;
import static dev.vigil.stored.VersionOneCamp.DID;
import static dev.vigil.stored.VersionOneCamp.FEAR;
import static dev.vigil.stored.VersionOneCamp.QUARRY;
import static dev.vigil.stored.VersionOneCamp.RATIONS;
import static dev.vigil.stored.VersionOneCamp.TARGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The snapshot that 1.0.0 wrote after {@link VersionOneCamp#play} opens whole, and what was pending happens. */
class VersionOneCampTest {
    private static final Path FOLDER =
            Path.of(System.getProperty("vigil.root", ".."), "bundle/src/test/resources/dev/vigil/stored");
    private static final int SECOND = 30;

    private final VersionOneCamp camp = new VersionOneCamp();
    private byte[] stored;

    @BeforeEach
    void restore() throws IOException {
        stored = Files.readAllBytes(FOLDER.resolve("version-1-camp.snapshot"));
        assertThat(ByteBuffer.wrap(stored).getInt(4)).as("format").isOne();
        assertThat(camp.world.restore(stored).notes()).isEmpty();
    }

    @Test
    void itRestoresWhatTheGameSawWhenItSaved() throws IOException {
        assertHasTheStoredFacts(camp);
    }

    @Test
    void itRollsBackAWorldThatHasGoneFurther() throws IOException {
        VersionOneCamp later = new VersionOneCamp();
        later.play();
        later.door.open();
        later.run(6 * SECOND);
        assertThat(later.world.restore(stored).notes()).isEmpty();
        assertHasTheStoredFacts(later);
    }

    @Test
    void savedAgainInTodaysFormatItKeepsItsFactsAndItsFuture() throws IOException {
        VersionOneCamp copy = new VersionOneCamp();
        assertThat(copy.world.restore(camp.world.save()).notes()).isEmpty();
        assertHasTheStoredFacts(copy);
        camp.run(6 * SECOND);
        copy.run(6 * SECOND);
        assertThat(copy.coins).isEqualTo(camp.coins);
        assertThat(copy.world.hash()).isEqualTo(camp.world.hash());
    }

    @Test
    void theGamesWaitingEventsArriveOnceAndInOrder() {
        camp.run(5 * SECOND);
        assertThat(camp.coins).filteredOn(coin -> coin.contains("drummer")).containsExactly("9 from drummer");
        assertThat(camp.coins)
                .filteredOn(coin -> !coin.contains("drummer"))
                .containsExactly(
                        "1 from knight at 1 with Loot[gold=10]",
                        "2 from knight at 2 with Loot[gold=20]",
                        "3 from knight at 3 with Loot[gold=30]",
                        "4 from knight at 4 with Loot[gold=40]",
                        "5 from knight at 5 with Loot[gold=50]");
    }

    @Test
    void aBacklogOfNoisesIsHeardAndLosesNoEventBehindIt() {
        camp.run(5 * SECOND);
        assertThat(camp.agent("eavesdropper").isRunning("roused")).isTrue();
        assertThat(camp.agent("sentinel").isRunning("bribed")).isTrue();
    }

    @Test
    void trackersKeepTheirTargetsAndThenFollowTheirOptions() {
        camp.run(SECOND);
        assertTracks("plain", "knight", 1);
        assertTracks("picky", "ranger", 1);

        camp.actor("ranger").addTag(CLOAKED);
        camp.run(SECOND);
        assertTracks("picky", "knight", 2);

        camp.actor("knight").remove();
        camp.run(SECOND);
        assertTracks("plain", "ranger", 2);
    }

    @Test
    void eachUnnamedBehaviorGoesOnFromItsOwnPlace() {
        camp.run(3 * SECOND);
        assertThat(camp.agent("cook").board().get(DID)).isEqualTo("cooked");
        assertThat(camp.agent("smith").board().get(DID)).isNull();
        camp.run(2 * SECOND);
        assertThat(camp.agent("smith").board().get(DID)).isEqualTo("forged");
    }

    @Test
    void valuesExpireOnTimeAndSquadsStillShare() {
        camp.run(SECOND);
        assertThat(camp.agent("cook").board().isSet(FEAR)).isTrue();
        assertThat(camp.agent("picky").board().isSet(QUARRY)).isTrue();
        camp.run(3 * SECOND / 2);
        assertThat(camp.agent("cook").board().isSet(FEAR)).isFalse();
        assertThat(camp.agent("picky").board().isSet(QUARRY)).isFalse();

        camp.agent("plain").board().set(RATIONS, 2);
        assertThat(camp.agent("picky").board().get(RATIONS)).isEqualTo(2);
        assertThat(camp.agent("cook").board().get(RATIONS)).isEqualTo(3);
    }

    @Test
    void theDoorHidesWhoIsBehindItUntilItOpens() {
        Agent<?> doorman = camp.agent("doorman");
        camp.run(SECOND);
        assertThat(doorman.perceives(camp.actor("lurker"))).isFalse();
        camp.door.open();
        camp.run(SECOND);
        assertThat(doorman.perceives(camp.actor("lurker"))).isTrue();
    }

    @Test
    void theDeadStayDeadUntilTheyAreRevived() {
        Agent<?> fallen = camp.agent("fallen");
        camp.run(SECOND);
        assertThat(fallen.isRunning("dead")).isTrue();
        assertThat(camp.combat.isDead(fallen.actor())).isTrue();
        camp.combat.revive(fallen.actor());
        camp.actor("knight").setPose(new Pose().at(14.5, 0.5));
        camp.run(SECOND);
        assertThat(camp.combat.isDead(fallen.actor())).isFalse();
        assertThat(fallen.isRunning("dead")).isFalse();
        assertThat(fallen.perceives(camp.actor("knight"))).isTrue();
    }

    @Test
    void aTrackerLetsGoOfTheCorpseThatItWasSavedWith() {
        Agent<?> mourner = camp.agent("mourner");
        assertThat(mourner.board().get(TARGET)).matches(AiActor::isDead);
        camp.run(1);
        assertThat(mourner.board().get(TARGET)).matches(target -> target == null || !target.isDead());
    }

    private void assertTracks(String tracker, String target, int acquired) {
        assertThat(camp.agent(tracker).board().get(TARGET)).isSameAs(camp.actor(target));
        assertThat(camp.agent(tracker).board().get(ACQUIRED)).isEqualTo(acquired);
    }

    private static void assertHasTheStoredFacts(VersionOneCamp camp) throws IOException {
        assertThat(CampFacts.of(camp))
                .containsExactlyElementsOf(Files.readAllLines(FOLDER.resolve("version-1-camp.txt")));
    }
}
