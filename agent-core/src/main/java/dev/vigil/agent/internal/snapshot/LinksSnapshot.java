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

    /** All kinds are written alike, with zeros for what they lack. {@code number} is an event's sequence or label. */
    private record Link(
            Node node, Kind kind, @Nullable Object subject, long number, long signal, boolean armed, Status result) {}

    /** Newest first. */
    private final List<Link> links = new ArrayList<>();

    static void save(AgentState<?> agent, SnapshotOutput out) {
        for (Subscription each = agent.subscriptions; each != null; each = each.next) {
            writeHead(each.node(), each.isBookmark ? Kind.BOOKMARK : Kind.TAG, each.tag, out);
            writeTail(each.lastRead, each.signal, each.armed, Status.RUNNING, out);
        }
        for (KeyWaits.KeyWait each = agent.keyWaits; each != null; each = each.next) {
            writeHead(each.node(), Kind.KEY, each.key, out);
            writeTail(0, 0, each.armed, Status.RUNNING, out);
        }
        for (Handles.Handle each = agent.handles; each != null; each = each.next) {
            writeHead(each.node(), Kind.HANDLE, null, out);
            writeTail(0, 0, each.armed, each.result, out);
        }
        for (Leases.Hold each = agent.holds; each != null; each = each.next) {
            if (!each.isLease()) {
                writeHead(each.node(), each.subject instanceof Event ? Kind.EVENT : Kind.GRANT, each.subject, out);
                writeTail(each.label, 0, false, Status.RUNNING, out);
            }
        }
        out.writeBoolean(false);
    }

    private static void writeHead(Node node, Kind kind, @Nullable Object subject, SnapshotOutput out) {
        out.writeBoolean(true);
        out.writeInt(node.index);
        out.writeEnum(kind);
        if (subject instanceof Event event) {
            event.saveContent(out);
        } else {
            out.writeObject(subject, "a wait");
        }
    }

    private static void writeTail(long number, long signal, boolean armed, Status result, SnapshotOutput out) {
        out.writeLong(number);
        out.writeLong(signal);
        out.writeBoolean(armed);
        out.writeEnum(result);
    }

    /** {@code words} is the agent's memory as it was saved. */
    LinksSnapshot(Program program, long[] words, SnapshotInput in) {
        while (in.readBoolean()) {
            int index = in.readInt();
            in.require(index >= 0 && index < program.nodes.length, "node");
            Node node = program.nodes[index];
            Kind kind = in.readEnum(Kind.values());
            in.require(kind == Kind.BOOKMARK || node.runsIn(words), "node");
            Object subject = kind == Kind.EVENT ? Event.loadContent(in) : in.readObject(Object.class);
            boolean fits = switch (kind) {
                case TAG, BOOKMARK, GRANT -> subject instanceof GameTag;
                case KEY -> subject instanceof String;
                case HANDLE -> subject == null;
                case EVENT -> true;
            };
            in.require(fits, "thing waited for");
            links.add(new Link(
                    node, kind, subject, in.readLong(), in.readLong(), in.readBoolean(), in.readEnum(Status.values())));
        }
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
