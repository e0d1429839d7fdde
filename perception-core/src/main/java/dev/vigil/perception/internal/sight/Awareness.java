package dev.vigil.perception.internal.sight;

import dev.vigil.perception.Loss;
import dev.vigil.perception.SensePhase;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryWriter;
import dev.vigil.perception.internal.sense.Percept;
import org.jspecify.annotations.Nullable;

/** Turns what the tests of an observer's pairs found into awareness, gains and losses. */
public final class Awareness {
    /** Lets a sum of many small steps reach its end in the update in which it should. */
    private static final double SLACK = 1e-9;

    private final MemoryStore store;
    private final MemoryWriter writer;
    private final PairTable pairs;
    private final AppearanceTable appearances;
    private final Percept scratch = new Percept();

    public Awareness(MemoryStore store, MemoryWriter writer, PairTable pairs, AppearanceTable appearances) {
        this.store = store;
        this.writer = writer;
        this.pairs = pairs;
        this.appearances = appearances;
    }

    /** @param seconds the time that this look stands for */
    void conclude(int channel, SightSettings sight, double seconds) {
        int row = store.channels.owner(channel);
        SightPair before = null;
        for (SightPair pair = pairs.first(row); pair != null; pair = pairs.after(row, before)) {
            int entry = store.channels.find(channel, pair.target);
            Loss loss = pair.loss == null && pair.line == SightPair.Line.BLOCKED ? Loss.OCCLUDED : pair.loss;
            if (entry != ChannelTable.NONE && store.entries.isHeld(entry)) {
                keep(channel, pair, entry, loss);
            } else if (loss != null) {
                fade(channel, pair, loss, sight.acuity.decaySeconds(), seconds);
            } else {
                // Whoever sight still remembers is known again at a glance.
                notice(channel, pair, entry != ChannelTable.NONE ? Double.POSITIVE_INFINITY : pair.rate, seconds);
            }
            if (pair.loss != null && pair.level == 0) {
                pairs.remove(row, before, pair);
            } else {
                before = pair;
            }
        }
    }

    private void keep(int channel, SightPair pair, int entry, @Nullable Loss loss) {
        if (loss != null) {
            Percept hiding = loss == Loss.HIDDEN ? appearances.hiding(pair.target) : null;
            if (hiding != null) {
                writer.loseAt(channel, entry, loss, hiding);
            } else {
                writer.lose(channel, entry, loss);
            }
        } else if (store.percepts.time(pair.glimpse) == store.now()) {
            store.setPercept(channel, entry, pair.glimpse, 1);
        }
    }

    private void notice(int channel, SightPair pair, double rate, double seconds) {
        boolean atOnce = rate == Double.POSITIVE_INFINITY;
        double earned = atOnce ? 0 : seconds * (pair.lastRate > 0 ? (pair.lastRate + rate) / 2 : rate);
        pair.lastRate = atOnce ? 0 : rate;
        if (pair.line == SightPair.Line.UNKNOWN) {
            pair.banked = Math.min(1, pair.banked + earned);
            return;
        }
        pair.level += pair.banked + earned;
        pair.banked = 0;
        if (atOnce || pair.level >= 1 - SLACK) {
            detect(channel, pair);
        } else if (!pair.glimpsed && pair.level > 0) {
            pair.glimpsed = true;
            announce(channel, pair, SensePhase.SUSPECTED, null);
            writer.leaveClue(store.channels.owner(channel), pair.glimpse);
        }
    }

    private void detect(int channel, SightPair pair) {
        if (pair.glimpsed && store.poses.isDead(store.targets.slot(pair.target))) {
            // A corpse will be nobody's target, so nothing else would end the suspicion.
            clear(channel, pair, Loss.IGNORED);
        }
        pair.level = 0;
        pair.lastRate = 0;
        pair.glimpsed = false;
        writer.put(channel, pair.target, true, store.now(), pair.glimpse, 1);
        writer.announceGain(channel, pair.target, glimpse(pair, 1), store.channels.settings(channel).messages);
    }

    private void fade(int channel, SightPair pair, Loss why, double decaySeconds, double seconds) {
        pair.banked = 0;
        pair.lastRate = 0;
        if (pair.glimpsed) {
            pair.glimpsed = false;
            writer.leaveClue(store.channels.owner(channel), pair.glimpse);
        }
        double left = decaySeconds == 0 || why == Loss.IGNORED ? 0 : pair.level - seconds / decaySeconds;
        if (left > SLACK) {
            pair.level = left;
        } else {
            clear(channel, pair, why);
        }
    }

    private void clear(int channel, SightPair pair, Loss why) {
        if (pair.level > 0) {
            pair.level = 0;
            announce(channel, pair, SensePhase.CLEARED, why);
        }
    }

    private void announce(int channel, SightPair pair, SensePhase phase, @Nullable Loss why) {
        writer.announce(channel, phase, pair.target, glimpse(pair, pair.level), why);
    }

    private Percept glimpse(SightPair pair, double strength) {
        return store.percepts.read(pair.glimpse, strength, scratch);
    }

    /** Clears one target of suspicion, and drops its pair. */
    public void drop(int channel, int target, Loss why) {
        int row = store.channels.owner(channel);
        for (SightPair before = null, pair = pairs.first(row); pair != null; before = pair, pair = pair.next) {
            if (pair.target == target) {
                clear(channel, pair, why);
                pairs.remove(row, before, pair);
                return;
            }
        }
    }

    public void dropAll(int channel, Loss why) {
        int row = store.channels.owner(channel);
        for (SightPair pair = pairs.first(row); pair != null; pair = pairs.first(row)) {
            drop(channel, pair.target, why);
        }
    }
}
