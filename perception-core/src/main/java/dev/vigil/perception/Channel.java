package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * One sense of one agent: its settings, and an entry for each actor that it perceives or remembers, in order of id. An
 * entry is named by its place in {@link Entries}, which holds until the next entry is added or dropped.
 */
sealed class Channel permits Ear {
    /** Up to so many entries, counting is quicker than halving, whose branches are coin tosses. */
    private static final int FEW = 12;

    final Memory memory;
    final Agent<?> agent;
    final Sense sense;
    SenseTrait<?> trait;
    /** The game has not switched it off. */
    boolean enabled = true;
    /** It is enabled, and its agent is alive. */
    boolean on = true;

    /** The agent has no other sense and no watch, so that a change need not touch its memory. */
    boolean alone;

    /** The body of the agent's actor, which {@link Roster} keeps current. */
    int self;

    /** For sight, its place in the {@link LookSchedule}. */
    int place;
    /** For sight, its bit among the {@link Interests}; 0 if it may detect anyone. */
    byte interest;

    /** The memory has kept a position that it worked out from this channel. */
    boolean quoted;

    /** Set for sight that is not plain and at the full rate. Its entries then hold copies even of actors in sight. */
    @Nullable
    Gaze gaze;

    Entries entries;
    int start;
    int size;

    /** No timer runs out before this time. */
    long due = Ticks.NEVER;

    final Perception perception;
    private int capacity;

    Channel(Memory memory, SenseTrait<?> trait) {
        this.memory = memory;
        this.agent = memory.agent;
        this.perception = memory.perception;
        this.entries = perception.entries;
        this.sense = trait.sense;
        this.trait = trait;
    }

    int end() {
        return start + size;
    }

    int body(int entry) {
        return entries.key(entry) >> 1;
    }

    @Nullable
    AiActor actor(int entry) {
        return perception.bodies.actor(body(entry));
    }

    /** Whether a continuous sense is perceiving it, so that its timer does not run. */
    boolean isHeld(int entry) {
        return (entries.key(entry) & 1) != 0;
    }

    boolean isHolding(int body) {
        int entry = find(body);
        return entry >= 0 && isHeld(entry);
    }

    long since(int entry) {
        return entries.time(entry);
    }

    boolean isSensed(int entry, long now) {
        return sense.isContinuous() ? isHeld(entry) : since(entry) == now;
    }

    long age(int entry, long now) {
        return isHeld(entry) ? 0 : now - since(entry);
    }

    boolean detects(AiActor target) {
        return Attitudes.admit(trait.basics.attitudes(), agent.actor(), target);
    }

    /** As {@link Perception#admit}, for a caller that has the agent's actor and the source's body at hand. */
    int admit(AiActor own, AiActor source, int body) {
        if (source == own || !Attitudes.admit(trait.basics.attitudes(), own, source)) {
            return Bodies.UNKNOWN;
        }
        return source.isRemoved() ? Bodies.NOBODY : body;
    }

    /** The body's entry; or, if it has none, the complement of where it would go. */
    int find(int body) {
        Bodies bodies = perception.bodies;
        int low = start;
        int high = end();
        while (high - low > FEW) {
            int middle = (low + high) >>> 1;
            if (bodies.precedes(body(middle), body)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low += bodies.countPreceding(entries, low, high, body);
        return low < end() && body(low) == body ? low : ~low;
    }

    Stimulus read(int entry, Stimulus out) {
        return read(entry, 0, out);
    }

    private Stimulus read(int entry, int updatesAgo, Stimulus out) {
        int place = entries.stimulus(entry);
        if (place == Stimuli.NONE) {
            perception.bodies.sighting(body(entry), updatesAgo, since(entry), out);
        } else {
            perception.stimuli.read(place, out);
        }
        return out;
    }

    /** An actor has come into sight. */
    void see(int body, long now) {
        int entry = put(body, true, now, null);
        announceGain(entry, read(entry, perception.scratch), null);
    }

    /** An actor has come into the sight of a {@link Gaze}. */
    void see(int body, Stimulus glimpse, long now) {
        announceGain(put(body, true, now, glimpse), glimpse, null);
    }

    /** Gives each actor in sight a copy of the previous update's sighting, for a new {@link Gaze}. */
    void copySightings() {
        if (entries != perception.entries) {
            // It may not be visited in every update from now on, so it cannot stay in a stream.
            relocateWithRoom();
        }
        for (int entry = start; entry < end(); entry++) {
            store(entry, read(entry, 1, perception.scratch));
        }
    }

    /** Undoes {@link #copySightings}, when every actor in sight has just been seen. */
    void followSightings(long now) {
        for (int entry = start; entry < end(); entry++) {
            if (isHeld(entry)) {
                store(entry, null);
                entries.setTime(entry, now);
            }
        }
    }

    /** Whether the entry has no stimulus of its own, and is read from {@link Bodies}. */
    boolean follows(int entry) {
        return entries.stimulus(entry) == Stimuli.NONE;
    }

    /** A sense other than sight and hearing has a stimulus. */
    void perceive(int body, Stimulus stimulus) {
        int entry = find(body);
        if (entry >= 0 && isHeld(entry)) {
            Stimulus last = read(entry, perception.scratch);
            if (last.time < stimulus.time) {
                stimulus.deriveVelocity(last.position, last.time);
            } else {
                stimulus.velocity.set(last.velocity);
            }
            store(entry, stimulus);
        } else {
            announceGain(put(entry, body, sense.isContinuous(), stimulus.time, stimulus), stimulus, null);
        }
    }

    final void announceGain(int entry, Stimulus stimulus, @Nullable Noise noise) {
        AiActor target = actor(entry);
        perception.announcer.gained(this, target, stimulus, noise);
        for (Watch watch = alone ? null : memory.watches; watch != null; watch = watch.next) {
            watch.gained(sense, target);
        }
    }

    /** Sets a body's entry, and tells nobody. */
    int put(int body, boolean held, long time, @Nullable Stimulus stimulus) {
        return put(find(body), body, held, time, stimulus);
    }

    private int put(int found, int body, boolean held, long time, @Nullable Stimulus stimulus) {
        int entry = found < 0 ? insert(~found - start) : found;
        entries.setKey(entry, body << 1 | (held ? 1 : 0));
        entries.setTime(entry, time);
        store(entry, stimulus);
        if (!held) {
            noteTimer(time);
        }
        return entry;
    }

    void store(int entry, @Nullable Stimulus stimulus) {
        unquote();
        if (stimulus == null) {
            perception.stimuli.free(entries.stimulus(entry));
            entries.setStimulus(entry, Stimuli.NONE);
            return;
        }
        if (entries.stimulus(entry) == Stimuli.NONE) {
            entries.setStimulus(entry, perception.stimuli.allocate());
        }
        perception.stimuli.write(entries.stimulus(entry), stimulus);
    }

    /** Gives back what an entry holds, as it is dropped. */
    void release(int entry) {
        store(entry, null);
    }

    /** Called for every change of a stimulus. */
    final void unquote() {
        if (quoted) {
            quoted = false;
            memory.located = null;
        }
    }

    final void noteTimer(long started) {
        due = Math.min(due, Ticks.after(started, trait.basics.maxAge()));
    }

    /**
     * Starts the timer of an entry that is held.
     *
     * @param updatesAgo 1 if sight has read poses since it last saw the actor, or else 0
     */
    void lose(int entry, Loss why, int updatesAgo, long now) {
        Stimulus last = read(entry, updatesAgo, perception.scratch);
        if (why == Loss.HIDDEN) {
            perception.showHiding(body(entry), last);
        }
        store(entry, last);
        entries.setKey(entry, entries.key(entry) & ~1);
        entries.setTime(entry, now);
        noteTimer(now);
        perception.announcer.ended(this, SensePhase.LOST, actor(entry), last, why, 0);
    }

    void loseAll(Loss why, int updatesAgo, long now) {
        for (int entry = start; entry < end(); entry++) {
            if (isHeld(entry)) {
                lose(entry, why, updatesAgo, now);
            }
        }
    }

    /** Drops the entries whose timers have run out. */
    void expire(long now) {
        long maxAge = trait.basics.maxAge();
        long oldest = Ticks.NEVER;
        int kept = start;
        Entries own = entries;
        for (int entry = start, end = end(); entry < end; entry++) {
            // For an entry that is held this is NEVER, with no branch to mispredict.
            long started = own.time(entry) | (long) -(own.key(entry) & 1) >>> 1;
            if (now - started >= maxAge) {
                retire(entry, null, now - started);
            } else {
                oldest = Math.min(oldest, started);
                own.copy(entry, own, kept++);
            }
        }
        due = Ticks.after(oldest, maxAge);
        shrinkTo(kept - start);
    }

    /** Drops an entry before its time. */
    void erase(int entry, Loss why, long now) {
        if (isHeld(entry)) {
            lose(entry, why, 0, now);
        }
        retire(entry, why, 0);
        entries.copy(entry + 1, entries, entry, end() - entry - 1);
        shrinkTo(size - 1);
    }

    private void retire(int entry, @Nullable Loss why, long age) {
        Stimulus last = read(entry, perception.scratch);
        release(entry);
        announceDrop(body(entry), last, why, age);
    }

    final void announceDrop(int body, Stimulus last, @Nullable Loss why, long age) {
        AiActor target = perception.bodies.actor(body);
        boolean forgotten = target != null && (alone || !memory.isKnownBesides(this, body));
        if (why == null) {
            perception.announcer.expired(this, target, last, age, forgotten);
        } else if (forgotten) {
            perception.announcer.ended(this, SensePhase.FORGOTTEN, target, last, why, age);
        }
        for (Watch watch = alone ? null : memory.watches; watch != null; watch = watch.next) {
            watch.dropped(sense, target, last, why == null ? sense.expiredReason : Announcer.forgottenReason(why));
        }
    }

    /** Gives back its room, and tells nobody. */
    void discard() {
        for (int entry = start; entry < end(); entry++) {
            release(entry);
        }
        if (gaze != null) {
            gaze.discard();
        }
        entries.free(start, capacity);
        size = 0;
        capacity = 0;
    }

    final int insert(int index) {
        if (size == capacity && entries.extend(end())) {
            capacity++;
        } else if (size == capacity) {
            relocateWithRoom();
        }
        int entry = start + index;
        entries.openGap(entry, start + size++);
        entries.setStimulus(entry, Stimuli.NONE);
        return entry;
    }

    final void shrinkTo(int newSize) {
        size = newSize;
        if (capacity > Entries.SMALLEST_BLOCK && size < capacity / 8) {
            relocate(Math.max(Entries.SMALLEST_BLOCK, 4 * Integer.highestOneBit(size)));
        }
    }

    /** Moves into the world's new pools. */
    void rehouse(Stimuli old) {
        relocateWithRoom();
        for (int entry = start; entry < end(); entry++) {
            if (!follows(entry)) {
                old.read(entries.stimulus(entry), perception.scratch);
                entries.setStimulus(entry, Stimuli.NONE);
                store(entry, perception.scratch);
            }
        }
    }

    final void relocateWithRoom() {
        relocate(Math.max(Entries.SMALLEST_BLOCK, 2 * Integer.highestOneBit(size)));
    }

    private void relocate(int newCapacity) {
        Entries pool = perception.entries;
        int newStart = pool.allocate(newCapacity);
        entries.copy(start, pool, newStart, size);
        settle(pool, newStart, newCapacity);
    }

    /** Leaves its block for one that the entries have been copied to. */
    void settle(Entries home, int newStart, int newCapacity) {
        entries.free(start, capacity);
        entries = home;
        start = newStart;
        capacity = newCapacity;
    }
}
