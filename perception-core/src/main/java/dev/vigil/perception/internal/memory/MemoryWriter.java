package dev.vigil.perception.internal.memory;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.perception.Loss;
import dev.vigil.perception.Sense;
import dev.vigil.perception.SensePhase;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.SenseEventQueue;
import dev.vigil.perception.internal.sense.SenseMessages;
import dev.vigil.perception.internal.sense.SenseSettings;
import org.jspecify.annotations.Nullable;

/** Changes memories, and queues the events that tell of it. A percept is passed as its number, and is held as needed. */
public final class MemoryWriter {
    private static final int NONE = ChannelTable.NONE;

    private final MemoryStore store;
    private final ChannelTable channels;
    private final EntryPool entries;
    private final RecordTable records;
    private final MemoryReader reader;
    private final SenseEventQueue events;
    private final MemoryWatcher watcher;
    private final Percept scratch = new Percept();
    private final IntList found = new IntList();

    /** No timer that {@link #expireDue} looks after runs out before this time. */
    private long earliest;

    public MemoryWriter(MemoryStore store, MemoryReader reader, SenseEventQueue events, MemoryWatcher watcher) {
        this.store = store;
        this.reader = reader;
        this.events = events;
        this.watcher = watcher;
        channels = store.channels;
        entries = store.entries;
        records = store.records;
    }

    /** Gives a row a sense, or new settings for one that it has, and returns the channel. */
    public int tune(int row, SenseSettings settings) {
        int channel = store.memories.tune(row, settings);
        channels.setDue(channel, 0);
        earliest = 0;
        return channel;
    }

    /** Sets a target's entry, and tells nobody. Returns the entry. */
    public int put(int channel, int target, boolean held, long since, int percept, double strength) {
        int entry = channels.placeOf(channel, target);
        int record;
        if (entry < channels.end(channel) && entries.target(entry) == target) {
            record = entries.record(entry);
        } else {
            entry = channels.insert(channel, entry);
            record = records.add(channel, target);
        }
        entries.set(entry, target, record, held, since);
        records.store(record, percept, strength);
        if (!held) {
            startTimer(channel, since);
        }
        return entry;
    }

    private void startTimer(int channel, long since) {
        long due = Math.min(channels.due(channel), Ticks.after(since, channels.settings(channel).maxAge));
        channels.setDue(channel, due);
        earliest = Math.min(earliest, due);
    }

    /** Tells of a target that has just been {@linkplain #put put}. */
    public void announceGain(int channel, int target, int percept, double strength, SenseMessages messages) {
        int row = channels.owner(channel);
        AiActor actor = store.targets.actor(target);
        events.add(store.memories.agent(row), messages, SensePhase.GAINED, actor, percept, strength, null);
        watcher.gained(row, messages.sense, actor);
    }

    /** Tells of any other change. */
    public void announce(int channel, SensePhase phase, int target, int percept, double strength, @Nullable Loss why) {
        SenseMessages messages = channels.settings(channel).messages;
        events.add(store.agentOf(channel), messages, phase, store.targets.actor(target), percept, strength, why);
    }

    /** A sense other than sight and hearing has a stimulus, whose velocity this may fill in. */
    public void perceive(int channel, int target, Percept stimulus) {
        int entry = channels.find(channel, target);
        boolean wasHeld = entry != NONE && entries.isHeld(entry);
        if (wasHeld) {
            Percept last = reader.read(entry, scratch);
            if (last.time < stimulus.time) {
                stimulus.deriveVelocity(last.position, last.time);
            } else {
                stimulus.velocity.set(last.velocity);
            }
            replace(entry, stimulus);
            return;
        }
        SenseSettings settings = channels.settings(channel);
        int percept = store.percepts.add(stimulus);
        put(channel, target, settings.sense.isContinuous(), stimulus.time, percept, stimulus.strength);
        announceGain(channel, target, percept, stimulus.strength, settings.messages);
        store.percepts.release(percept);
    }

    /** Gives an entry a percept of its own, in place of the one that it has. */
    public void replace(int entry, Percept stimulus) {
        int percept = store.percepts.add(stimulus);
        records.store(entries.record(entry), percept, stimulus.strength);
        store.percepts.release(percept);
    }

    /** Makes a glimpse's place the row's clue. */
    public void leaveClue(int row, int glimpse) {
        int clue = store.percepts.add(
                scratch.set(store.percepts.position(glimpse, scratch.position), store.now(), 0, null));
        store.clues.setGlimpse(row, clue);
        store.percepts.release(clue);
        watcher.glimpsed(row);
    }

    /** Starts the timer of an entry that is held. */
    public void lose(int channel, int entry, Loss why) {
        if (reader.follows(entry)) {
            replace(entry, reader.read(entry, scratch));
        }
        int target = entries.target(entry);
        int record = entries.record(entry);
        entries.set(entry, target, record, false, store.now());
        startTimer(channel, store.now());
        announce(channel, SensePhase.LOST, target, records.percept(record), records.strength(record), why);
    }

    public void loseAll(int channel, Loss why) {
        for (int entry = channels.start(channel); entry < channels.end(channel); entry++) {
            if (entries.isHeld(entry)) {
                lose(channel, entry, why);
            }
        }
    }

    /** Drops an entry before its time. */
    public void erase(int channel, int entry, Loss why) {
        if (entries.isHeld(entry)) {
            lose(channel, entry, why);
        }
        int target = entries.target(entry);
        int record = entries.record(entry);
        if (isLastToKnow(channel, target)) {
            announce(channel, SensePhase.FORGOTTEN, target, records.percept(record), records.strength(record), why);
        }
        drop(channel, target, record, SenseMessages.forgottenReason(why));
        channels.delete(channel, entry);
    }

    /** Drops what has expired in the senses other than sight, which looks after its own. */
    public void expireDue(long now) {
        if (earliest <= now) {
            boolean any = expireDue(store.lists.ears, now) | expireDue(store.lists.others, now);
            // While timers keep running out, looking again costs less than finding the next one.
            earliest = any ? now : Math.min(earliestOf(store.lists.ears), earliestOf(store.lists.others));
        }
    }

    private boolean expireDue(IntList list, long now) {
        int[] due = found.reserve(list.size + 1);
        int count = 0;
        for (int i = 0; i < list.size; i++) {
            due[count] = list.items[i];
            // 1 if it is due. A branch here would be a coin toss.
            count += (int) ((channels.due(list.items[i]) - now - 1) >>> 63);
        }
        for (int i = 0; i < count; i++) {
            expire(due[i], now);
        }
        return count > 0;
    }

    private long earliestOf(IntList list) {
        long least = Ticks.NEVER;
        for (int i = 0; i < list.size; i++) {
            least = Math.min(least, channels.due(list.items[i]));
        }
        return least;
    }

    /** Drops the entries of one channel whose timers have run out. */
    public void expire(int channel, long now) {
        SenseSettings settings = channels.settings(channel);
        long oldest = Ticks.NEVER;
        int start = channels.start(channel);
        int kept = start;
        for (int entry = start, end = channels.end(channel); entry < end; entry++) {
            long started = entries.timerStart(entry);
            if (now - started >= settings.maxAge) {
                retire(channel, entries.target(entry), entries.record(entry), now - started);
            } else {
                oldest = Math.min(oldest, started);
                entries.copy(entry, kept++);
            }
        }
        channels.setDue(channel, Ticks.after(oldest, settings.maxAge));
        channels.truncate(channel, kept - start);
    }

    private void retire(int channel, int target, int record, long age) {
        announce(channel, SensePhase.EXPIRED, target, records.percept(record), records.strength(record), null);
        events.describeExpiry(age, isLastToKnow(channel, target));
        drop(channel, target, record, channels.settings(channel).messages.expiredReason);
    }

    private void drop(int channel, int target, int record, String why) {
        Sense sense = channels.settings(channel).sense;
        AiActor actor = store.targets.actor(target);
        watcher.dropped(channels.owner(channel), sense, actor, records.percept(record), records.strength(record), why);
        records.remove(record, target);
    }

    private boolean isLastToKnow(int channel, int target) {
        for (int other = store.memories.firstChannel(channels.owner(channel));
                other != NONE;
                other = channels.next(other)) {
            if (other != channel && channels.find(other, target) != NONE) {
                return false;
            }
        }
        return target != TargetTable.NOBODY;
    }
}
