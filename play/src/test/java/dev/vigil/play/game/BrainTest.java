package dev.vigil.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.examples.arena.ArenaExample;
import dev.vigil.examples.stealth.StealthExample;
import dev.vigil.perception.Memory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrainTest {
    private static final Path BRAINS = Path.of(System.getProperty("vigil.root", ".."), "examples", "brains");

    @TempDir
    Path folder;

    private Path write(String name, String... edits) throws IOException {
        String text = Files.readString(BRAINS.resolve(name));
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(text).contains(edits[i]);
            text = text.replace(edits[i], edits[i + 1]);
        }
        return Files.writeString(folder.resolve(name), text);
    }

    private Player stealth() throws IOException {
        return new Player(Heist::new, 1, new Brain(write("stealth.yaml"), new StealthExample().registry()));
    }

    private Player arena() throws IOException {
        return new Player(Brawl::new, 1, new Brain(write("arena.yaml"), new ArenaExample().registry()));
    }

    @Test
    void theShippedFilesPlayAsTheJavaBehaviorsDo() throws IOException {
        assertThat(lastOut(stealth())).isEqualTo(lastOut(new Player(Heist::new)));
        assertThat(lastOut(arena())).isEqualTo(lastOut(new Player(Brawl::new)));
    }

    private static String lastOut(Player player) {
        player.placeAt(7.5, 11);
        player.play(10);
        assertThat(player.log).hasSizeGreaterThan(5);
        return player.log + " " + player.match().world().hash();
    }

    @Test
    void anEditIsTakenUpEvenDuringAPause() throws IOException {
        Player player = stealth();
        player.sitting.togglePause();
        write("stealth.yaml", ": post", ": rest");
        player.play(0.25);
        assertThat(player.sitting.notice()).isEqualTo("Reloaded stealth.yaml into 4 agents");
        player.sitting.togglePause();
        player.play(0.1);
        assertThat(player.agent("guard 1").isRunning("rest")).isTrue();
    }

    @Test
    void aBrokenEditIsShownUntilItIsMendedAndTheOldBehaviorRunsOn() throws IOException {
        Player player = stealth();
        Brain brain = player.sitting.brain();
        Path file = write("stealth.yaml", "goTo: wait", "goTo: wiat");
        player.placeAt(9.5, 10.5);
        player.play(1);
        assertThat(brain.isBroken()).isTrue();
        assertThat(brain.problems())
                .singleElement()
                .asString()
                .startsWith(file + ":")
                .endsWith("did you mean 'wait'?");
        assertThat(player.agent("guard 1").isRunning("hunt")).isTrue();
        Files.delete(file);
        player.play(0.25);
        assertThat(brain.problems()).singleElement().asString().doesNotContain("wiat");
        write("stealth.yaml");
        player.play(0.25);
        assertThat(brain.problems()).isEmpty();
    }

    @Test
    void aLoadAndARestartKeepTheLatestEdit() throws IOException {
        Player player = stealth();
        player.play(1);
        player.sitting.quickSave();
        write("stealth.yaml", ": post", ": rest", "hearing: 12", "hearing: 5", "stateTree: guard", "stateTree: watch");
        player.play(1);
        for (Runnable again : new Runnable[] {player.sitting::quickLoad, player.sitting::restart}) {
            again.run();
            player.play(0.1);
            assertThat(player.match().world().time()).isLessThan(1.2);
            assertThat(player.agent("guard 1").isRunning("rest")).isTrue();
            assertThat(Memory.of(player.agent("guard 1")).hearing().range()).isEqualTo(5);
        }
    }

    @Test
    void anEditThatNoLivingAgentCouldTryDoesNotEndTheSitting() throws IOException {
        Player player = arena();
        Brawl brawl = (Brawl) player.match();
        brawl.standing().forEach(enemy -> brawl.combat().kill(enemy, null));
        write("arena.yaml", "token: melee", "token: siege", "keys:", "pools: {siege: {perTarget: 1}}\nkeys:");
        player.play(0.25);
        player.sitting.restart();
        assertThat(player.sitting.notice()).startsWith("Not restarted").contains("siege");
        assertThat(player.match()).isSameAs(brawl);
    }
}
