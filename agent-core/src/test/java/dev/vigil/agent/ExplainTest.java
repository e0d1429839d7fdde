package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Composites.parallel;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExplainTest extends KernelFixture {

    @Test
    void itGivesThePathSinceWhenAndWhatIsHeldOrAwaited() {
        Agent<AiActor> agent = started(parallel(
                calls.task("A").holdsLease().onTick(c -> {
                    c.sleepUntil(NOISE);
                    c.sleep(2);
                }),
                waitUntil(AMMO.atLeast(3))));
        agent.board().set(AMMO, 1);
        test.step(5);
        assertThat(agent.explain().lines())
                .containsExactly(
                        "actor 1 at 0.60 s",
                        "  parallel, since 0.10 s",
                        "    A, since 0.10 s: holds a lease; waits for event noise or another 1.50 s",
                        "    wait until, since 0.10 s: ammo >= 3 (ammo is 1)",
                        "  board: ammo = 1");
    }

    @Test
    void itWorksAtAnyTime() {
        Agent<AiActor> agent =
                test.spawn(action("muse", c -> calls.add(c.agent().explain())));
        assertThat(agent.explain()).contains("starts at the next think");
        test.step();
        assertThat(calls.take()).singleElement().asString().contains("muse, since 0.10 s");
        agent.pause();
        assertThat(agent.explain()).contains("paused");
        agent.actor().remove();
        assertThat(agent.explain()).contains("removed");
    }

    @Test
    void systemsExplainAndDrawThemselves() {
        use(builder().with(new AiSystem("eyes") {
            @Override
            protected void explain(Agent<?> agent, Explanation out) {
                out.line("sees nothing");
            }

            @Override
            protected void draw(DebugDraw draw) {
                draw.line(new Vec(), new Vec(), 1);
                draw.circle(new Vec(), 2, 1);
                draw.text(new Vec(), "eyes", 1);
            }
        }));
        assertThat(test.spawn(idle()).explain()).endsWith("\n  sees nothing");
        world.draw(new DebugDraw() {
            @Override
            public void line(Vec from, Vec to, int color) {
                calls.add("line");
            }

            @Override
            public void circle(Vec center, double radius, int color) {
                calls.add("circle");
            }

            @Override
            public void text(Vec at, String text, int color) {
                calls.add(text);
            }
        });
        calls.expect("line", "circle", "eyes");
    }
}
