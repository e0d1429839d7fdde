package dev.vigil.perception.internal.sight;

import dev.vigil.perception.Loss;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.EntryPool;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryWriter;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sense.SenseCrashes;
import org.jspecify.annotations.Nullable;

/**
 * Sight for one cone at the full rate, with no cap on rays. It compares what an observer could see with what it saw, and
 * touches only the differences.
 */
final class PlainSight {

    private final MemoryStore store;
    private final ChannelTable channels;
    private final EntryPool entries;
    private final MemoryWriter writer;

    private final AppearanceTable appearances;
    private final TargetSearch search;

    private final Eye eye;
    private final SenseCrashes crashes;
    private final Percept scratch = new Percept();

    /** The targets that the search found; then those of them that were not in sight before. */
    private final IntList candidates = new IntList();

    /** The targets that were in sight, and may not be any more. */
    private final IntList doubtful = new IntList();

    /** 1 for each candidate while one observer is being dealt with, and otherwise 0. */
    private byte[] marks = {};

    PlainSight(
            MemoryStore store,
            MemoryWriter writer,
            AppearanceTable appearances,
            TargetSearch search,
            Eye eye,
            SenseCrashes crashes) {
        this.store = store;
        this.writer = writer;
        this.appearances = appearances;
        this.search = search;

        this.eye = eye;
        this.crashes = crashes;
        channels = store.channels;
        entries = store.entries;
    }

    void look(int channel, int row, SightSettings sight) {
        eye.aim(row, sight);

        search.find(eye, sight, candidates);
        boolean searchDecides = search.isExact() && !appearances.isAnyoneConcealed() && !eye.castsRays(sight);
        compare(channel, store.targets.ofSlot(store.memories.slot(row)), searchDecides);
        if (doubtful.size > 0) {
            reviewDoubtful(channel, row, sight);
        }
        if (candidates.size > 0) {
            gainCandidates(channel, row, sight, searchDecides);
        }
    }

    private void reviewDoubtful(int channel, int row, SightSettings sight) {
        doubtful.sort(store.targets.byId);
        for (int i = 0; i < doubtful.size; i++) {
            Loss loss = test(row, sight, doubtful.items[i], sight.cone.loseRangeSquared);
            int entry = loss == null ? ChannelTable.NONE : channels.find(channel, doubtful.items[i]);
            if (loss != null && entry != ChannelTable.NONE && entries.isHeld(entry)) {
                lose(channel, entry, loss);
            }
        }
    }

    private void gainCandidates(int channel, int row, SightSettings sight, boolean searchDecides) {
        candidates.sort(store.targets.byId);
        for (int i = 0; i < candidates.size; i++) {
            int target = candidates.items[i];
            if (searchDecides || test(row, sight, target, sight.cone.rangeSquared) == null) {
                writer.put(channel, target, true, store.now(), PerceptPool.NONE, 1);
                writer.announceGain(
                        channel, target, store.history.latest(target, store.now(), scratch), sight.messages);
            }
        }
    }

    /** Fills {@link #doubtful} and thins {@link #candidates}. They grow by arithmetic, since branches would be coin tosses. */
    private void compare(int channel, int self, boolean searchDecides) {
        if (marks.length < store.targets.limit()) {
            marks = new byte[store.targets.capacity()];
        }
        byte[] marked = marks;
        int[] found = candidates.items;
        int foundCount = candidates.size;
        for (int i = 0; i < foundCount; i++) {
            marked[found[i]] = 1;
        }
        marked[self] = 0;
        int start = channels.start(channel);
        int end = channels.end(channel);
        int[] inDoubt = doubtful.reserve(end - start + 1);
        int trusted = searchDecides ? 1 : 0;
        int doubts = 0;
        for (int entry = start; entry < end; entry++) {
            int target = entries.target(entry);
            int held = entries.heldBit(entry);
            int mark = marked[target];
            inDoubt[doubts] = target;
            doubts += held & ~(mark & trusted);
            marked[target] = (byte) (mark & ~held);
        }
        doubtful.size = doubts;
        int fresh = 0;
        for (int i = 0; i < foundCount; i++) {
            int target = found[i];
            found[fresh] = target;
            fresh += marked[target];
            marked[target] = 0;
        }
        candidates.size = fresh;
    }

    private @Nullable Loss test(int row, SightSettings sight, int target, double rangeSquared) {
        Loss loss = eye.rulesOut(sight, target);
        if (loss != null) {
            return loss;
        }
        try {
            return eye.test(sight, target, rangeSquared);
        } catch (Throwable thrown) {
            crashes.reportOnce(store.memories.agent(row), "the occlusion test", thrown);
            return Loss.OCCLUDED;
        }
    }

    /** The history has moved on since the target was last seen. */
    private void lose(int channel, int entry, Loss why) {
        int target = entries.target(entry);
        Percept hiding = why == Loss.HIDDEN ? appearances.hiding(target) : null;
        writer.loseAt(
                channel,
                entry,
                why,
                hiding != null ? hiding : store.history.previous(target, entries.since(entry), scratch));
    }

    void loseAll(int channel, Loss why) {
        channels.sort(channel);
        for (int entry = channels.start(channel); entry < channels.end(channel); entry++) {
            if (entries.isHeld(entry)) {
                lose(channel, entry, why);
            }
        }
    }
}
