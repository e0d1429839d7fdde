package dev.vigil.agent;

import dev.vigil.agent.internal.Decider;
import dev.vigil.agent.internal.Text;
import java.util.StringJoiner;

/** Puts together {@link Agent#explain}. */
final class Explainer {
    private final Agent<?> agent;
    private final AiWorld world;
    private final Explanation out = new Explanation();

    private Explainer(Agent<?> agent) {
        this.agent = agent;
        this.world = agent.world;
    }

    static String explain(Agent<?> agent) {
        Thinker thinker = agent.world.thinker;
        AiEvent offered = thinker.offered;
        Agent<?> outer = thinker.focus(agent);
        thinker.offered = null;
        try {
            return new Explainer(agent).write();
        } finally {
            thinker.focus(outer);
            thinker.offered = offered;
        }
    }

    private String write() {
        out.heading(0, agent.actor + " at " + Text.seconds(world.time()));
        Program program = agent.program;
        if (agent.ended) {
            out.remark(agent.actor.removed ? "removed" : "released");
            return out.toString();
        }
        if (agent.isPaused()) {
            out.remark("paused");
        }
        if (program != null && !program.root.runsIn(agent.words)) {
            out.heading(1, program.root.name + ", not running");
            out.remark("starts at the next think");
            if (program.root.task instanceof Decider) {
                ask(program.root);
            }
        } else if (program != null) {
            describe(program.root, 1);
        }
        out.level(0);
        describeBoard();
        world.systems.explain(agent, out);
        return out.toString();
    }

    private void describe(Node node, int level) {
        if (!node.unlisted) {
            double since = Ticks.toSeconds(agent.words[node.header + NodeContext.ENTERED_AT]);
            out.heading(level, node.name + ", since " + Text.seconds(since));
        }
        if (node.unlisted) {
            out.level(level - 1);
        }
        ask(node);
        describeTies(node);
        for (Node[] group : node.groups) {
            for (Node child : group) {
                if (child.runsIn(agent.words)) {
                    describe(child, node.unlisted ? level : level + 1);
                }
            }
        }
    }

    private void ask(Node node) {
        try {
            node.task.explain(node, out);
        } catch (RuntimeException thrown) {
            out.remark("explaining it threw " + thrown);
        }
    }

    private void describeTies(Node node) {
        StringJoiner waits = new StringJoiner(" or ", "waits for ", "").setEmptyValue("");
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.node == node && tie.subject instanceof Lease lease) {
                out.remark("holds " + lease.describe());
            } else if (tie.node == node && tie.armed) {
                waits.add(
                        tie.kind == Tie.Kind.HANDLE
                                ? "the work to finish"
                                : (tie.kind == Tie.Kind.KEY ? "a change of " : "event ") + tie.subject);
            }
        }
        long wake = node.leaf ? agent.words[node.header + NodeContext.WAKE_AT] : 0;
        if (wake > world.clock.now && wake != Ticks.NEVER) {
            waits.add("another " + Text.seconds(Ticks.toSeconds(wake - world.clock.now)));
        }
        if (waits.length() > 0) {
            out.remark(waits.toString());
        }
    }

    private void describeBoard() {
        StringJoiner values = new StringJoiner(", ", "board: ", "").setEmptyValue("");
        for (Column column : world.keys.byName) {
            Board home = agent.board.home(column);
            if (home.has(column)) {
                values.add(column.name + " = " + home.text(column));
            }
        }
        if (values.length() > 0) {
            out.line(values.toString());
        }
    }
}
