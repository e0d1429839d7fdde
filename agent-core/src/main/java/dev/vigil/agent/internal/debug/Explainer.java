package dev.vigil.agent.internal.debug;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Note;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.util.Text;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** Lays out the text of {@link Agent#explain}: the part of an inspection that is about running nodes. */
final class Explainer {
    static final String STARTS = "starts at the next think";

    private final Inspector inspector;
    private final AgentState<?> agent;
    private final StringJoiner text = new StringJoiner("\n");

    Explainer(Inspector inspector) {
        this.inspector = inspector;
        this.agent = inspector.agent;
    }

    String write() {
        String title = agent.actor + " at " + Text.seconds(agent.world().time());
        if (agent.ended) {
            return Text.oneLine(title + (agent.actor.isRemoved() ? ": removed" : ": released"));
        }
        line(0, title + (agent.isPaused() ? ": paused" : ""));
        Program program = agent.program;
        if (program != null && program.root.runsIn(agent.words)) {
            describe(program.root, 1);
        } else if (program != null) {
            paragraph(1, program.root.name + ", not running: " + STARTS, "; ", inspector.notes(program.root));
        }
        StringJoiner values = new StringJoiner(", ", "board: ", "").setEmptyValue("");
        inspector.board().forEach(entry -> values.add(entry.keyName() + " = " + entry.value()));
        if (values.length() > 0) {
            line(1, values.toString());
        }
        inspector.topics().forEach(topic -> topic.notes().forEach(note -> line(1, note.text())));
        return text.toString();
    }

    private void describe(Node node, int level) {
        if (node.unlisted) {
            inspector.notes(node).forEach(note -> line(level, note.text()));
        } else {
            paragraph(level, node.name + ", since " + Text.seconds(inspector.since(node)), ": ", inspector.notes(node));
        }
        for (Node[] group : node.groups) {
            for (Node child : group) {
                if (child.runsIn(agent.words)) {
                    describe(child, node.unlisted ? level : level + 1);
                }
            }
        }
    }

    private void paragraph(int level, String heading, String beforeRemarks, List<Note> notes) {
        StringJoiner remarks = new StringJoiner("; ", beforeRemarks, "").setEmptyValue("");
        notes.stream().filter(note -> inspector.access.isRemark(note)).forEach(note -> remarks.add(note.text()));
        line(level, heading + remarks);
        notes.stream().filter(note -> !inspector.access.isRemark(note)).forEach(note -> line(level + 1, note.text()));
    }

    private void line(int level, String line) {
        text.add(String.join("", Collections.nCopies(level, "  ")) + Text.oneLine(line));
    }
}
