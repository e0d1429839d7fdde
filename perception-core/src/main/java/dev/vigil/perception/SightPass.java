package dev.vigil.perception;

import dev.vigil.agent.Occlusion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs sight for one update: compares what each observer could see with what it saw, and touches only the differences. */
final class SightPass {
    private static final int BATCH = 64;

    /** Never read: it keeps the compiler from dropping the reads of {@link #fetchAhead}. */
    long fetched;

    final GazePass gazes;
    final Scene scene;

    private final Perception perception;
    private final Bodies bodies;
    private final Eye eye;
    private final LookSchedule schedule;
    private final IntList.Order byId;

    /** The bodies that the search found; then those of them that were not in sight before. */
    private final IntList candidates = new IntList();

    /** The entries that were in sight, and may not be any more. */
    private final IntList doubtful = new IntList();

    /** 1 for each candidate while one observer is being dealt with, and otherwise 0. */
    private byte[] marks = new byte[0];

    private int rosterVersion = -1;
    // Each update copies the entries of every observer with no gaze from one of these to the other.
    private Entries stream = Entries.stream();
    private Entries spare = Entries.stream();

    SightPass(Perception perception, Occlusion occlusion) {
        this.perception = perception;
        bodies = perception.bodies;
        scene = new Scene(bodies);
        eye = new Eye(bodies, occlusion);
        byId = bodies::precedes;
        schedule = new LookSchedule(perception);
        gazes = new GazePass(perception, scene, eye);
    }

    void run(Roster roster, double dt, long now) {
        eye.rays = 0;
        List<Channel> eyes = roster.eyes;
        if (eyes.isEmpty()) {
            return;
        }
        scene.capture(roster, now);
        if (rosterVersion != roster.version) {
            rosterVersion = roster.version;
            gazes.enlist(eyes);
        }
        schedule.findDue(roster, scene, now);
        IntList due = schedule.due;
        gazes.survey(eyes, due, dt, now);
        if (marks.length < bodies.limit()) {
            marks = new byte[2 * bodies.limit()];
        }
        Entries filled = stream;
        stream = spare;
        spare = filled;
        stream.clear();
        for (int i = 0; i < due.size; i++) {
            if (i % BATCH == 0) {
                fetchAhead(eyes, i, Math.min(i + BATCH, due.size));
            }
            Channel channel = eyes.get(due.items[i]);
            Gaze gaze = channel.gaze;
            if (gaze != null) {
                gazes.conclude(gaze, now);
            } else if (channel.on && scene.isPlaced(channel.self)) {
                look(channel, (Sight) channel.trait, now);
            } else {
                moveToStream(channel);
                channel.loseAll(channel.on ? Loss.OWN_POSE_INVALID : Loss.SENSE_OFF, 1, now);
            }
            if (channel.due <= now) {
                channel.expire(now);
            }
            if (gazes.atThinkRate && channel.gaze != null) {
                schedule.putOff(channel);
            }
        }
    }

    int lastRays() {
        return eye.rays;
    }

    /** Called once every channel has left the streams. */
    void compact() {
        stream = Entries.stream();
        spare = Entries.stream();
        gazes.rays.compact();
    }

    /** Touches the next few channels in one tight loop, so that their cache misses overlap. */
    private void fetchAhead(List<Channel> eyes, int from, int to) {
        for (int i = from; i < to; i++) {
            Channel channel = eyes.get(schedule.due.items[i]);
            fetched += channel.size + channel.due;
        }
    }

    private void moveToStream(Channel channel) {
        int start = stream.append(channel.size);
        channel.entries.copy(channel.start, stream, start, channel.size);
        channel.settle(stream, start, channel.size);
    }

    private void look(Channel channel, Sight sight, long now) {
        eye.aim(channel.self, sight);
        scene.search(eye, channel, candidates);
        boolean searchDecides = scene.isExact()
                && !bodies.appearances.isAnyoneConcealed()
                && !eye.castsRays(sight)
                && sight.basics.attitudes() == Attitudes.ALL;
        compare(channel, searchDecides);
        for (int i = 0; i < doubtful.size; i++) {
            int entry = doubtful.items[i];
            Loss loss = test(channel, sight, channel.body(entry), sight.cone.loseRangeSquared);
            if (loss != null && channel.isHeld(entry)) {
                channel.lose(entry, loss, 1, now);
            }
        }
        candidates.sort(byId);
        for (int i = 0; i < candidates.size; i++) {
            int body = candidates.items[i];
            if (searchDecides || test(channel, sight, body, sight.cone.rangeSquared) == null) {
                channel.see(body, now);
            }
        }
    }

    /**
     * Fills {@link #doubtful}, thins {@link #candidates}, and on the way moves the channel to the stream. The lists grow
     * by arithmetic, since branches here would be coin tosses.
     */
    private void compare(Channel channel, boolean searchDecides) {
        byte[] marked = marks;
        int[] found = candidates.items;
        int foundCount = candidates.size;
        for (int i = 0; i < foundCount; i++) {
            marked[found[i]] = 1;
        }
        marked[channel.self] = 0;

        Entries from = channel.entries;
        Entries to = stream;
        int size = channel.size;
        int source = channel.start;
        int start = to.append(size);
        int[] inDoubt = doubtful.reserve(size + 1);
        int trusted = searchDecides ? 1 : 0;
        int doubts = 0;
        for (int i = 0; i < size; i++) {
            int key = from.key(source + i);
            from.copy(source + i, to, start + i);
            int held = key & 1;
            int mark = marked[key >> 1];
            inDoubt[doubts] = start + i;
            doubts += held & ~(mark & trusted);
            marked[key >> 1] = (byte) (mark & ~held);
        }
        doubtful.size = doubts;
        channel.settle(to, start, size);

        int fresh = 0;
        for (int i = 0; i < foundCount; i++) {
            int body = found[i];
            found[fresh] = body;
            fresh += marked[body];
            marked[body] = 0;
        }
        candidates.size = fresh;
    }

    private @Nullable Loss test(Channel channel, Sight sight, int body, double rangeSquared) {
        Loss loss = scene.rulesOut(channel, sight, body);
        if (loss != null) {
            return loss;
        }
        try {
            return eye.test(channel, sight, body, rangeSquared);
        } catch (Throwable thrown) {
            perception.blameOnce(channel.agent, "the occlusion test", thrown);
            return Loss.OCCLUDED;
        }
    }
}
