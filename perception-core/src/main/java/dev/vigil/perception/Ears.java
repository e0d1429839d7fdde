package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import java.util.ArrayList;
import java.util.List;

/**
 * What hearing needs of every listener in every update, by place in {@link Roster#ears}. It is packed so that only the
 * channels that hear or forget something are touched.
 */
final class Ears {
    /** How many listeners {@link #fetchAhead} serves. */
    static final int BATCH = 32;

    /** Never read: it keeps the compiler from dropping the reads of {@link #fetchAhead}. */
    long fetched;

    /** One for each power of two that some listener's range lies in, so that a huge range costs the others nothing. */
    final List<NoiseGrid> grids = new ArrayList<>();

    /** Where an ear puts its expired entries until it has announced them. */
    final Entries expired = Entries.stream();

    int count;
    Ear[] channels = {};
    AiActor[] actors = {};
    NoiseGrid[] gridOf = {};
    double[] rangesSquared = {};
    double[] thresholds = {};

    /** No later than each channel's own. */
    private long[] dues = {};

    private long due;
    private final IntList expiring = new IntList();
    private int rosterVersion = -1;

    void refresh(Roster roster) {
        if (rosterVersion == roster.version) {
            return;
        }
        rosterVersion = roster.version;
        count = roster.ears.size();
        if (channels.length < count || channels.length > 8 * count) {
            channels = new Ear[2 * count];
            actors = new AiActor[2 * count];
            gridOf = new NoiseGrid[2 * count];
            rangesSquared = new double[2 * count];
            thresholds = new double[2 * count];
            dues = new long[2 * count];
        }
        for (int i = 0; i < count; i++) {
            Ear ear = (Ear) roster.ears.get(i);
            double range = ((Hearing) ear.trait).range();
            channels[i] = ear;
            actors[i] = ear.agent.actor();
            gridOf[i] = gridFor(Math.min(Cone.padded(range), Double.MAX_VALUE));
            rangesSquared[i] = Cone.inclusiveSquare(range);
            thresholds[i] = ((Hearing) ear.trait).thresholdDecibels();
            dues[i] = ear.due;
        }
        due = 0;
    }

    private NoiseGrid gridFor(double reach) {
        int at = 0;
        while (at < grids.size() && Math.getExponent(grids.get(at).reach) != Math.getExponent(reach)) {
            at++;
        }
        if (at == grids.size()) {
            grids.add(new NoiseGrid());
        }
        NoiseGrid grid = grids.get(at);
        grid.reach = Math.max(grid.reach, reach);
        return grid;
    }

    /** Touches the next few listeners' memories in tight loops, so that their cache misses overlap. */
    void fetchAhead(int[] listeners, int from, int size) {
        long sum = 0;
        int end = Math.min(size, from + BATCH);
        for (int i = from; i < end; i++) {
            sum += channels[listeners[i]].touch();
        }
        for (int i = from; i < end; i++) {
            sum += channels[listeners[i]].touchEntries();
        }
        fetched = sum;
    }

    void noteTimer(int ear) {
        dues[ear] = channels[ear].due;
        due = Math.min(due, dues[ear]);
    }

    private long earliest() {
        long earliest = Ticks.NEVER;
        for (int i = 0; i < count; i++) {
            earliest = Math.min(earliest, dues[i]);
        }
        return earliest;
    }

    void expire(long now) {
        if (due > now) {
            return;
        }
        int[] found = expiring.reserve(count + 1);
        int size = 0;
        for (int i = 0; i < count; i++) {
            found[size] = i;
            // 1 if it is due, with no branch to mispredict.
            size += (int) ((dues[i] - now - 1) >>> 63);
        }
        // While timers keep running out, looking again costs less than finding the next one.
        due = size > 0 ? now : earliest();
        for (int i = 0; i < size; i++) {
            if (i % BATCH == 0) {
                fetchAhead(found, i, size);
            }
            channels[found[i]].expire(now);
            noteTimer(found[i]);
        }
    }
}
