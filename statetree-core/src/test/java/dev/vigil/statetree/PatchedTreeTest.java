package dev.vigil.statetree;

import static dev.vigil.agent.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.RestoreReport;
import dev.vigil.testkit.TestWorld;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Which edits to a tree a snapshot survives. */
class PatchedTreeTest extends TreeFixture {
    private RestoreReport patch(Consumer<StateBuilder<Object>> before, Consumer<StateBuilder<Object>> after) {
        return playing(after).restore(playing(before).save());
    }

    private AiWorld playing(Consumer<StateBuilder<Object>> first) {
        TestWorld game = new TestWorld();
        game.spawn(withBAndC(tree().state("a", first)).build());
        return game.step().world();
    }

    @Test
    void aTunedTimeKeepsTheAgentWhereItWas() {
        assertThat(patch(s -> s.after(1).goTo("b"), s -> s.after(2).goTo("b")).notes())
                .singleElement()
                .asString()
                .contains("its settings or its code have changed");
    }

    @Test
    void anotherTargetRestartsIt() {
        assertThat(patch(s -> s.on(GO).goTo("b"), s -> s.on(GO).goTo("c")).restarted())
                .hasSize(1);
    }

    @Test
    void anotherWayToCompleteRestartsIt() {
        Consumer<StateBuilder<Object>> both = s -> s.run(idle()).run(idle());
        assertThat(patch(both, s -> s.run(idle()).background(idle())).restarted())
                .hasSize(1);
        assertThat(patch(both, s -> s.run(idle()).run(idle()).completeOnAll()).restarted())
                .hasSize(1);
    }
}
