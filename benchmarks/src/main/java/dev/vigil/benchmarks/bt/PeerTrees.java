package dev.vigil.benchmarks.bt;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import java.util.ArrayList;
import java.util.List;

/** The tree on gdx-ai, which needs a copy of it for each agent. */
final class PeerTrees extends Contender {
    private static final class Board {
        final int[] facts = new int[Rules.GUARDS];
        long checksum;
    }

    private abstract static class Leaf extends LeafTask<Board> {
        @Override
        protected Task<Board> copyTo(Task<Board> task) {
            throw new UnsupportedOperationException("each tree is built, not cloned");
        }
    }

    private static final class FactIsZero extends Leaf {
        private final int fact;

        FactIsZero(int fact) {
            this.fact = fact;
        }

        @Override
        public Task.Status execute() {
            return getObject().facts[fact] == 0 ? Task.Status.SUCCEEDED : Task.Status.FAILED;
        }
    }

    private static class Timed extends Leaf {
        private int left;

        @Override
        public void start() {
            Board board = getObject();
            board.checksum = Rules.entered(board.checksum);
            left = Rules.ticks(board.checksum, getClass() == Timed.class);
        }

        @Override
        public Task.Status execute() {
            return countDown();
        }

        final Task.Status work(int kind) {
            getObject().checksum = Rules.worked(getObject().checksum, kind);
            return countDown();
        }

        private Task.Status countDown() {
            return --left == 0 ? Task.Status.SUCCEEDED : Task.Status.RUNNING;
        }

        @Override
        public void end() {
            if (getStatus() == Task.Status.CANCELLED) {
                getObject().checksum = Rules.aborted(getObject().checksum);
            }
        }
    }

    private final List<BehaviorTree<Board>> trees;

    PeerTrees(Rules rules) {
        super(rules);
        trees = new ArrayList<>(rules.agents());
        for (int agent = 0; agent < rules.agents(); agent++) {
            Board board = new Board();
            board.checksum = agent;
            trees.add(new BehaviorTree<>(root(rules.idle()), board));
        }
    }

    private static DynamicGuardSelector<Board> root(boolean idle) {
        DynamicGuardSelector<Board> root = new DynamicGuardSelector<>();
        for (int branch = 0; branch <= Rules.GUARDS; branch++) {
            Sequence<Board> sequence = new Sequence<>();
            for (int leaf = 0; leaf < Rules.leavesIn(branch); leaf++) {
                sequence.addChild(idle ? new Timed() : working(Rules.kind(branch, leaf)));
            }
            if (branch < Rules.GUARDS) {
                sequence.setGuard(new FactIsZero(branch));
            }
            root.addChild(sequence);
        }
        return root;
    }

    private static Timed working(int kind) {
        return switch (kind) {
            case 0 ->
                new Timed() {
                    @Override
                    public Task.Status execute() {
                        return work(0);
                    }
                };
            case 1 ->
                new Timed() {
                    @Override
                    public Task.Status execute() {
                        return work(1);
                    }
                };
            case 2 ->
                new Timed() {
                    @Override
                    public Task.Status execute() {
                        return work(2);
                    }
                };
            default ->
                new Timed() {
                    @Override
                    public Task.Status execute() {
                        return work(3);
                    }
                };
        };
    }

    @Override
    void setFact(int agent, int fact, int value) {
        trees.get(agent).getObject().facts[fact] = value;
    }

    @Override
    void think() {
        for (int i = 0; i < trees.size(); i++) {
            trees.get(i).step();
        }
    }

    @Override
    long checksum(int agent) {
        return trees.get(agent).getObject().checksum;
    }
}
