package dev.vigil.agent;

import dev.vigil.agent.internal.Decider;
import dev.vigil.agent.internal.NodeView;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** Asks an agent's nodes and systems what they have to say, for {@link Agent#inspect} and {@link Agent#explain}. */
final class Inspector {
    final Agent<?> agent;

    private final AiWorld world;
    private final Explanation out;

    private Inspector(Agent<?> agent, boolean summary) {
        this.agent = agent;
        this.world = agent.world;
        this.out = new Explanation(world.clock.now, summary);
    }

    static String explain(Agent<?> agent) {
        return new Inspector(agent, true).focused(inspector -> new Explainer(inspector).write());
    }

    static Inspection inspect(Agent<?> agent) {
        return new Inspector(agent, false).focused(Inspector::gather);
    }

    /** Turns the nodes to the agent for the length of some work. */
    private <T> T focused(Function<Inspector, T> work) {
        Thinker thinker = agent.world.thinker;
        AiEvent offered = thinker.offered;
        Agent<?> outer = thinker.focus(agent);
        thinker.offered = null;
        try {
            return work.apply(this);
        } finally {
            thinker.focus(outer);
            thinker.offered = offered;
        }
    }

    private Inspection gather() {
        Inspection inspection = new Inspection(world.time(), out.changes);
        if (agent.ended) {
            return inspection;
        }
        Program program = agent.program;
        for (int i = 0; program != null && i < program.nodes.length; i++) {
            Node node = program.nodes[i];
            if (!Outlines.isPartOfParent(node)) {
                NodeOutline outline = program.outlineOf(node);
                NodeOutline above = outline.parent();
                NodeState parent = above == null ? null : inspection.nodes.get(above.index());
                inspection.nodes.add(new NodeState(outline, parent, since(node), reasons(node), notesWithParts(node)));
            }
        }
        inspection.board.addAll(board());
        inspection.topics.addAll(topics());
        return inspection;
    }

    /** NaN if it is not running. */
    double since(Node node) {
        return node.runsIn(agent.words)
                ? Ticks.toSeconds(agent.words[node.header + NodeContext.ENTERED_AT])
                : Double.NaN;
    }

    private List<Note> reasons(Node node) {
        boolean runs = node.runsIn(agent.words);
        Node parent = node.parent;
        boolean parentRuns = parent != null && parent.runsIn(agent.words);
        if (parent == null) {
            out.line(runs ? "it is the agent's behavior" : agent.isPaused() ? "the agent is paused" : Explainer.STARTS);
        } else if (parentRuns) {
            ask(() -> parent.task.explainChild(parent, node, out));
        }
        if (!runs && node.task instanceof NodeView.Standby standby) {
            askOutOfTurn(standby);
            out.dropRepeats();
        }
        if (parent != null && parentRuns && out.isEmpty()) {
            out.line(node.program.outlineOf(parent) + (runs ? " runs it" : " does not run it now"));
        }
        return out.take();
    }

    private void askOutOfTurn(NodeView.Standby standby) {
        try {
            standby.explainIdle(out);
        } catch (RuntimeException | AssertionError outOfTurn) {
            // Its condition may rely on a guard above it.
            out.line("its condition cannot be asked now: it threw " + outOfTurn);
        }
    }

    private void ask(Runnable question) {
        try {
            question.run();
        } catch (RuntimeException | AssertionError thrown) {
            out.remark("explaining it threw " + thrown);
        }
    }

    private List<Note> notesWithParts(Node node) {
        addNotes(node);
        for (Node[] group : node.groups) {
            if (group.length == 1 && Outlines.isPartOfParent(group[0])) {
                addNotes(group[0]);
            }
        }
        return out.take();
    }

    List<Note> notes(Node node) {
        addNotes(node);
        return out.take();
    }

    private void addNotes(Node node) {
        boolean runs = node.runsIn(agent.words);
        if (runs || (node.parent == null && node.task instanceof Decider)) {
            ask(() -> node.task.explain(node, out));
        }
        if (runs) {
            addTies(node);
        }
    }

    private void addTies(Node node) {
        StringJoiner waits = new StringJoiner(" or ", "waits for ", "").setEmptyValue("");
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.node == node && tie.subject instanceof Lease lease) {
                ask(() -> out.remark("holds " + lease.describe()));
            } else if (tie.node == node && tie.armed) {
                waits.add(
                        tie.kind == Tie.Kind.HANDLE
                                ? "news of its work"
                                : (tie.kind == Tie.Kind.KEY ? "a change of " : "event ") + tie.subject);
            }
        }
        long wake = node.leaf ? agent.words[node.header + NodeContext.WAKE_AT] : 0;
        if (wake > world.clock.now && wake != Ticks.NEVER) {
            double end = Ticks.toSeconds(wake);
            double start = Ticks.toSeconds(agent.words[node.header + NodeContext.LAST_TICK]);
            out.remark(waits.add("another " + out.timeUntil(end)).toString()).withTimer(start, end);
        } else if (waits.length() > 0) {
            out.remark(waits.toString());
        }
    }

    List<Inspection.Entry> board() {
        List<Inspection.Entry> entries = new ArrayList<>();
        Board board = agent.board;
        for (Column column = board.nextSetWithSquad(null); column != null; column = board.nextSetWithSquad(column)) {
            Board home = board.home(column);
            if (home.has(column)) {
                long deadline = home.deadline(column);
                double expiresAt = Ticks.toSeconds(deadline == 0 ? Ticks.NEVER : deadline);
                entries.add(new Inspection.Entry(column.name, home.text(column), expiresAt));
            }
        }
        return entries;
    }

    List<Inspection.Topic> topics() {
        List<Inspection.Topic> topics = new ArrayList<>();
        for (AiSystem system : world.systems.all) {
            ask(() -> system.explain(agent, out));
            if (!out.isEmpty()) {
                topics.add(new Inspection.Topic(system.name, out.take()));
            }
        }
        return topics;
    }
}
