package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UpdateOrderTest extends KernelFixture {
    private final class Phases extends AiSystem {
        Phases(String name) {
            super(name);
        }

        @Override
        protected void sense() {
            calls.add(name + " sense");
        }

        @Override
        protected void settle() {
            calls.add(name + " settle");
        }

        @Override
        protected void move() {
            calls.add(name + " move");
        }

        @Override
        protected void strike() {
            calls.add(name + " strike");
        }
    }

    @Test
    void senseThenThinkThenSettleMoveAndStrike() {
        use(builder().with(new Phases("a")).with(new Phases("b")));
        test.spawn(calls.task("A"));
        test.step();
        calls.expect(
                "a sense",
                "b sense",
                "enter A",
                "tick A",
                "a settle",
                "b settle",
                "a move",
                "b move",
                "a strike",
                "b strike");
    }

    @Test
    void agentsThinkInOrderOfCreationWhateverTheirIdsAndWhoeverLeft() {
        List<String> expected = new ArrayList<>();
        Behavior<Object> note = action("note", c -> calls.add("" + c.actor().id()));
        for (int id = 300; id > 0; id--) {
            Agent<AiActor> agent = world.add(id, RED).possess(note);
            if (id % 3 == 0) {
                agent.release();
            } else {
                expected.add("" + id);
            }
        }
        test.step();
        assertThat(calls.take()).isEqualTo(expected);
    }

    @Test
    void anAgentMadeDuringAnUpdateStartsInTheNext() {
        test.spawn(sequence(action("spawn", c -> test.spawn(calls.task("B"))), idle()));
        test.step();
        calls.expect();
        test.step();
        calls.expect("enter B", "tick B");
    }

    @Test
    void aSystemServesOneWorldOnce() {
        Phases system = new Phases("a");
        refused(() -> builder().with(system).with(new Phases("a")), "twice");
        assertThat(builder().with(system).build().system(Phases.class)).isSameAs(system);
        refused(() -> builder().with(system).build(), "another world");
    }

    @Test
    void aBehaviorNamesTheSystemThatItLacks() {
        refused(
                () -> test.spawn(Composites.node("walk", assembly -> {
                    assembly.requires(Phases.class);
                    return TaskContext::sleep;
                })),
                "'walk'",
                "Phases");
        assertThat(world.agents()).isEmpty();
    }
}
