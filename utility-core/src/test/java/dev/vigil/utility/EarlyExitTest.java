package dev.vigil.utility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.Space;
import dev.vigil.utility.internal.direct.BlackboardDecisionState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Compares decisions, with all their short cuts, to an oracle that scores everything in the plainest way. */
class EarlyExitTest {
    private static final ObjectKey<Integer> ITEM = Key.object("item", Integer.class);
    private static final List<Integer> ITEMS = List.of(0, 1, 2);
    private static final List<Curve> CURVES = List.of(
            Curve.linear(),
            Curve.falling(),
            Curve.linear(3, -1),
            Curve.power(2),
            Curve.power(3),
            Curve.power(0.5),
            Curve.power(0.1),
            Curve.logistic(40, 0.3),
            Curve.logit(-6, 0.5),
            Curve.step(0.5),
            Curve.smoothstep(),
            Curve.smoothstep(0.2, 0.3),
            Curve.bell(0.51, 0.01),
            Curve.bell(0.27, 0.02).inverted().between(1, 0.1),
            Curve.points(0, 0, 0.5, 0.1, 0.51, 1, 0.52, 0.1),
            x -> x * 64 % 1);

    private record Input(int index, boolean perItem, Curve curve) {}

    private record Spec(String name, double weight, int rank, boolean targeted, List<Input> inputs) {}

    private record Entry(Spec spec, Integer item, double score) {
        boolean is(Entry other) {
            return other != null && spec.equals(other.spec) && Objects.equals(item, other.item);
        }
    }

    private final SplittableRandom random = new SplittableRandom(5);
    private final double[] values = new double[8];
    private boolean compensated;
    private double bonus;

    @Test
    void best() {
        check(Picker.best(), false, 0);
    }

    @Test
    void nearBest() {
        check(Picker.nearBest(0.25), false, 0.25);
        check(Picker.nearBest(1), false, 1);
    }

    @Test
    void byRank() {
        check(Picker.byRank(), true, 0);
        check(Picker.byRank(Picker.nearBest(0.5)), true, 0.5);
    }

    private void check(Picker picker, boolean ranked, double fraction) {
        Set<String> winners = new HashSet<>();
        for (int round = 0; round < 150; round++) {
            compensated = random.nextBoolean();
            bonus = random.nextBoolean() ? 1 : 1.25;
            List<Spec> specs = new ArrayList<>();
            for (int i = random.nextInt(1, 8); i > 0; i--) {
                specs.add(spec("a" + i, ranked));
            }
            Brain<Object> brain = brain(specs, picker);
            Agent<AiActor> agent = AiWorld.builder(Space.XY)
                    .seed(round)
                    .build()
                    .add(Faction.of("us"))
                    .possess();
            Entry running = null;
            for (int decision = 0; decision < 40; decision++) {
                // Coarse values make ties and vetoes, and 0.51 meets the narrow peaks.
                values[random.nextInt(values.length)] = random.nextBoolean()
                        ? random.nextDouble()
                        : random.nextInt(5) == 0 ? 0.51 : random.nextInt(5) / 4.0;
                List<Entry> all = scoreAll(specs, running);
                assertThat(brain.breakdown(agent).scores().stream()
                                .map(ActionScore::score)
                                .toList())
                        .isEqualTo(all.stream().map(Entry::score).toList());
                running = pick(all, running, fraction, roll(brain, agent));

                UtilityAction<Object> chosen = brain.think(agent);
                assertThat(chosen == null ? null : chosen.name()).isEqualTo(running == null ? null : running.spec.name);
                if (running != null && running.item != null) {
                    assertThat(agent.board().get(ITEM)).isEqualTo(running.item);
                }
                winners.add(String.valueOf(chosen));
            }
        }
        assertThat(winners).hasSize(8);
    }

    private Spec spec(String name, boolean ranked) {
        boolean targeted = random.nextInt(3) == 0;
        List<Input> inputs = new ArrayList<>();
        for (int i = random.nextInt(5); i > 0; i--) {
            inputs.add(new Input(
                    random.nextInt(6), targeted && random.nextBoolean(), CURVES.get(random.nextInt(CURVES.size()))));
        }
        return new Spec(name, random.nextInt(1, 5) / 2.0, ranked ? random.nextInt(3) : 0, targeted, inputs);
    }

    private Brain<Object> brain(List<Spec> specs, Picker picker) {
        List<Consideration<Object>> shared = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            int index = i;
            shared.add(
                    random.nextBoolean()
                            ? Consideration.of("lambda", facts -> values[index])
                            : Considerations.gauge("gauge", pawn -> values[index], 0, 1));
            shared.add(Consideration.of("per item", facts -> values[index + facts.get(ITEM)]));
        }
        Brain.Builder<Object> builder = Brain.named("brain").pick(picker).runningBonus(bonus);
        for (Spec spec : specs) {
            UtilityAction<Object> action =
                    UtilityAction.of(spec.name).weight(spec.weight).rank(spec.rank);
            spec.inputs.forEach(
                    input -> action.consider(shared.get(2 * input.index + (input.perItem ? 1 : 0)), input.curve));
            builder.action(spec.targeted ? action.forEach(ITEM, Candidates.from(pawn -> ITEMS)) : action);
        }
        return (compensated ? builder.compensate() : builder).build();
    }

    private List<Entry> scoreAll(List<Spec> specs, Entry running) {
        List<Entry> all = new ArrayList<>();
        for (Spec spec : specs) {
            for (Integer item : spec.targeted ? ITEMS : Collections.<Integer>singletonList(null)) {
                double score = spec.weight * (new Entry(spec, item, 0).is(running) ? bonus : 1);
                for (Input input : spec.inputs) {
                    double s = input.curve.apply(values[input.index + (input.perItem ? item : 0)]);
                    score *= compensated ? s + s * (1 - s) * (1 - 1.0 / spec.inputs.size()) : s;
                }
                all.add(new Entry(spec, item, score));
            }
        }
        return all;
    }

    private static Entry pick(List<Entry> all, Entry running, double fraction, double roll) {
        int rank = all.stream()
                .filter(entry -> entry.score > 0)
                .mapToInt(entry -> entry.spec.rank)
                .max()
                .orElse(-1);
        List<Entry> near = new ArrayList<>(all);
        near.removeIf(entry -> entry.score == 0 || entry.spec.rank != rank);
        double best = near.stream().mapToDouble(Entry::score).max().orElse(0);
        near.removeIf(entry -> entry.score < best * (1 - fraction));
        if (near.stream().anyMatch(entry -> entry.is(running))) {
            return running;
        }
        double left = fraction == 0
                ? 0
                : roll * near.stream().mapToDouble(Entry::score).sum();
        for (Entry entry : near) {
            left -= entry.score;
            if (left < 0) {
                return entry;
            }
        }
        return null;
    }

    private static double roll(Brain<Object> brain, Agent<AiActor> agent) {
        try (BlackboardDecisionState<Object> state = brain.open(agent)) {
            return state.selector.rollForDraw();
        }
    }
}
