package dev.vigil.statetree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.TraceRecord;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReferenceTest {
    private static final int TREES = Integer.getInteger("vigil.trees", 10_000);
    private static final int UPDATES = 20;

    /** What the reference must have met, each at least 50 times, for the comparison to mean something. */
    private static final String FEATURES = """
            enters at depth 3, top tree moves, inner tree moves, evaluator, payload, wait, wait until
            selects IN_ORDER, selects HIGHEST_SCORE, selects again, nothing to select
            refused by an enter condition, refused by an ancestor
            completes on any task, waits for all tasks, background task ends, completion climbs
            restart, swallows an event, swallows a condition, swallows a completion, held condition lapses
            event finds its target active, event is outranked, event meets another trigger
            event is kept from an inner tree, waits for the next update
            parked event is offered again, next state gets the event, event waits for the last one's tick
            waits for uninterruptible work, critical cuts uninterruptible work, inner tree yields
            send in game, send in enter, send in tick, send in exit
            write in game, write in enter, write in tick, write in exit
            an earlier condition holds the tree, parked event lapses, event joins a burst
            Target STATE, Target ROOT, Target NEXT, Target BACK, Target SUCCEED, Target FAIL
            Priority NORMAL, Priority HIGH, Priority CRITICAL""";

    @Test
    void randomTreesGiveTheSameCallsAsTheReference() {
        Map<String, Integer> coverage = new HashMap<>();
        for (int seed = 0; seed < TREES; seed++) {
            compare(seed, coverage);
        }
        List<String> features = new ArrayList<>(List.of(FEATURES.split(", |\n")));
        for (Model.Trigger trigger : Model.Trigger.values()) {
            for (Model.Delay delay : Model.Delay.values()) {
                features.add(trigger + " with delay " + delay);
            }
        }
        assertThat(features)
                .allSatisfy(feature -> assertThat(coverage.getOrDefault(feature, 0))
                        .as(feature)
                        .isGreaterThanOrEqualTo(50));
    }

    private static void compare(int seed, Map<String, Integer> coverage) {
        Model model = RandomTrees.predictable(seed, UPDATES);
        ReferenceWorld reference = new ReferenceWorld(model, coverage);
        TestWorld real = Staging.of(model);
        for (int update = 1; update <= UPDATES; update++) {
            List<String> expected = reference.step();
            List<String> actual = real.step().calls().take();
            if (!actual.equals(expected)) {
                assertThat(actual).as("seed %d, %s", seed, story(model, update)).isEqualTo(expected);
            }
        }
    }

    private static String story(Model model, int updates) {
        TestWorld traced = Staging.of(model);
        List<TraceRecord> trace = traced.trace();
        traced.step(updates);
        return "update " + updates + "\n"
                + model.tree().toString().replace("Node[", "\nNode[").replace("Rule[", "\n    Rule[") + "\n"
                + model.script().subList(0, updates) + "\n"
                + String.join("\n", trace.stream().map(Object::toString).toList());
    }
}
