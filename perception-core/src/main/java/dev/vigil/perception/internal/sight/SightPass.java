package dev.vigil.perception.internal.sight;

import dev.vigil.agent.Agent;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.Loss;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.Expiry;
import dev.vigil.perception.internal.memory.MemoryReader;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryWriter;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sense.SenseCrashes;
import dev.vigil.perception.internal.sense.SenseOptions;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;

/** Runs sight for one update. An observer either {@linkplain PairTable keeps pairs} or has {@link PlainSight}. */
public final class SightPass {
    private final MemoryStore store;
    private final ChannelTable channels;
    private final MemoryReader reader;
    private final MemoryWriter writer;
    private final Expiry expiry;
    private final SenseOptions options;
    private final SenseCrashes crashes;
    private final Eye eye;
    private final TargetSearch search;
    private final SightingCache sightings;
    private final RayQueue rays;
    private final PairSurvey survey;
    private final PlainSight plain;
    private final SightFailures failures = new SightFailures();
    private final Percept scratch = new Percept();

    public final AppearanceTable appearances;
    public final PairTable pairs;
    public final Awareness awareness;
    public final LookSchedule schedule;

    /** For each eye that is visited, the time that its look stands for; 0 if it is not its turn. */
    private double[] seconds = {};

    public SightPass(
            MemoryStore store,
            MemoryReader reader,
            MemoryWriter writer,
            Expiry expiry,
            SenseOptions options,
            SenseCrashes crashes,
            ToDoubleFunction<Agent<?>> turnSeconds) {
        this.store = store;
        this.reader = reader;
        this.writer = writer;
        this.expiry = expiry;
        this.options = options;
        this.crashes = crashes;
        channels = store.channels;
        appearances = new AppearanceTable(store);
        pairs = new PairTable(store);
        awareness = new Awareness(store, writer, pairs, appearances);
        schedule = new LookSchedule(store, turnSeconds);
        eye = new Eye(store, appearances, options.level);
        search = new TargetSearch(store, appearances);
        sightings = new SightingCache(store);
        rays = new RayQueue(store, options, eye, sightings, failures);
        survey = new PairSurvey(store, pairs, appearances, search, eye, rays, failures);
        plain = new PlainSight(store, writer, appearances, search, eye, crashes);
    }

    public void run(long now) {
        eye.rays = 0;
        IntList due = options.sightAtThinkRate ? schedule.findDue(now) : store.lists.eyes;
        boolean anyKeepsPairs = prepare(due, now);
        for (int i = 0; anyKeepsPairs && i < due.size; i++) {
            int channel = due.items[i];
            int row = channels.owner(channel);
            if (seconds[i] > 0 && pairs.keepsPairs(row) && canLook(channel, row)) {
                survey.survey(channel, row, settings(channel));
            }
        }
        rays.serve();
        for (int i = 0; i < due.size; i++) {
            visit(due.items[i], seconds[i], now);
        }
        sightings.endUpdate();
    }

    /** Finds out who looks, and readies the search for them. Returns whether any of them keeps pairs. */
    private boolean prepare(IntList due, long now) {
        if (seconds.length < due.size) {
            seconds = new double[Capacity.forRows(store.lists.eyes.size)];
        }
        search.beginUpdate();
        boolean anyKeepsPairs = false;
        boolean anyIsPlain = false;
        double dt = store.world.dt();
        for (int i = 0; i < due.size; i++) {
            int channel = due.items[i];
            int row = channels.owner(channel);
            SightSettings sight = settings(channel);
            if (!needsPairs(sight)) {
                anyIsPlain = true;
            } else if (!pairs.keepsPairs(row)) {
                startKeepingPairs(channel, row);
            }
            anyKeepsPairs |= pairs.keepsPairs(row);
            seconds[i] = options.sightAtThinkRate ? schedule.takeTurn(row, now) : dt;
            if (seconds[i] > 0 && channels.isEnabled(channel)) {
                search.expect(row, sight);
            }
        }
        if (anyIsPlain) {
            channels.keepInOrder();
        }
        search.prepare(anyIsPlain);
        return anyKeepsPairs;
    }

    private SightSettings settings(int channel) {
        return (SightSettings) channels.settings(channel);
    }

    private boolean needsPairs(SightSettings sight) {
        return options.sightAtThinkRate
                || !sight.field.isPlain()
                || (options.rayBudget != SenseOptions.NO_CAP && eye.castsRays(sight));
    }

    private boolean canLook(int channel, int row) {
        return store.memories.isOn(channel) && store.poses.isPlaced(store.memories.slot(row));
    }

    private Loss whyBlind(int channel) {
        return store.memories.isOn(channel) ? Loss.OWN_POSE_INVALID : Loss.SENSE_OFF;
    }

    private void visit(int channel, double lookSeconds, long now) {
        int row = channels.owner(channel);
        if (pairs.keepsPairs(row)) {
            conclude(channel, row, lookSeconds);
        } else if (canLook(channel, row)) {
            plain.look(channel, row, settings(channel));
        } else {
            plain.loseAll(channel, whyBlind(channel));
        }
        expiry.expire(channel, now);
    }

    private void conclude(int channel, int row, double lookSeconds) {
        if (!canLook(channel, row)) {
            writer.loseAll(channel, whyBlind(channel));
            awareness.dropAll(channel, whyBlind(channel));
        } else if (lookSeconds > 0) {
            awareness.conclude(channel, settings(channel), lookSeconds);
        }
        if (!needsPairs(settings(channel))) {
            stopKeepingPairs(channel, row);
        }
        Throwable failure = failures.take(row);
        if (failure != null) {
            crashes.reportOnce(store.memories.agent(row), "the occlusion test or a zone's shape", failure);
        }
    }

    /** Each actor in sight gets a percept of its own, of the previous update. */
    private void startKeepingPairs(int channel, int row) {
        pairs.startKeeping(row);
        for (int entry = channels.start(channel); entry < channels.end(channel); entry++) {
            writer.replace(channel, entry, reader.read(entry, scratch));
        }
    }

    /** Each actor in sight has just been seen, and follows the history from now on. */
    private void stopKeepingPairs(int channel, int row) {
        awareness.dropAll(channel, Loss.OUT_OF_VIEW);
        discard(row);
        for (int entry = channels.start(channel); entry < channels.end(channel); entry++) {
            if (store.entries.isHeld(entry)) {
                writer.put(channel, store.entries.target(entry), true, store.now(), PerceptPool.NONE, 1);
            }
        }
    }

    /** How many rays the latest update cast. */
    public int rays() {
        return eye.rays;
    }

    /** Drops the row's pairs and turns, and tells nobody. */
    public void discard(int row) {
        pairs.stopKeeping(row);
        schedule.reset(row);
    }

    public void clear() {
        appearances.clear();
        pairs.clear();
        schedule.clear();
    }

    public void compact(IntUnaryOperator movedPercepts) {
        pairs.compact(movedPercepts);
        rays.compact();
        search.compact();
    }
}
