package dev.vigil.perception.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.perception.Loss;
import dev.vigil.perception.Sight;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.list.IntSet;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.MemoryReader;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryTable;
import dev.vigil.perception.internal.memory.MemoryWriter;
import dev.vigil.perception.internal.memory.TargetTable;
import dev.vigil.perception.internal.sense.SenseEventQueue;
import dev.vigil.perception.internal.sight.SightPair;
import dev.vigil.perception.internal.sight.SightPass;
import dev.vigil.perception.internal.sight.SightSettings;

/** Takes things out of memories before their time: for a removal, a death, a sense switched off, or the game's wish. */
public final class Forgetting {
    private static final int NONE = ChannelTable.NONE;

    private final MemoryStore store;
    private final ChannelTable channels;
    private final MemoryReader reader;
    private final MemoryWriter writer;
    private final SightPass sight;
    private final KnowerSearch search;
    private final SenseEventQueue events;
    private final IntSet knowers = new IntSet();
    private final IntList gone = new IntList();

    Forgetting(
            MemoryStore store,
            MemoryReader reader,
            MemoryWriter writer,
            SightPass sight,
            KnowerSearch search,
            SenseEventQueue events) {
        this.store = store;
        this.reader = reader;
        this.writer = writer;
        this.sight = sight;
        this.search = search;
        this.events = events;
        channels = store.channels;
    }

    public void forget(int row, AiActor actor) {
        erase(row, store.targets.find(actor), Loss.ERASED);
        events.flush();
    }

    /** Every actor and suspect, and the clues. */
    public void forgetAll(int row, Loss why) {
        if (row == MemoryTable.NONE) {
            return;
        }
        for (int target = reader.nextTarget(row, TargetTable.NONE);
                target != TargetTable.NONE;
                target = reader.nextTarget(row, target)) {
            erase(row, target, why);
        }
        if (sight.pairs.keepsPairs(row)) {
            sight.awareness.dropAll(store.memories.channel(row, Sight.SENSE), why);
        }
        store.clues.forget(row);
        events.flush();
    }

    /** What it perceived is lost at once, and then expires as usual. */
    public void setEnabled(int channel, boolean on) {
        if (channels.isEnabled(channel) != on) {
            channels.setEnabled(channel, on);
            writer.loseAll(channel, Loss.SENSE_OFF);
            if (channels.settings(channel) instanceof SightSettings) {
                sight.awareness.dropAll(channel, Loss.SENSE_OFF);
            }
            events.flush();
        }
    }

    private void erase(int row, int target, Loss why) {
        for (int channel = store.memories.firstChannel(row); channel != NONE; channel = channels.next(channel)) {
            int entry = channels.find(channel, target);
            if (entry != NONE) {
                writer.erase(channel, entry, why);
            }
            if (channels.settings(channel) instanceof SightSettings) {
                sight.awareness.drop(channel, target, why);
            }
        }
    }

    /** Visits only those who know an actor that has been removed, once for all the removals of a frame. */
    void forgetRemoved() {
        IntList removed = store.targets.removed();

        for (int i = 0; i < removed.size; i++) {
            sight.appearances.remove(removed.items[i]);
            search.find(removed.items[i], knowers);
            store.knowers.forget(removed.items[i]);
        }
        knowers.sort(store.memories.byRank);
        for (int i = 0; i < knowers.size(); i++) {
            forgetRemoved(knowers.get(i));
        }
        knowers.clear();
        store.targets.freeRemoved();
    }

    private void forgetRemoved(int row) {
        gone.clear();
        for (int channel = store.memories.firstChannel(row); channel != NONE; channel = channels.next(channel)) {
            for (int entry = channels.start(channel); entry < channels.end(channel); entry++) {
                noteIfRemoved(store.entries.target(entry));
            }
        }
        for (SightPair pair = sight.pairs.first(row); pair != null; pair = pair.next()) {
            noteIfRemoved(pair.target());
        }
        gone.sort(store.targets.byId);
        for (int i = 0; i < gone.size; i++) {
            erase(row, gone.items[i], Loss.REMOVED);
        }
    }

    private void noteIfRemoved(int target) {
        if (store.targets.isRemoved(target)) {
            gone.add(target);
        }
    }
}
