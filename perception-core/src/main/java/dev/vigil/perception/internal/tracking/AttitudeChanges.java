package dev.vigil.perception.internal.tracking;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.list.IntSet;
import dev.vigil.perception.internal.memory.KnowerIndex;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryTable;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The changes of side, and of tags that trackers ignore, since the last update. Each may give a tracker a target or take
 * its target away, but only a tracker of the actor that changed, or of one who knows that actor.
 */
public final class AttitudeChanges {
    private final MemoryStore store;
    private final WatchTable watches;
    private final KnowerIndex.Search search;
    private final IntSet knowers = new IntSet();

    /** As numbers in the {@link TargetTable}. */
    private final IntSet changed = new IntSet();

    private final IntPredicate isRemoved;
    private boolean anyMayHaveChanged;

    public AttitudeChanges(MemoryStore store, WatchTable watches, KnowerIndex.Search search) {
        this.search = search;
        this.store = store;
        this.watches = watches;
        isRemoved = store.targets::isRemoved;
    }

    public void note(AiActor actor) {
        if (!actor.isRemoved()) {
            changed.add(store.targets.obtain(actor));
        }
    }

    public void noteAll() {
        anyMayHaveChanged = true;
    }

    /** Called before the numbers of removed actors are reused. */
    public void dropRemoved() {
        changed.removeIf(isRemoved);
    }

    public void wakeTrackers() {
        if (watches.isEmpty()) {
            clear();
            return;
        }
        IntList rows = store.memories.inOrder();
        for (int i = 0; anyMayHaveChanged && i < rows.size; i++) {
            watches.review(rows.items[i], null);
        }
        for (int i = 0; !anyMayHaveChanged && i < changed.size(); i++) {
            wakeTrackers(changed.get(i));
        }
        clear();
    }

    private void wakeTrackers(int target) {
        AiActor actor = store.targets.actor(target);
        if (actor == null || actor.isRemoved()) {
            return;
        }
        int own = store.memories.rowAt(store.targets.slot(target));
        if (own != MemoryTable.NONE) {
            watches.review(own, null);
        }
        search.find(target, knowers);
        for (int i = 0; i < knowers.size(); i++) {
            if (watches.reader.knows(knowers.get(i), target)) {
                watches.review(knowers.get(i), actor);
            }
        }
        knowers.clear();
    }

    /** Called last in a restore. */
    public void restored() {
        IntList rows = store.memories.inOrder();
        for (int i = 0; i < rows.size; i++) {
            watches.closeUnclaimed(
                    rows.items[i], actor -> anyMayHaveChanged || changed.contains(store.targets.find(actor)));
        }
    }

    public void clear() {
        anyMayHaveChanged = false;
        changed.clear();
    }

    public void save(SnapshotWriter out) {
        out.writeBoolean(anyMayHaveChanged);
        for (int i = 0; i < changed.size(); i++) {
            if (!isRemoved.test(changed.get(i))) {
                out.writeActor(store.targets.actor(changed.get(i)));
            }
        }
        out.writeActor(null);
    }

    public void load(SnapshotReader in, List<Runnable> steps) {
        if (in.readBoolean()) {
            steps.add(this::noteAll);
        }
        for (AiActor next = in.version() == 1 ? null : in.readActor(); next != null; next = in.readActor()) {
            AiActor actor = next;
            steps.add(() -> note(actor));
        }
    }
}
