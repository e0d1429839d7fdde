package dev.vigil.perception;

import java.util.ArrayList;
import java.util.List;

/** A world's memories in the order in which their agents first got a sense, and their channels by kind. */
final class Roster {
    final List<Memory> memories = new ArrayList<>();
    final List<Channel> eyes = new ArrayList<>();
    final List<Channel> ears = new ArrayList<>();
    final List<Channel> others = new ArrayList<>();

    /** Those of the others that have a range. */
    final List<Channel> ranged = new ArrayList<>();

    /** Rises whenever the lists or the settings in them may have changed. */
    int version;

    private final Perception perception;
    private boolean stale;

    Roster(Perception perception) {
        this.perception = perception;
    }

    void add(Memory memory) {
        if (!memory.listed) {
            memory.listed = true;
            memories.add(memory);
        }
        for (Channel channel : memory.channels) {
            channel.alone = memory.channels.length == 1 && memory.watches == null;
        }
        stale = true;
    }

    void invalidate() {
        stale = true;
    }

    /** The lists change only here, so that the game's code cannot change them under a sense that is running. */
    void refresh() {
        if (!stale) {
            return;
        }
        stale = false;
        version++;
        eyes.clear();
        ears.clear();
        others.clear();
        ranged.clear();
        int kept = 0;
        for (int i = 0; i < memories.size(); i++) {
            Memory memory = memories.get(i);
            if (memory.listed) {
                memories.set(kept++, memory);
                for (Channel channel : memory.channels) {
                    channel.on = channel.enabled && !memory.agent.actor().isDead();
                    channel.self = perception.bodyOf(memory.agent.actor());
                    (channel.trait instanceof Sight ? eyes : channel.trait instanceof Hearing ? ears : others)
                            .add(channel);
                    if (channel.trait instanceof CustomSense custom && custom.range() > 0) {
                        ranged.add(channel);
                    }
                }
            }
        }
        while (memories.size() > kept) {
            memories.remove(memories.size() - 1);
        }
    }

    void clear() {
        memories.forEach(Memory::discard);
        memories.clear();
        stale = true;
    }
}
