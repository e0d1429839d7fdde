package dev.vigil.inspector.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Ten minutes of 50 agents. It counts the work done, and only prints times. {@code -Dvigil.page} gives another such page. */
class LongRecordingIT {
    private static final int CHUNKS = 200;
    private static final int JUMPS = 60;

    private static final String COUNT_WORK = """
            window.inflated = 0;
            window.DecompressionStream = class extends DecompressionStream {
              constructor(format) {
                super(format);
                inflated++;
              }
            };
            new MutationObserver(() => {
              window.openedAt ??= document.body?.ariaBusy === 'false' ? performance.now() : undefined;
            }).observe(document, { subtree: true, attributeFilter: ['aria-busy'] });
            """;

    private static final String JUMP_AND_PLAY = """
            const frame = () => new Promise(requestAnimationFrame);
            const lanes = document.getElementById('lanes');
            const jumps = [];
            for (let i = 1; i <= arguments[0]; i++) {
              const time = ((i * 97) % 590) + 0.5;
              const began = performance.now();
              location.hash = `t=${time}`;
              while (Math.abs(lanes.ariaValueNow - time) > 0.1) await frame();
              jumps.push(performance.now() - began);
            }
            jumps.sort((a, b) => a - b);
            const inflatedByJumps = inflated;
            document.getElementById('play').click();
            const frames = [];
            while (frames.length < 300) frames.push(await frame());
            document.getElementById('play').click();
            const gaps = frames.slice(1).map((time, i) => time - frames[i]).sort((a, b) => a - b);
            return {
              inflatedByJumps,
              openedAt,
              medianJump: jumps[jumps.length >> 1],
              slowestJump: jumps.at(-1),
              medianFrame: gaps[gaps.length >> 1],
              slowestFrame: gaps.at(-1),
            };
            """;

    @RegisterExtension
    static final Browser browser = new Browser();

    @Test
    void opensOnSummariesAloneAndInflatesOnlyWhatIsLookedAt(@TempDir Path folder) throws IOException {
        String given = System.getProperty("vigil.page");
        Path page = given != null
                ? Path.of(given)
                : Browser.pageOf(new Outpost("").record(50, 600), folder.resolve("long.html"));
        browser.onEveryPage(COUNT_WORK);
        browser.open(page, "");
        long atOpening = browser.run("return inflated");
        assertThat(atOpening).isBetween((long) CHUNKS, CHUNKS + 10L);

        Map<String, Number> work = browser.run(JUMP_AND_PLAY, JUMPS);
        assertThat(work.get("inflatedByJumps").longValue() - atOpening).isBetween(JUMPS / 2L, 2L * JUMPS);

        List<String> names = browser.texts("#names button");
        browser.press(Keys.END, Keys.ARROW_DOWN.toString().repeat(names.size()));
        assertThat(browser.time()).isEqualTo(600);
        assertThat(browser.text("#who .name")).isEqualTo(names.get(names.size() - 1));
        System.out.printf(
                "%.1f MB opened in %d ms; a jump took %d ms (at worst %d); a played frame took %d ms (at worst %d)%n",
                Files.size(page) / 1e6,
                work.get("openedAt").intValue(),
                work.get("medianJump").intValue(),
                work.get("slowestJump").intValue(),
                Math.round(work.get("medianFrame").doubleValue()),
                Math.round(work.get("slowestFrame").doubleValue()));
    }
}
