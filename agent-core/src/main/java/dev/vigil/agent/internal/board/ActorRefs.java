package dev.vigil.agent.internal.board;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.util.Capacity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the entries that point at each actor, so that removing it need not search every board. They are reused. */
public final class ActorRefs {
    // By owner and name, since the order in which keys were set is not saved.
    private static final Comparator<Entry> STABLE_ORDER = Comparator.<Entry>comparingInt(
                    entry -> entry.board.agent == null ? -1 : entry.board.agent.thinkOrder())
            .thenComparing(entry -> entry.board.squad == null ? "" : entry.board.squad.name())
            .thenComparing(entry -> entry.column.name);

    private record Entry(Board board, Column column) {}

    private final PoseTable poses;

    /** The first entry of each actor, by slot. */
    private @Nullable ActorRef[] first = {};

    private @Nullable ActorRef free;

    public ActorRefs(PoseTable poses) {
        this.poses = poses;
    }

    /** Whether the actor is in this world. */
    boolean canPointAt(AiActor actor) {
        int slot = poses.slotOf(actor);
        return slot != PoseTable.NONE && slot < poses.limit() && !poses.isRemoved(slot) && poses.actor(slot) == actor;
    }

    ActorRef link(Board board, Column column, AiActor actor) {
        ActorRef ref = free == null ? new ActorRef(board, column, actor) : free;
        free = ref.next;
        ref.board = board;
        ref.column = column;
        ref.actor = actor;
        ref.previous = null;
        int slot = poses.slotOf(actor);
        if (slot >= first.length) {
            first = Arrays.copyOf(first, Capacity.forRows(poses.limit()));
        }
        ref.next = first[slot];
        if (ref.next != null) {
            ref.next.previous = ref;
        }
        first[slot] = ref;
        return ref;
    }

    void unlink(ActorRef ref) {
        if (ref.previous == null) {
            first[poses.slotOf(ref.actor)] = ref.next;
        } else {
            ref.previous.next = ref.next;
        }
        if (ref.next != null) {
            ref.next.previous = ref.previous;
        }
        ref.next = free;
        free = ref;
    }

    /** The spare entries still point at the boards and actors that they last served. */
    public void compact() {
        free = null;
    }

    /** Unsets every key that points at an actor. */
    public void unsetAll(AiActor actor) {
        int slot = poses.slotOf(actor);
        if (slot >= first.length || first[slot] == null) {
            return;
        }
        List<Entry> entries = new ArrayList<>();
        for (ActorRef ref = first[slot]; ref != null; ref = ref.next) {
            entries.add(new Entry(ref.board, ref.column));
        }
        entries.sort(STABLE_ORDER);
        for (Entry entry : entries) {
            // An observer of an earlier entry may have written this one.
            if (entry.board.has(entry.column) && entry.board.reference(entry.column) == actor) {
                entry.board.unset(entry.column, "its actor was removed");
            }
        }
    }
}
