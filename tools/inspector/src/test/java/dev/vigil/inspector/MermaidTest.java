package dev.vigil.inspector;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.bt.Abort;
import dev.vigil.statetree.StateTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MermaidTest {
    private static final BoolKey LOADED = Key.bool("loaded");
    private static final GameTag HIT = GameTag.of("hit");

    private static final Behavior<Object> TURRET = StateTree.named("turret")
            .on(HIT)
            .goTo("stunned")
            .state(
                    "firing",
                    s -> s.run(selector(when(LOADED.isTrue(), Abort.BOTH, named("fire", idle())), waitSeconds(2))))
            .state("stunned", s -> s.after(1).goTo("firing"))
            .build();

    @Test
    void theManualShowsWhatIsWritten() throws IOException {
        String diagram = Mermaid.of(TURRET);
        assertThat(Files.readString(Path.of(System.getProperty("vigil.root"), "docs/inspector.md")))
                .contains("```mermaid\n" + diagram + "```");
    }

    @Test
    void aTreeHangsFromItsRootInOrder() {
        assertThat(Mermaid.of(sequence(named("aim", idle()), named("fire", idle()))))
                .containsSubsequence("n0[[\"sequence\"]]", "n1[\"aim", "n2[\"fire", "n0 ---|1| n1", "n0 ---|2| n2");
    }

    @Test
    void selectionReachesEachStateUpToTheFirstThatCannotRefuse() {
        String diagram = Mermaid.of(StateTree.named("gun")
                .state("fire", s -> s.enterIf(LOADED.isTrue()))
                .state("load", s -> s.on(HIT).goTo("jammed"))
                .state("jammed", s -> s.after(1).fail())
                .build());
        assertThat(diagram)
                .contains("n0 --> n1", "n0 --> n2", "only if loaded is true", "n2 -->|\"on hit\"| n3", "n3_failure((")
                .doesNotContain("n0 --> n3");
    }

    @Test
    void aNameCannotEndItsLabelOrItsLine() {
        assertThat(Mermaid.of(named("</script><b>\"]\nend", idle())))
                .contains("n0[\"#60;/script#62;#60;b#62;#34;#93;#32;end")
                .hasLineCount(2);
    }
}
