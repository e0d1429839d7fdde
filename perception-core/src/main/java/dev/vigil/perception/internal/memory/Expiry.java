package dev.vigil.perception.internal.memory;

import dev.vigil.agent.Ticks;
import dev.vigil.perception.internal.list.IntList;

/** Drops the entries whose timers have run out. */
public final class Expiry {

    private final MemoryStore store;
    private final ChannelTable channels;
    private final EntryPool entries;
    private final MemoryWriter writer;
    private final IntList due = new IntList();

    private final IntList expired = new IntList();

    public Expiry(MemoryStore store, MemoryWriter writer) {
        this.store = store;
        this.writer = writer;
        channels = store.channels;
        entries = store.entries;
    }

    /** For one channel, if it is due. */
    public void expire(int channel, long now) {
        if (channels.due(channel) <= now) {
            expireNow(channel, now);
        }
    }

    private void expireNow(int channel, long now) {
        long maxAge = channels.settings(channel).maxAge;
        int count = 0;
        int last = 0;
        long oldest = Ticks.NEVER;
        // By arithmetic, since whether an entry has expired is a coin toss.
        for (int entry = channels.start(channel), end = channels.end(channel); entry < end; entry++) {
            long started = entries.timerStart(entry);
            long age = now - started;
            // Both signs, since the age of an entry that is held is so far below 0 that the difference may overflow.
            int stays = (int) ((age | (age - maxAge)) >>> 63);
            long earlier = started - oldest;
            oldest += -stays & earlier & (earlier >> 63);
            last += (stays - 1) & (entry - last);
            count += 1 - stays;
        }
        channels.setDue(channel, Ticks.after(oldest, maxAge));
        if (count == 1) {
            writer.retire(channel, last, now);
        } else if (count > 1) {
            retireInOrder(channel, now - maxAge, now);
        }
        channels.trim(channel);
    }

    private void retireInOrder(int channel, long startedBy, long now) {
        int first = channels.start(channel);
        while (channels.keepsOrder(channel)
                && (first = nextExpired(channel, first, startedBy)) < channels.end(channel)) {
            writer.retire(channel, first, now);
        }
        expired.clear();
        for (int entry = first; entry < channels.end(channel); entry++) {
            if (entries.timerStart(entry) <= startedBy) {
                expired.add(entries.target(entry));
            }
        }
        expired.sort(store.targets.byId);
        for (int i = 0; i < expired.size; i++) {
            writer.retire(channel, channels.find(channel, expired.items[i]), now);
        }
    }

    private int nextExpired(int channel, int from, long startedBy) {
        int entry = from;
        for (int end = channels.end(channel); entry < end && entries.timerStart(entry) > startedBy; ) {
            entry++;
        }
        return entry;
    }

    /** Sight expires each eye's entries as it visits that eye. */
    public void expireAllButSight(long now) {
        if (channels.earliest <= now) {
            int count = expireAll(store.lists.ears, now) + expireAll(store.lists.others, now);
            // While timers keep running out, looking again costs less than finding the next one.
            channels.earliest =
                    count > 0 ? now : Math.min(earliestOf(store.lists.ears), earliestOf(store.lists.others));
        }
    }

    /** Returns how many were due. */
    private int expireAll(IntList list, long now) {
        channels.findDue(list, now, due);
        for (int i = 0; i < due.size; i++) {
            expireNow(due.items[i], now);
        }
        return due.size;
    }

    private long earliestOf(IntList list) {
        long least = Ticks.NEVER;
        for (int i = 0; i < list.size; i++) {
            least = Math.min(least, channels.due(list.items[i]));
        }
        return least;
    }
}
