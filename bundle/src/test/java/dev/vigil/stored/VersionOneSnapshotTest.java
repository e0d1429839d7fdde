package dev.vigil.stored;

import static dev.vigil.stored.VersionOneScene.ARCHER;
import static dev.vigil.stored.VersionOneScene.BLEEDING;
import static dev.vigil.stored.VersionOneScene.BRUTE;
import static dev.vigil.stored.VersionOneScene.COWARD;
import static dev.vigil.stored.VersionOneScene.MELEE;
import static dev.vigil.stored.VersionOneScene.SENTRY;
import static dev.vigil.stored.VersionOneScene.SLASH;
import static dev.vigil.stored.VersionOneScene.SPOT;
import static dev.vigil.stored.VersionOneScene.STEP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.RestoreReport;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.Vec;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A snapshot of format 1, saved in mid-fight with every system on, opens whole. */
class VersionOneSnapshotTest {
    private static final Path FOLDER =
            Path.of(System.getProperty("vigil.root", ".."), "bundle/src/test/resources/dev/vigil/stored");
    private static final Path SNAPSHOT = FOLDER.resolve("version-1.snapshot");
    private static final Path FACTS = FOLDER.resolve("version-1.txt");

    private final VersionOneScene scene = new VersionOneScene();

    @Test
    void itRestoresWhatTheGameSawWhenItSaved() throws IOException {
        byte[] stored = Files.readAllBytes(SNAPSHOT);
        assertThat(ByteBuffer.wrap(stored).getInt(4)).as("format").isOne();
        RestoreReport report = restore(stored);
        assertThat(report.notes()).isEmpty();
        assertThat(report.isExact()).isTrue();
        assertThat(SceneFacts.of(scene)).containsExactlyElementsOf(Files.readAllLines(FACTS));
        assertThat(isMidFight(scene)).isTrue();
    }

    @Test
    void itRollsBackAFightThatIsUnderWay() throws IOException {
        scene.populate();
        for (int update = 0; update < 300; update++) {
            scene.world.update(STEP);
        }
        assertThat(scene.world.restore(Files.readAllBytes(SNAPSHOT)).notes()).isEmpty();
        assertThat(SceneFacts.of(scene)).containsExactlyElementsOf(Files.readAllLines(FACTS));
    }

    @Test
    void theFightGoesOn() throws IOException {
        restore(Files.readAllBytes(SNAPSHOT));
        AiActor player = scene.actor("player");
        AiActor coward = scene.actor("coward");
        Vec spot = new Vec();
        coward.agent().board().get(SPOT, spot);
        Set<String> attackers = new HashSet<>();
        scene.combat.listen(hit -> attackers.add(hit.attacker().name()));
        boolean sentryArrived = false;
        for (int update = 0; update < 900; update++) {
            scene.world.update(STEP);
            assertThat(scene.tokens.inUse(MELEE, player)).isLessThanOrEqualTo(2);
            sentryArrived |= distance(scene.actor("sentry"), new Vec(14.5, 11.5)) < 1;
        }
        assertThat(attackers).containsExactlyInAnyOrder("brute 0", "brute 1", "brute 2", "brute 3", "archer");
        assertThat(distance(coward, spot)).isLessThan(1);
        assertThat(sentryArrived).isTrue();
    }

    @Test
    void itsLeasesEndWithTheirTasks() throws IOException {
        restore(Files.readAllBytes(SNAPSHOT));
        assertThat(scene.world.leaseCount()).isPositive();
        List.copyOf(scene.world.agents()).forEach(agent -> agent.release());
        assertThat(scene.world.leaseCount()).isZero();
        assertThat(scene.world.actors())
                .noneMatch(actor -> scene.tokens.holds(actor, MELEE) || scene.circle.sectorOf(actor) >= 0);
    }

    @Test
    void aNewerFormatIsRefusedByItsNumber() throws IOException {
        byte[] newer = Files.readAllBytes(SNAPSHOT);
        ByteBuffer.wrap(newer).putInt(4, 1000);
        assertThatThrownBy(() -> restore(newer))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContainingAll("1000", "newer");
    }

    private RestoreReport restore(byte[] snapshot) {
        return scene.world.restore(snapshot, new RestoreOptions().behaviors(BRUTE, ARCHER, COWARD, SENTRY));
    }

    /** A blade and an arrow are under way, the player bleeds, a brute waits in the circle, and cover is claimed. */
    private static boolean isMidFight(VersionOneScene scene) {
        List<AiActor> all = scene.world.actors();
        return all.stream()
                        .anyMatch(actor -> SLASH.equals(scene.combat.active(actor))
                                && Math.abs(scene.combat.activeFor(actor) - 0.55) < 0.1)
                && !scene.combat.projectiles().isEmpty()
                && scene.combat.has(scene.actor("player"), BLEEDING)
                && all.stream().anyMatch(actor -> scene.circle.sectorOf(actor) >= 0)
                && scene.actor("coward").agent().board().isSet(SPOT);
    }

    private static double distance(AiActor actor, Vec point) {
        return actor.position(new Vec()).addScaled(point, -1).length();
    }
}
