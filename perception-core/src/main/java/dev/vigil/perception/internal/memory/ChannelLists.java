package dev.vigil.perception.internal.memory;

import dev.vigil.perception.Hearing;
import dev.vigil.perception.Sight;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.sense.SenseSettings;

/** The channels of each kind, in the order of their agents. */
public final class ChannelLists {
    public final IntList eyes = new IntList();
    public final IntList ears = new IntList();

    /** Those of every other sense. */
    public final IntList others = new IntList();

    /** The others that are continuous. */
    public final IntList continuous = new IntList();

    private final MemoryTable memories;
    private final ChannelTable channels;
    private int version;

    ChannelLists(MemoryTable memories, ChannelTable channels) {
        this.memories = memories;
        this.channels = channels;
    }

    /**
     * The lists change only here, so that the game's code cannot change them under a sense that is running. Returns
     * whether they, or the settings in them, may have changed.
     */
    public boolean refresh() {
        if (version == memories.version()) {
            return false;
        }
        version = memories.version();
        memories.closeGaps();
        eyes.clear();
        ears.clear();
        others.clear();
        continuous.clear();
        IntList rows = memories.inOrder();
        for (int i = 0; i < rows.size; i++) {
            for (int channel = memories.firstChannel(rows.items[i]);
                    channel != ChannelTable.NONE;
                    channel = channels.next(channel)) {
                add(channel, channels.settings(channel));
            }
        }
        return true;
    }

    private void add(int channel, SenseSettings settings) {
        if (settings.trait instanceof Sight) {
            eyes.add(channel);
        } else if (settings.trait instanceof Hearing) {
            ears.add(channel);
        } else {
            others.add(channel);
            if (settings.sense.isContinuous()) {
                continuous.add(channel);
            }
        }
    }
}
