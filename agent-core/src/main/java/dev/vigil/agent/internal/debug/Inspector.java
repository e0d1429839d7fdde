package dev.vigil.agent.internal.debug;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Inspection;
import dev.vigil.agent.Lease;
import dev.vigil.agent.NodeOutline;
import dev.vigil.agent.NodeState;
import dev.vigil.agent.Note;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.board.Board;
import dev.vigil.agent.internal.board.Column;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.Handles;
import dev.vigil.agent.internal.run.KeyWaits;
import dev.vigil.agent.internal.run.Leases;
import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.run.Subscription;
import dev.vigil.agent.internal.run.ThinkState;
import dev.vigil.agent.internal.spi.Decider;
import dev.vigil.agent.internal.spi.NodeView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** Asks an agent's nodes and systems what they have to say, for {@link Agent#inspect} and {@link Agent#explain}. */
public final class Inspector {
    /** A system, which may have something to say. */
    public interface Topic {
        String name();

        void explain(Agent<?> agent, Explanation out);
    }

    final AgentState<?> agent;
    final InspectionAccess access;
    private final List<? extends Topic> systems;
    private final NoteLog log;
    private final Explanation out;

    private Inspector(AgentState<?> agent, InspectionAccess access, List<? extends Topic> systems, boolean summary) {
        this.agent = agent;
        this.access = access;
        this.systems = systems;
        this.log = new NoteLog(agent.services.clock().now, summary);
        this.out = access.explanation(log);
    }

    public static String explain(AgentState<?> agent, InspectionAccess access, List<? extends Topic> systems) {
        return new Inspector(agent, access, systems, true).focused(inspector -> new Explainer(inspector).write());
    }

    public static Inspection inspect(AgentState<?> agent, InspectionAccess access, List<? extends Topic> systems) {
        return new Inspector(agent, access, systems, false).focused(Inspector::gather);
    }

    /** Turns the nodes to the agent for the length of some work. */
    private <T> T focused(Function<Inspector, T> work) {
        ThinkState think = agent.services.think();
        AiEvent offered = think.offered;
        AgentState<?> outer = think.focus(agent);
        think.offered = null;
        try {
            return work.apply(this);
        } finally {
            think.focus(outer);
            think.offered = offered;
        }
    }

    private Inspection gather() {
        double time = Ticks.toSeconds(log.now);
        List<NodeState> nodes = new ArrayList<>();
        if (agent.ended) {
            return access.inspection(time, nodes, Collections.emptyList(), Collections.emptyList(), log.changes);
        }
        Program program = agent.program;
        for (int i = 0; program != null && i < program.nodes.length; i++) {
            Node node = program.nodes[i];
            if (!node.isPartOfParent()) {
                NodeOutline outline = access.outlineOf(node);
                NodeOutline above = outline.parent();
                NodeState parent = above == null ? null : nodes.get(above.index());
                nodes.add(access.nodeState(outline, parent, since(node), reasons(node), notesWithParts(node)));
            }
        }
        return access.inspection(time, nodes, board(), topics(), log.changes);
    }

    /** NaN if it is not running. */
    double since(Node node) {
        return node.runsIn(agent.words) ? Ticks.toSeconds(agent.words[node.header + Node.ENTERED_AT]) : Double.NaN;
    }

    private List<Note> reasons(Node node) {
        boolean runs = node.runsIn(agent.words);
        Node parent = node.parent;
        boolean parentRuns = parent != null && parent.runsIn(agent.words);
        if (parent == null) {
            out.line(runs ? "it is the agent's behavior" : agent.isPaused() ? "the agent is paused" : Explainer.STARTS);
        } else if (parentRuns) {
            ask(() -> parent.task.explainChild(parent.context, node, out));
        }
        if (!runs && node.task instanceof NodeView.Standby standby) {
            askOutOfTurn(standby);
            log.dropRepeats(access);
        }
        if (parent != null && parentRuns && log.notes.isEmpty()) {
            out.line(access.outlineOf(parent) + (runs ? " runs it" : " does not run it now"));
        }
        return log.take();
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
            if (group.length == 1 && group[0].isPartOfParent()) {
                addNotes(group[0]);
            }
        }
        return log.take();
    }

    List<Note> notes(Node node) {
        addNotes(node);
        return log.take();
    }

    private void addNotes(Node node) {
        boolean runs = node.runsIn(agent.words);
        if (runs || (node.parent == null && node.task instanceof Decider)) {
            ask(() -> node.task.explain(node.context, out));
        }
        if (runs) {
            addLinks(node);
        }
    }

    private void addLinks(Node node) {
        StringJoiner waits = new StringJoiner(" or ", "waits for ", "").setEmptyValue("");
        for (Leases.Hold hold = agent.holds; hold != null; hold = hold.next) {
            if (hold.node() == node && hold.subject instanceof Lease lease) {
                ask(() -> out.remark("holds " + lease.describe()));
            }
        }
        for (KeyWaits.KeyWait wait = agent.keyWaits; wait != null; wait = wait.next) {
            if (wait.node() == node && wait.armed) {
                waits.add("a change of " + wait.key);
            }
        }
        for (Subscription each = agent.subscriptions; each != null; each = each.next) {
            if (each.node() == node && each.armed) {
                waits.add("event " + each.tag);
            }
        }
        for (Handles.Handle handle = agent.handles; handle != null; handle = handle.next) {
            if (handle.node() == node && handle.armed) {
                waits.add("news of its work");
            }
        }
        long wake = node.leaf ? agent.words[node.header + Node.WAKE_AT] : 0;
        if (wake > log.now && wake != Ticks.NEVER) {
            double end = Ticks.toSeconds(wake);
            double start = Ticks.toSeconds(agent.words[node.header + Node.LAST_TICK]);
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
                entries.add(access.entry(column.name, home.text(column), expiresAt));
            }
        }
        return entries;
    }

    List<Inspection.Topic> topics() {
        List<Inspection.Topic> topics = new ArrayList<>();
        for (Topic system : systems) {
            ask(() -> system.explain(agent, out));
            if (!log.notes.isEmpty()) {
                topics.add(access.topic(system.name(), log.take()));
            }
        }
        return topics;
    }
}
