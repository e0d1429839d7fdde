package dev.vigil.inspector.browser;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.bt.BehaviorTree.parallelAll;
import static dev.vigil.bt.BehaviorTree.withService;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Key;
import dev.vigil.agent.NodeOutline;
import dev.vigil.agent.Service;
import dev.vigil.inspector.Mermaid;
import dev.vigil.statetree.StateTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Has the real Mermaid parse and draw the diagrams, and reads the drawing. */
class MermaidIT {
    @RegisterExtension
    static final Browser browser = new Browser();

    @BeforeAll
    static void loadMermaid(@TempDir Path folder) throws IOException {
        Path mermaid = Path.of("node_modules/mermaid/dist/mermaid.min.js").toAbsolutePath();
        assertThat(mermaid).as("run npm ci in tools/inspector").exists();
        String html = "<!doctype html><meta charset=utf-8><script src='" + mermaid.toUri() + "'></script><main></main>";
        browser.open(Files.writeString(folder.resolve("mermaid.html"), html), "");
    }

    @Test
    void everyNodeAndTransitionOfNestedTreesIsDrawn() {
        Behavior<Object> behavior = withService(
                Service.every(1, "look", context -> {}),
                StateTree.named("boss")
                        .after(60)
                        .succeed()
                        .state(
                                "calm",
                                calm -> calm.run(new Outpost("").behavior())
                                        .after(30)
                                        .goTo("enraged"))
                        .state(
                                "enraged",
                                enraged -> enraged.onDone()
                                        .goTo("enraged")
                                        .state("slam", s -> s.run(parallelAll(sequence(waitSeconds(1)), idle())))
                                        .state("rest", s -> s.after(2).goBack()))
                        .build());
        String drawn = String.join("\n", draw(Mermaid.of(behavior)));
        for (NodeOutline node : behavior.outline().nodes()) {
            assertThat(drawn).contains(node.name());
            node.transitions().forEach(transition -> assertThat(drawn).contains(transition.trigger()));
        }
        assertThat(browser.texts(".cluster-label")).containsExactlyInAnyOrder("boss", "watch", "enraged");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "</script><b>x</b>",
                "a\"] --> x[\"b",
                "a|b &amp; #35; ; \\n",
                "`**bold** _it_` [a](b)",
                "1. one",
                "- item",
                "---",
                "%%{init: {'theme': 'dark'}}%% %% x",
                "end",
                "turn direction LR",
                "style n0 fill:#f00;",
                "fa:fa-car",
                "$$x^2$$",
                "www.example.org",
                "\ufb02\u00b0\u00b060\u00b6\u00df \u6575 \ud83d\udde1"
            })
    void aNameStaysText(String name) {
        Behavior<Object> behavior = StateTree.named(name)
                .state("first", s -> s.when(Key.bool(name).isTrue()).goTo(name + "2"))
                .state(name + "2", s -> s.run(sequence(named(name + "3", idle()))))
                .build();
        assertThat(draw(Mermaid.of(behavior))).contains(name, name + "2", name + "3", "when " + name + " is true");
        assertThat(browser.texts(".node")).hasSize(5);
        assertThat(browser.texts("foreignObject :not(div, span, p, br)")).isEmpty();
    }

    @Test
    void mermaidRefusesWhatIsNotEscaped() {
        assertThatThrownBy(() -> draw("flowchart TD\n  n0[\"a\"b\"]")).hasMessageContaining("Parse error");
    }

    /** Returns the lines of every label, as they look. */
    private static List<String> draw(String diagram) {
        return browser.run("""
                const main = document.querySelector('main');
                main.replaceChildren();
                main.innerHTML = (await mermaid.render('diagram', arguments[0])).svg;
                return [...main.querySelectorAll('foreignObject > div')].flatMap((label) => label.innerText.replaceAll('\\u2060', '').split('\\n'));
                """, diagram);
    }
}
