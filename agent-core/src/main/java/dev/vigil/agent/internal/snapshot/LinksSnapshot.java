package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Status;
import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.Handles;
import dev.vigil.agent.internal.run.KeyWaits;
import dev.vigil.agent.internal.run.Leases;
import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.NodeLinks;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.run.Subscription;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an agent's nodes wait for and hold, as a snapshot has it. Leases are not saved: their tasks take them up again. */
final class LinksSnapshot {
    /** Snapshots hold these names. */
    private enum Kind {
        TAG,
        BOOKMARK,
        KEY,
        HANDLE,
        GRANT,
        EVENT
    }

    /** Zeros stand for what a kind lacks. {@code number} is an event's sequence or label. */
    private record Link(
            Node node, Kind kind, @Nullable Object subject, long number, long signal, boolean armed, Status result) {}

    /** Newest first. */
    private final List<Link> links = new ArrayList<>();

    static void save(AgentState<?> agent, SnapshotOutput out) {
        for (Subscription each = agent.subscriptions; each != null; each = each.next) {
            writeHead(each.node(), each.isBookmark ? Kind.BOOKMARK : Kind.TAG, out);
            out.writeTag(each.tag);
            out.writeLong(each.lastRead);
            out.writeLong(each.signal);
            out.writeBoolean(each.armed);
        }
        for (KeyWaits.KeyWait each = agent.keyWaits; each != null; each = each.next) {
            writeHead(each.node(), Kind.KEY, out);
            out.writeString(each.key);
            out.writeBoolean(each.armed);
        }
        for (Handles.Handle each = agent.handles; each != null; each = each.next) {
            writeHead(each.node(), Kind.HANDLE, out);
            out.writeBoolean(each.armed);
            out.writeEnum(each.result);
        }
        for (Leases.Hold each = agent.holds; each != null; each = each.next) {
            if (each.subject instanceof Event event) {
                writeHead(each.node(), Kind.EVENT, out);
                event.saveContent(out);
                out.writeInt(each.label);
            } else if (each.subject instanceof GameTag tag) {
                writeHead(each.node(), Kind.GRANT, out);
                out.writeTag(tag);
            }
        }
        out.writeBoolean(false);
    }

    private static void writeHead(Node node, Kind kind, SnapshotOutput out) {
        out.writeBoolean(true);
        out.writeInt(node.index);
        out.writeEnum(kind);
    }

    /** {@code words} is the agent's memory as it was saved. */
    LinksSnapshot(Program program, long[] words, SnapshotInput in) {
        while (in.readBoolean()) {
            int index = in.readInt();
            in.require(index >= 0 && index < program.nodes.length, "node");
            Node node = program.nodes[index];
            Kind kind = in.readEnum(Kind.values());
            in.require(kind == Kind.BOOKMARK || node.runsIn(words), "node");
            links.add(in.version() == 1 ? readUniform(node, kind, in) : read(node, kind, in));
        }
    }

    private static Link read(Node node, Kind kind, SnapshotInput in) {
        return switch (kind) {
            case TAG, BOOKMARK ->
                new Link(node, kind, in.readTag(), in.readLong(), in.readLong(), in.readBoolean(), Status.RUNNING);
            case KEY -> new Link(node, kind, in.readString(), 0, 0, in.readBoolean(), Status.RUNNING);
            case HANDLE -> new Link(node, kind, null, 0, 0, in.readBoolean(), in.readEnum(Status.values()));
            case GRANT -> new Link(node, kind, in.readTag(), 0, 0, false, Status.RUNNING);
            case EVENT -> new Link(node, kind, Event.loadContent(in), in.readInt(), 0, false, Status.RUNNING);
        };
    }

    /** Format 1 has every field for every kind. */
    private static Link readUniform(Node node, Kind kind, SnapshotInput in) {
        Object subject = kind == Kind.EVENT ? Event.loadContent(in) : in.readObject(Object.class);
        boolean fits = switch (kind) {
            case TAG, BOOKMARK, GRANT -> subject instanceof GameTag;
            case KEY -> subject instanceof String;
            case HANDLE -> subject == null;
            case EVENT -> true;
        };
        in.require(fits, "thing waited for");
        return new Link(
                node, kind, subject, in.readLong(), in.readLong(), in.readBoolean(), in.readEnum(Status.values()));
    }

    /** Once the agent has its memory. Those of a node that has to start afresh are left out. */
    void apply(AgentState<?> agent) {
        for (int i = links.size() - 1; i >= 0; i--) {
            Link link = links.get(i);
            if (link.kind == Kind.BOOKMARK || link.node.runsIn(agent.words)) {
                apply(link, agent, agent.services.links());
            }
        }
    }

    private static void apply(Link link, AgentState<?> agent, NodeLinks into) {
        if (link.subject == null) {
            Handles.Handle handle = into.handles().of(agent, link.node);
            handle.armed = link.armed;
            handle.result = link.result;
        } else if (link.subject instanceof String key) {
            into.keyWaits().of(agent, link.node, key.intern()).armed = link.armed;
        } else if (link.subject instanceof GameTag tag && link.kind != Kind.GRANT) {
            Subscription subscription = into.subscriptions().add(agent, link.node, tag);
            subscription.isBookmark = link.kind == Kind.BOOKMARK;
            subscription.lastRead = link.number;
            subscription.signal = link.signal;
            subscription.armed = link.armed && !subscription.isBookmark;
        } else {
            into.leases().add(agent, link.node, link.subject).label = (int) link.number;
            if (link.subject instanceof GameTag tag) {
                agent.restoreTag(tag);
            }
        }
    }
}
