package dev.vigil.perception.internal.memory;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.perception.Loss;
import dev.vigil.perception.Sense;
import dev.vigil.perception.SensePhase;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.SenseEventQueue;
import dev.vigil.perception.internal.sense.SenseMessages;
import dev.vigil.perception.internal.sense.SenseSettings;
import org.jspecify.annotations.Nullable;

/** Changes memories, and queues the events that tell of it. A percept that is passed as a number is held as needed. */
public final class MemoryWriter {
    private static final int NONE = ChannelTable.NONE;

    private final MemoryStore store;
    private final ChannelTable channels;
    private final EntryPool entries;

    private final MemoryReader reader;
    private final SenseEventQueue events;
    private final MemoryWatcher watcher;
    private final Percept scratch = new Percept();

    public MemoryWriter(MemoryStore store, MemoryReader reader, SenseEventQueue events, MemoryWatcher watcher) {
        this.store = store;
        this.reader = reader;
        this.events = events;
        this.watcher = watcher;
        channels = store.channels;
        entries = store.entries;
    }

    /** Gives a row a sense, or new settings for one that it has, and returns the channel. */
    public int tune(int row, SenseSettings settings) {
        int channel = store.memories.tune(row, settings);
        channels.setDue(channel, 0);
        channels.earliest = 0;
        return channel;
    }

    /** Sets a target's entry, and tells nobody. Returns the entry. */
    public int put(int channel, int target, boolean held, long since, int percept, double strength) {
        int entry = channels.find(channel, target);
        if (entry == NONE) {
            entry = channels.insert(channel, target);
            store.knowers.add(target, channels.owner(channel));
        }
        entries.set(entry, target, held, since);
        store.setPercept(channel, entry, percept, strength);
        if (!held) {
            startTimer(channel, since);
        }
        return entry;
    }

    private void startTimer(int channel, long since) {
        channels.noteTimer(channel, Ticks.after(since, channels.settings(channel).maxAge));
    }

    /** Tells of a target that has just been {@linkplain #put put}. */
    public void announceGain(int channel, int target, Percept percept, SenseMessages messages) {
        int row = channels.owner(channel);
        AiActor actor = store.targets.actor(target);
        events.add(store.memories.agent(row), messages, SensePhase.GAINED, actor, percept, null);
        watcher.gained(row, messages.sense, actor);
    }

    /** Tells of any other change. */
    public void announce(int channel, SensePhase phase, int target, Percept percept, @Nullable Loss why) {
        SenseMessages messages = channels.settings(channel).messages;
        events.add(store.agentOf(channel), messages, phase, store.targets.actor(target), percept, why);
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
            replace(channel, entry, stimulus);
            return;
        }
        SenseSettings settings = channels.settings(channel);
        int percept = store.percepts.add(stimulus);
        put(channel, target, settings.sense.isContinuous(), stimulus.time, percept, stimulus.strength);
        announceGain(channel, target, stimulus, settings.messages);
        store.percepts.release(percept);
    }

    /** Gives an entry a percept of its own, in place of the one that it has. */
    public void replace(int channel, int entry, Percept stimulus) {
        int percept = store.percepts.add(stimulus);
        store.setPercept(channel, entry, percept, stimulus.strength);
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
            loseAt(channel, entry, why, reader.read(entry, scratch));
        } else {
            release(channel, entry, why, reader.read(entry, scratch));
        }
    }

    /** The same, with what is to be remembered of it. */
    public void loseAt(int channel, int entry, Loss why, Percept last) {
        replace(channel, entry, last);
        release(channel, entry, why, last);
    }

    private void release(int channel, int entry, Loss why, Percept last) {
        int target = entries.target(entry);
        entries.set(entry, target, false, store.now());
        store.memories.noteChange(channels.owner(channel));
        startTimer(channel, store.now());
        announce(channel, SensePhase.LOST, target, last, why);
    }

    public void loseAll(int channel, Loss why) {
        channels.sort(channel);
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
        if (isLastToKnow(channel, target)) {
            announce(channel, SensePhase.FORGOTTEN, target, reader.read(entry, scratch), why);
        }
        drop(channel, entry, SenseMessages.forgottenReason(why));
        channels.trim(channel);
    }

    /** Drops an entry whose timer has run out. */
    void retire(int channel, int entry, long now) {
        int target = entries.target(entry);
        announce(
                channel,
                SensePhase.EXPIRED,
                target,
                store.percepts.readForEvent(entries.percept(entry), entries.strength(entry), scratch),
                null);
        events.describeExpiry(now - entries.since(entry), isLastToKnow(channel, target));
        drop(channel, entry, channels.settings(channel).messages.expiredReason);
    }

    private void drop(int channel, int entry, String why) {
        Sense sense = channels.settings(channel).sense;
        watcher.dropped(channels.owner(channel), sense, store.actorOf(entry), entries.percept(entry), why);
        store.percepts.release(entries.percept(entry));
        channels.delete(channel, entry);
        store.memories.noteChange(channels.owner(channel));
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
