package dev.vigil.benchmarks.utility;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Facts;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Score;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.utility.Brain;
import dev.vigil.utility.Consideration;
import dev.vigil.utility.Considerations;
import dev.vigil.utility.Curve;
import dev.vigil.utility.UtilityAction;
import java.util.ArrayList;
import java.util.List;

/** A brain that decides in every update: as each agent's behavior, or called from plain code. Its inputs are stock considerations or lambdas. */
final class VigilBrains extends Pawns {
    private static final List<Score<Pawn>> LAMBDAS = List.of(
            facts -> facts.pawn().inputs[0],
            facts -> facts.pawn().inputs[1],
            facts -> facts.pawn().inputs[2],
            facts -> facts.pawn().inputs[3],
            facts -> facts.pawn().inputs[4],
            facts -> facts.pawn().inputs[5],
            facts -> facts.pawn().inputs[6],
            facts -> facts.pawn().inputs[7]);
    private static final List<Curve> CURVES = List.of(
            Curve.linear(), Curve.power(2), Curve.smoothstep(), Curve.logistic(Rules.STEEPNESS, Rules.MIDPOINT));

    private static final class Work extends UtilityAction<Pawn> {
        private final int index;

        Work(int index, boolean lambdas) {
            super("action " + index);
            this.index = index;
            weight(Rules.weight(index));
            for (int nth = 0; nth < Rules.CURVES; nth++) {
                int curve = Rules.curve(index, nth);
                int input = Rules.input(index, curve);
                String name = "input " + input;
                consider(
                        lambdas
                                ? Consideration.of(name, LAMBDAS.get(input))
                                : Considerations.gauge(name, READERS.get(input), 0, 1),
                        CURVES.get(curve));
            }
        }

        @Override
        protected Status execute(Facts<Pawn> facts) {
            Pawn pawn = facts.pawn();
            pawn.checksum = Rules.work(pawn.checksum, index);
            return Status.RUNNING;
        }
    }

    private final AiWorld world = AiWorld.builder(Space.XY).build();
    private final List<Agent<Pawn>> called = new ArrayList<>();
    private final Brain<Pawn> brain;

    VigilBrains(boolean plain, boolean lambdas) {
        Brain.Builder<Pawn> builder = Brain.<Pawn>named("brain").decideEvery(0);
        for (int action = 0; action < Rules.ACTIONS; action++) {
            builder.action(new Work(action, lambdas));
        }
        brain = builder.build();
        Faction faction = Faction.of("thinkers");
        for (Pawn pawn : pawns) {
            ActorOf<Pawn> actor = world.add(pawn, PoseAccess.pushed(), faction);
            if (plain) {
                called.add(actor.possess());
            } else {
                actor.possess(brain);
            }
        }
    }

    @Override
    void decide() {
        world.update(1.0 / 60);
        for (int i = 0; i < called.size(); i++) {
            brain.thinkAndReact(called.get(i));
        }
    }
}
