package dev.vigil.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class MainTest {
    private static final Contestant OURS = Contestant.of("ours", MainTest.class, "ours");
    private static final Contestant PEER = Contestant.of("peer", MainTest.class, "peer");
    private static final List<Workload> SUITE = List.of(
            workload("easy", Target.speed(OURS, PEER).budget(5).goal(20)),
            workload("hard", Target.time(OURS, PEER).budget(0.05)),
            workload("leaky", Target.noAllocation(PEER)));

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final Queue<Double> ourForks = new ArrayDeque<>(List.of(90.0, 900.0, 100.0));

    private static Workload workload(String name, Target target) {
        return new Workload(name, "a test", List.of(OURS, PEER), List.of(target));
    }

    private int run(String... args) {
        Stopwatch scripted = (who, quick) -> who.equals(OURS) ? new Score(ourForks.remove(), 0) : new Score(1000, 0.5);
        return new Main(SUITE, scripted, new PrintWriter(out), new PrintWriter(err), false).run(args);
    }

    @Test
    void theMedianForkIsJudgedAndAMissedGoalIsNoFailure() {
        assertThat(run("easy", "--check")).isZero();
        assertThat(out.toString())
                .contains("ours  100 ns  0 B", "10x  budget >= 5x: held  goal >= 20x: missed", "1 of 1 budgets held");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aContestantCanAskForOneFork() {
        Contestant slow = OURS.inOneFork();
        Workload workload = new Workload("slow", "a test", List.of(slow), List.of());
        Stopwatch scripted = (who, quick) -> new Score(ourForks.remove(), 0);
        new Main(List.of(workload), scripted, new PrintWriter(out), new PrintWriter(err), false).run();
        assertThat(ourForks).hasSize(2);
    }

    @Test
    void checkFailsOnAMissedBudget() {
        assertThat(run("--check")).isEqualTo(1);
        assertThat(out.toString()).contains("0.1x  budget <= 0.05x: missed", "0.5 B  budget <= 0 B: missed", "1 of 3");
    }

    @Test
    void checkBytesFailsOnAllocationButNotOnTime() {
        assertThat(run("hard", "--quick", "--check-bytes")).isZero();
        assertThat(run("leaky", "--quick", "--check-bytes")).isEqualTo(1);
    }

    @Test
    void aBudgetThatWasNeverMetFailsCheckButNotCheckBytes() {
        List<Workload> suite =
                List.of(workload("heavy", Target.noAllocation(PEER).notYetMet().goal(0)));
        Stopwatch leaky = (who, quick) -> new Score(1000, 8);
        PrintWriter sink = new PrintWriter(out);
        assertThat(new Main(suite, leaky, sink, sink, false).run("--check-bytes"))
                .isZero();
        assertThat(out.toString()).contains("budget <= 0 B: missed (not in --check-bytes)", "0 of 1 budgets held");
        assertThat(new Main(suite, leaky, sink, sink, false).run("--check")).isEqualTo(1);
    }

    @Test
    void withoutCheckAMissIsOnlyReported() {
        assertThat(run("hard", "--quick")).isZero();
        assertThat(ourForks).hasSize(2);
    }

    @Test
    void badUsageGetsOneMessageBeforeAnythingRuns() {
        assertThat(run("easy", "nope")).isEqualTo(2);
        assertThat(run("--chek")).isEqualTo(2);
        assertThat(err.toString().lines())
                .containsExactly(
                        "vigil bench: there is no benchmark named 'nope'; choose from easy, hard, leaky",
                        "vigil bench: Unknown option: '--chek'");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void everyContestantOfTheSuiteNamesABenchmarkMethod() throws ClassNotFoundException {
        for (Workload workload : Workloads.all()) {
            for (Contestant contestant : workload.contestants()) {
                int dot = contestant.method().lastIndexOf('.');
                assertThat(Class.forName(contestant.method().substring(0, dot)))
                        .hasPublicMethods(contestant.method().substring(dot + 1));
            }
        }
    }
}
