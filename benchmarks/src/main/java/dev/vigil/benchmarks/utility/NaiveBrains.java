package dev.vigil.benchmarks.utility;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The peer. gdx-ai has no utility scoring, so this is what a game writes: a call for each input and each curve. */
final class NaiveBrains extends Pawns {
    private static final List<DoubleUnaryOperator> CURVES = List.of(
            x -> x,
            x -> x * x,
            x -> x * x * (3 - 2 * x),
            x -> 1 / (1 + Math.exp(-Rules.STEEPNESS * (x - Rules.MIDPOINT))));

    private record Factor(ToDoubleFunction<Pawn> input, DoubleUnaryOperator curve) {}

    private final Factor[][] actions = new Factor[Rules.ACTIONS][Rules.CURVES];

    NaiveBrains() {
        for (int action = 0; action < Rules.ACTIONS; action++) {
            for (int nth = 0; nth < Rules.CURVES; nth++) {
                int curve = Rules.curve(action, nth);
                actions[action][nth] = new Factor(READERS.get(Rules.input(action, curve)), CURVES.get(curve));
            }
        }
    }

    @Override
    void decide() {
        for (Pawn pawn : pawns) {
            int chosen = 0;
            double best = 0;
            for (int action = 0; action < actions.length; action++) {
                double score = Rules.weight(action);
                for (Factor factor : actions[action]) {
                    score *= factor.curve.applyAsDouble(factor.input.applyAsDouble(pawn));
                }
                if (score > best) {
                    best = score;
                    chosen = action;
                }
            }
            pawn.checksum = Rules.work(pawn.checksum, chosen);
        }
    }
}
