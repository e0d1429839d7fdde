package dev.vigil.benchmarks.utility;

import dev.vigil.agent.AiRandom;
import dev.vigil.benchmarks.Crowd;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A crowd whose agents are objects of the game's, as for the peer and for Vigil. */
abstract class Pawns implements Crowd {
    static final class Pawn {
        final double[] inputs = new double[Rules.INPUTS];
        long checksum;
    }

    /** Eight classes, as a game would have, so that a call of one is megamorphic. */
    static final List<ToDoubleFunction<Pawn>> READERS = List.of(
            pawn -> pawn.inputs[0],
            pawn -> pawn.inputs[1],
            pawn -> pawn.inputs[2],
            pawn -> pawn.inputs[3],
            pawn -> pawn.inputs[4],
            pawn -> pawn.inputs[5],
            pawn -> pawn.inputs[6],
            pawn -> pawn.inputs[7]);

    final Pawn[] pawns = new Pawn[Rules.AGENTS];

    private final AiRandom random = new AiRandom(1);

    Pawns() {
        for (int i = 0; i < pawns.length; i++) {
            pawns[i] = new Pawn();
            Rules.fill(pawns[i].inputs, 0, random);
        }
    }

    /** Has every agent decide and act. */
    abstract void decide();

    @Override
    public final void update() {
        for (Pawn pawn : pawns) {
            Rules.stir(pawn.inputs, 0, random);
        }
        decide();
    }

    @Override
    public final long checksum() {
        return Arrays.stream(pawns).mapToLong(pawn -> pawn.checksum).reduce(0, Rules::digest);
    }
}
