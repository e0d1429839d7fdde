package dev.vigil.perception.internal.run;

import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.list.IntSet;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.KnowerIndex;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.sight.PairTable;
import dev.vigil.perception.internal.sight.SightPair;

/** Asks the {@link KnowerIndex}, and first builds it from the entries and the pairs if it is out of date. */
final class KnowerSearch implements KnowerIndex.Search {
    private final MemoryStore store;
    private final PairTable pairs;

    KnowerSearch(MemoryStore store, PairTable pairs) {
        this.store = store;
        this.pairs = pairs;
    }

    @Override
    public void find(int target, IntSet rows) {
        if (!store.knowers.isCurrent()) {
            rebuild();
        }
        store.knowers.find(target, store.memories, rows);
    }

    private void rebuild() {
        ChannelTable channels = store.channels;
        IntList rows = store.memories.inOrder();
        store.knowers.restart(store.targets.capacity(), channels.entryCount() + pairs.count(), rows.size);
        for (int i = 0; i < rows.size; i++) {
            int row = rows.items[i];
            for (int channel = store.memories.firstChannel(row);
                    channel != ChannelTable.NONE;
                    channel = channels.next(channel)) {
                for (int entry = channels.start(channel); entry < channels.end(channel); entry++) {
                    store.knowers.add(store.entries.target(entry), row);
                }
            }
            for (SightPair pair = pairs.first(row); pair != null; pair = pair.next()) {
                store.knowers.add(pair.target(), row);
            }
        }
    }
}
