package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The world's actors under small numbers, with the poses that sight read in the last three updates. They are packed so
 * that sight need not touch an actor for each pair, and so that a memory of an actor that is still in sight needs no
 * copy of its own: it is copied from here when sight is lost.
 *
 * <p>Points and facings here hold ground coordinates in {@code x} and {@code y}, and the height in {@code z}.
 */
final class Bodies {
    /** Stands for the source of a stimulus that has none. */
    static final int NOBODY = 0;

    static final int UNKNOWN = -1;

    /** The positions of one update, three numbers for each body. */
    private static final class Sample {
        double[] positions = new double[3];
        long time;
    }

    final Appearances appearances = new Appearances();

    private final Perception perception;
    private final Vec scratch = new Vec();
    private @Nullable AiActor[] actors = new AiActor[1];
    private @Nullable Silhouette[] silhouettes = new Silhouette[1];
    private long[] ids = {Long.MIN_VALUE};
    private double[] facings = new double[3];
    private Sample latest = new Sample();
    private Sample previous = new Sample();
    private Sample oldest = new Sample();
    private final IntList free = new IntList();
    private final IntList removed = new IntList();
    private int limit = 1;
    Space space = Space.XY;

    Bodies(Perception perception) {
        this.perception = perception;
    }

    /** Every body's number is below this. */
    int limit() {
        return limit;
    }

    @Nullable
    AiActor actor(int body) {
        return actors[body];
    }

    boolean isRemoved(int body) {
        AiActor actor = actors[body];
        return actor != null && actor.isRemoved();
    }

    /** Numbers the actors that were added since the last call, which are the last in the world's list. */
    void enlistNew(List<AiActor> all) {
        int first = all.size();
        while (first > 0 && perception.bodyOf(all.get(first - 1)) == UNKNOWN) {
            first--;
        }
        for (int i = first; i < all.size(); i++) {
            enlist(all.get(i));
        }
    }

    int enlist(AiActor actor) {
        int body = free.size > 0 ? free.items[--free.size] : limit++;
        if (body == actors.length) {
            actors = Arrays.copyOf(actors, 2 * body);
            silhouettes = Arrays.copyOf(silhouettes, 2 * body);
            ids = Arrays.copyOf(ids, 2 * body);
            facings = Arrays.copyOf(facings, 3 * actors.length);
            for (Sample sample : new Sample[] {latest, previous, oldest}) {
                sample.positions = Arrays.copyOf(sample.positions, facings.length);
            }
        }
        actors[body] = actor;
        ids[body] = actor.id();
        perception.setBody(actor, body);
        return body;
    }

    /** The number stays taken until {@link #freeRemoved}, since memories may still hold it. */
    void markRemoved(int body) {
        removed.add(body);
    }

    boolean hasRemoved() {
        return removed.size > 0;
    }

    void freeRemoved() {
        for (int i = 0; i < removed.size; i++) {
            int body = removed.items[i];
            perception.setBody(Objects.requireNonNull(actors[body]), UNKNOWN);
            actors[body] = null;
            silhouettes[body] = null;
            appearances.put(body, null);
            free.add(body);
        }
        removed.size = 0;
    }

    void clear() {
        Arrays.fill(actors, null);
        Arrays.fill(silhouettes, null);
        appearances.clear();
        free.size = 0;
        removed.size = 0;
        limit = 1;
    }

    /** The order of every result: by actor id, with {@link #NOBODY} first. */
    boolean precedes(int body, int other) {
        return ids[body] < ids[other] || (ids[body] == ids[other] && body < other);
    }

    /** How many of some sorted entries precede a body. */
    int countPreceding(Entries entries, int from, int to, int body) {
        long id = ids[body];
        int count = 0;
        for (int i = from; i < to; i++) {
            int other = entries.key(i) >> 1;
            long otherId = ids[other];
            if (otherId == id) {
                return other < body ? count + 1 + countPreceding(entries, i + 1, to, body) : count;
            }
            // otherId < id, by the sign of their halved difference, which cannot overflow.
            count += (int) (((otherId >> 1) - (id >> 1) - (~otherId & id & 1)) >>> 63);
        }
        return count;
    }

    @Nullable
    Silhouette silhouette(int body) {
        return silhouettes[body];
    }

    void setSilhouette(int body, @Nullable Silhouette silhouette) {
        silhouettes[body] = silhouette;
    }

    /** Makes room for the poses of a new update. */
    void beginSample(long now) {
        Sample reused = oldest;
        oldest = previous;
        previous = latest;
        latest = reused;
        latest.time = now;
    }

    void sample(int body, AiActor actor) {
        write(latest.positions, body, actor.position(scratch));
        write(facings, body, actor.facing(scratch));
    }

    private void write(double[] to, int body, Vec value) {
        to[3 * body] = space.u(value);
        to[3 * body + 1] = space.v(value);
        to[3 * body + 2] = space.height(value);
    }

    Vec position(int body, Vec out) {
        return read(latest.positions, body, out);
    }

    Vec facing(int body, Vec out) {
        return read(facings, body, out);
    }

    private static Vec read(double[] from, int body, Vec out) {
        return out.set(from[3 * body], from[3 * body + 1], from[3 * body + 2]);
    }

    private Vec inWorldAxes(Sample sample, int body, Vec out) {
        double[] from = sample.positions;
        return space.point(from[3 * body], from[3 * body + 1], from[3 * body + 2], out);
    }

    /**
     * What an observer saw of a body.
     *
     * @param updatesAgo 0 or 1
     * @param seenSince when it came into that observer's sight; earlier poses must not show in the velocity
     */
    void sighting(int body, int updatesAgo, long seenSince, Stimulus out) {
        Sample sample = updatesAgo == 0 ? latest : previous;
        inWorldAxes(sample, body, out.position);
        out.time = sample.time;
        out.strength = 1;
        out.tag = null;
        if (seenSince < out.time) {
            Sample earlier = updatesAgo == 0 ? previous : oldest;
            out.deriveVelocity(inWorldAxes(earlier, body, scratch), earlier.time);
        } else {
            out.velocity.set(0, 0, 0);
        }
    }

    /** Where the body was in the update before the latest, in the world's axes. */
    Vec earlierPosition(int body, Vec out) {
        return inWorldAxes(previous, body, out);
    }

    long earlierTime() {
        return previous.time;
    }

    /** Puts back one sample of a snapshot. */
    void restore(int body, int updatesAgo, Vec position, long time) {
        Sample sample = updatesAgo == 0 ? latest : previous;
        write(sample.positions, body, position);
        sample.time = time;
    }
}
