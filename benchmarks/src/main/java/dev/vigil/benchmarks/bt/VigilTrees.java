package dev.vigil.benchmarks.bt;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Faction;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.bt.Abort;
import dev.vigil.bt.BehaviorTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** The tree on Vigil. Facts are keys of the blackboard. */
final class VigilTrees extends Contender {
    private static final Faction FACTION = Faction.of("agents");

    private final IntKey[] facts = new IntKey[Rules.GUARDS];
    private final AiWorld world = AiWorld.builder(Space.XY).build();
    private final List<Agent<Pawn>> agents;

    VigilTrees(Rules rules, boolean subclassed) {
        super(rules);
        Arrays.setAll(facts, i -> Key.integer("fact " + i));
        Behavior<Pawn> tree =
                tree(kind -> rules.idle() ? new WaitingLeaf() : subclassed ? OwnLeaf.of(kind) : SharedLeaf.of(kind));
        agents = new ArrayList<>(rules.agents());
        for (int i = 0; i < rules.agents(); i++) {
            agents.add(world.add(new Pawn(i), PoseAccess.pushed(), FACTION).possess(tree));
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // Arrays of a generic type.
    private Behavior<Pawn> tree(IntFunction<Behavior<Pawn>> leafOfKind) {
        Behavior<Pawn>[] branches = new Behavior[Rules.GUARDS + 1];
        for (int i = 0; i < branches.length; i++) {
            int branch = i;
            Behavior<Pawn>[] leaves = new Behavior[Rules.leavesIn(branch)];
            Arrays.setAll(leaves, leaf -> leafOfKind.apply(Rules.kind(branch, leaf)));
            Behavior<Pawn> sequence = Behaviors.sequence(leaves);
            branches[i] = i < Rules.GUARDS ? BehaviorTree.when(facts[i].is(0), Abort.BOTH, sequence) : sequence;
        }
        return BehaviorTree.tree("tree", BehaviorTree.<Pawn>selector(branches));
    }

    @Override
    void setFact(int agent, int fact, int value) {
        agents.get(agent).board().set(facts[fact], value);
    }

    @Override
    void think() {
        world.update(1.0 / Rules.HZ);
    }

    @Override
    long checksum(int agent) {
        return agents.get(agent).pawn().checksum;
    }
}
