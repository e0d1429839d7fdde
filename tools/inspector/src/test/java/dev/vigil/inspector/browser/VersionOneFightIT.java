package dev.vigil.inspector.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.inspector.Recording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Today's page shows the fight that 1.0.0 recorded. */
class VersionOneFightIT {
    @RegisterExtension
    static final Browser browser = new Browser();

    @TempDir
    static Path folder;

    private static Path page;

    @BeforeAll
    static void makePage() throws IOException {
        try (InputStream in = Recording.class.getResourceAsStream("version-1-fight.vigil")) {
            page = Browser.pageOf(in.readAllBytes(), folder.resolve("fight.html"));
        }
    }

    @Test
    void itsLayersArePainted() {
        browser.open(page, "#t=1.5");
        for (String layer : new String[] {"sectors", "tokens", "strikes"}) {
            long with = browser.ink("map");
            browser.click("#layers label", layer);
            assertThat(browser.ink("map")).as(layer).isLessThan(with);
        }
    }

    @Test
    void itsAgentsGiveTheirReasons() {
        browser.open(page, "#t=3.5");
        browser.click("#names button", "brute 0");
        browser.click(".node .name", "sequence");
        assertThat(browser.text("#why .reasons")).contains("it has its melee token on player: committed");
    }

    @Test
    void itPlaysOnPastTheCrashAndTheRollback() {
        browser.open(page, "#t=3.5");
        assertThat(browser.written("map")).containsKeys("player", "sentry");
        browser.open(page, "#t=5.5");
        assertThat(browser.written("map")).containsKey("player").doesNotContainKey("sentry");
    }
}
