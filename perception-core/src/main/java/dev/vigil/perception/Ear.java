package dev.vigil.perception;

import dev.vigil.agent.Ticks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The channel of hearing. An entry names one of the {@link Sounds} where other senses name a stimulus, and since the sound
 * knows its time, the entry keeps in that word the level that arrived.
 */
final class Ear extends Channel {
    private final Sounds sounds;
    private int lastSound = Sounds.NONE;
    private double lastLevel;

    Ear(Memory memory, Hearing hearing) {
        super(memory, hearing);
        sounds = memory.perception.hearing.sounds;
    }

    /** Reads a little of its fields, from the first to the last. The result means nothing. */
    long touch() {
        return start + (on ? 1L : 0L) + lastSound;
    }

    /** The same for its entries. */
    long touchEntries() {
        return size == 0 ? 0 : entries.key(start) + entries.time(end() - 1);
    }

    void hear(int body, int sound, double level, Noise noise) {
        setLast(sound, level);
        announceGain(remember(body, sound, level), sounds.read(sound, level, perception.scratch), noise);
    }

    private int remember(int body, int sound, double level) {
        unquote();
        sounds.hold(sound);
        int entry = find(body);
        if (entry < 0) {
            entry = insert(~entry - start);
        } else {
            sounds.release(entries.stimulus(entry));
        }
        entries.set(entry, body << 1, sound);
        entries.setTime(entry, Double.doubleToRawLongBits(level));
        noteTimer(sounds.time(sound));
        return entry;
    }

    @Override
    int put(int body, boolean held, long time, @Nullable Stimulus stimulus) {
        int sound = sounds.add(Objects.requireNonNull(stimulus).position, time, stimulus.tag);
        int entry = remember(body, sound, stimulus.strength);
        sounds.release(sound);
        return entry;
    }

    /** Which entry is due is a coin toss, so arithmetic parts those that stay from those that go. */
    @Override
    void expire(long now) {
        long maxAge = trait.basics.maxAge();
        Entries own = entries;
        Entries expired = perception.hearing.ears.expired;
        expired.reserve(size + 1);
        long oldest = Ticks.NEVER;
        int kept = start;
        int dropped = 0;
        for (int entry = start, end = end(); entry < end; entry++) {
            long started = sounds.time(own.stimulus(entry));
            int stays = (int) ((now - started - maxAge) >>> 63);
            long earlier = started - oldest;
            oldest += stays * (earlier & (earlier >> 63));
            own.copy(entry, expired, dropped);
            own.copy(entry, own, kept);
            kept += stays;
            dropped += 1 - stays;
        }
        due = Ticks.after(oldest, maxAge);
        shrinkTo(kept - start);
        for (int i = 0; i < dropped; i++) {
            Stimulus last = read(expired, i, perception.scratch);
            release(expired, i);
            announceDrop(expired.key(i) >> 1, last, null, now - last.time);
        }
    }

    @Override
    long since(int entry) {
        return sounds.time(entries.stimulus(entry));
    }

    @Override
    Stimulus read(int entry, Stimulus out) {
        return read(entries, entry, out);
    }

    private Stimulus read(Entries from, int entry, Stimulus out) {
        return sounds.read(from.stimulus(entry), Double.longBitsToDouble(from.time(entry)), out);
    }

    @Override
    void release(int entry) {
        release(entries, entry);
    }

    private void release(Entries from, int entry) {
        unquote();
        sounds.release(from.stimulus(entry));
    }

    @Override
    void discard() {
        super.discard();
        setLast(Sounds.NONE, 0);
    }

    @Override
    void rehouse(Stimuli old) {
        relocateWithRoom();
    }

    void setLast(Stimulus noise) {
        int sound = sounds.add(noise.position, noise.time, noise.tag);
        setLast(sound, noise.strength);
        sounds.release(sound);
    }

    private void setLast(int sound, double level) {
        sounds.hold(sound);
        sounds.release(lastSound);
        lastSound = sound;
        lastLevel = level;
    }

    /** Its time is 0 until something has been heard. */
    Stimulus last(Stimulus out) {
        return sounds.read(lastSound, lastLevel, out);
    }
}
