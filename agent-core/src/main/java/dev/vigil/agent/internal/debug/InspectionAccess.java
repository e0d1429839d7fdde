package dev.vigil.agent.internal.debug;

import dev.vigil.agent.Explanation;
import dev.vigil.agent.Inspection;
import dev.vigil.agent.NodeOutline;
import dev.vigil.agent.NodeState;
import dev.vigil.agent.Note;
import dev.vigil.agent.internal.run.Node;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Makes the public parts of an inspection. */
public interface InspectionAccess {
    NodeOutline outlineOf(Node node);

    /** An explanation that adds to a log. */
    Explanation explanation(NoteLog log);

    NodeState nodeState(
            NodeOutline outline, @Nullable NodeState parent, double since, List<Note> reasons, List<Note> notes);

    Inspection.Entry entry(String key, String value, double expiresAt);

    Inspection.Topic topic(String name, List<Note> notes);

    Inspection inspection(
            double time,
            List<NodeState> nodes,
            List<Inspection.Entry> board,
            List<Inspection.Topic> topics,
            List<BooleanSupplier> changes);

    /** Whether it adds to its node's line, and is no line of its own. */
    boolean isRemark(Note note);

    boolean saySame(Note a, Note b);
}
