package dev.vigil.inspector;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.TraceListener;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.WorldListener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a world and cuts what it sees into chunks. Whatever goes wrong in it stops the recording, and never the world. */
final class Capture implements WorldListener, TraceListener {
    /** Where the chunks go. */
    interface Sink {
        void accept(Chunk chunk) throws IOException;

        /** Called after the chunk in which something threw has been accepted. */
        void failed() throws IOException;
    }

    static final double CHUNK_SECONDS = 3;
    /** A busy chunk is ended early, once this much has been added to its first frame. */
    static final long CHUNK_WEIGHT = 4 << 20;

    private static final double SAMPLE_SECONDS = 0.1;
    private static final double INSPECTION_SECONDS = 0.5;
    /** New scenery and failures end a chunk, but not more often than this. */
    private static final double SHORTEST_CHUNK = 0.5;
    /** Times are rounded to the microsecond. */
    private static final double SLACK = 1e-5;

    private final AiWorld world;
    private final Cast cast;
    private final Sink sink;
    private final OutlineTable outlines = new OutlineTable();
    private final EventLog log;
    private final Sketchbook sketchbook;
    /** Records that came during a restore, when the old chunk had ended and the new could not begin. */
    private final List<TraceRecord> held = new ArrayList<>();

    private Draft draft;
    private double shift;
    private long openingWeight;
    private double nextSample;
    private double nextFailure;
    /** The number of actors at the last look. */
    private int known;
    /** The draft only repeats the last frame of the chunk before it. */
    private boolean repeats;

    private boolean crashed;
    private boolean restoring;
    private boolean drawingFailed;
    private boolean stopped;
    private @Nullable IOException problem;

    /** {@code chosen} is null for every agent. */
    Capture(AiWorld world, @Nullable List<Agent<?>> chosen, Sink sink) {
        this.world = world;
        this.sink = sink;
        cast = new Cast(world, this, chosen == null);
        log = new EventLog(cast);
        sketchbook = new Sketchbook(world, cast);
        draft = new Draft(outlines, Draft.toMicroseconds(world.time()), world.time(), 0, false);
        if (chosen == null) {
            world.trace(this);
        } else {
            chosen.forEach(cast::choose);
        }
        world.listen(this);
        guard(this::open);
    }

    void include(Agent<?> agent) {
        Cast.requireRecordable(agent, world);
        guard(() -> cast.choose(agent));
    }

    private interface Work {
        void run() throws IOException;
    }

    private void guard(Work work) {
        try {
            if (!stopped) {
                work.run();
            }
        } catch (IOException | RuntimeException thrown) {
            problem = thrown instanceof IOException failure
                    ? failure
                    : new IOException("recording failed: " + thrown, thrown);
            detach();
        }
    }

    @Override
    public void record(TraceRecord record) {
        if (restoring) {
            held.add(record);
            return;
        }
        crashed |= EventLog.isCrash(record);
        repeats = false;
        guard(() -> {
            draft.advanceTo(world.time());
            log.record(draft, record);
        });
    }

    @Override
    public void updated(@Nullable Throwable failure) {
        repeats = false;
        guard(() -> {
            draft.advanceTo(world.time());
            if (failure != null) {
                log.failure(draft, "the update threw", failure);
            }
            double now = draft.end() + SLACK;
            boolean failed = (failure != null || crashed) && now >= nextFailure;
            double age = now - draft.start();
            boolean full = failed
                    || age >= CHUNK_SECONDS
                    || draft.weight() - openingWeight > CHUNK_WEIGHT
                    || (age >= SHORTEST_CHUNK && sketchbook.scenery.isStale());
            crashed = false;
            look(full || now >= nextSample, failed);
            if (full) {
                emit();
                draft = new Draft(outlines, draft.end(), world.time(), shift, false);
                open();
                repeats = true;
            }
            if (failed) {
                nextFailure = now + SHORTEST_CHUNK;
                sink.failed();
            }
        });
    }

    @Override
    public void restoring() {
        guard(this::finish);
        restoring = true;
    }

    @Override
    public void restored() {
        restoring = false;
        repeats = false;
        guard(() -> {
            shift = world.time() - draft.end();
            draft = new Draft(outlines, draft.end(), world.time(), shift, true);
            cast.chooseAgain();
            cast.subjects().forEach(Subject::forgetTrace);
            open();
        });
        held.forEach(this::record);
        held.clear();
    }

    /** Writes the whole state into the first frame of the draft. */
    private void open() {
        cast.dropRemoved();
        cast.subjects().forEach(subject -> subject.begin(draft));
        cast.admitNewcomers(draft, true);
        sketchbook.begin();
        look(true, true);
        tolerate(sketchbook.scenery::refresh);
        draft.scenery = sketchbook.scenery.block();
        openingWeight = draft.weight();
    }

    private void look(boolean due, boolean inspectAll) {
        boolean arrivals = cast.admitNewcomers(draft, due) || cast.subjects().size() > known;
        List<Integer> samples = draft.samples;
        boolean sample = (due || arrivals) && (samples.isEmpty() || samples.get(samples.size() - 1) != draft.frame());
        if (sample) {
            samples.add(draft.frame());
            nextSample = draft.end() + SAMPLE_SECONDS;
        }
        boolean anyTraced = cast.subjects().stream().anyMatch(subject -> subject.traced);
        for (Subject subject : cast.subjects()) {
            Stance stance = sample || anyTraced ? subject.stance() : null;
            if (stance != null) {
                sketchbook.place(subject, stance);
            }
            if (sample) {
                subject.sample(draft, stance);
            }
            inspect(subject, inspectAll);
        }
        tolerate(() -> sketchbook.draw(draft, sample));
        for (Subject subject : cast.subjects()) {
            subject.traced = false;
            if (subject.actor.isRemoved()) {
                subject.end(draft);
            }
        }
        cast.dropRemoved();
        known = cast.subjects().size();
    }

    private void inspect(Subject subject, boolean anyway) {
        Agent<?> agent = cast.agentOf(subject.actor);
        if (agent == null && subject.track == null) {
            return;
        }
        AgentTrack track = subject.track(draft);
        if (anyway || subject.traced || track.missed(agent) || draft.end() >= track.nextInspection) {
            track.inspect(draft, agent);
            // Each agent keeps to a phase of its own, so that they are spread over the updates.
            double phase = (subject.number * 0.618034) % 1;
            track.nextInspection =
                    (Math.floor(draft.end() / INSPECTION_SECONDS - phase) + 1 + phase) * INSPECTION_SECONDS;
        }
    }

    /** A system that throws while it draws costs the recording some shapes, and no more. */
    private void tolerate(Runnable drawing) {
        try {
            drawing.run();
        } catch (RuntimeException thrown) {
            if (!drawingFailed) {
                log.failure(draft, "drawing threw", thrown);
            }
            drawingFailed = true;
        }
    }

    private void emit() throws IOException {
        Chunk chunk = draft.seal();
        for (Block block : Arrays.asList(chunk.scenery(), chunk.summary(), chunk.detail())) {
            Limits.requireBlockFits(block == null ? 0 : block.inflatedLength);
        }
        sink.accept(chunk);
    }

    private void finish() throws IOException {
        if (!repeats) {
            look(true, true);
            emit();
            repeats = true;
        }
    }

    /** What has not reached the sink yet, if anything. Safe from any callback. */
    @Nullable
    Chunk unfinished() {
        return repeats ? null : draft.seal();
    }

    /** Hands over the last chunk, and leaves the world. */
    void stop() {
        guard(this::finish);
        detach();
    }

    private void detach() {
        stopped = true;
        world.untrace(this);
        world.unlisten(this);
    }

    boolean isStopped() {
        return stopped;
    }

    /** Throws what stopped it, if anything did. */
    void rethrow() throws IOException {
        if (problem != null) {
            throw problem;
        }
    }
}
