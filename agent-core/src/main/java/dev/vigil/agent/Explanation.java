package dev.vigil.agent;

import dev.vigil.agent.internal.debug.NoteLog;
import dev.vigil.agent.internal.util.Require;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/** Collects what a task or a system has to say for {@link Agent#explain} and {@link Agent#inspect}. */
public final class Explanation {
    private final NoteLog log;

    Explanation(NoteLog log) {
        this.log = log;
    }

    /** What {@code explain} says, as the lines of a summary: for a system that also explains actors with no agent. */
    public static String text(AiWorld world, Consumer<Explanation> explain) {
        Explanation out = new Explanation(new NoteLog(world.exactTime(), true));
        explain.accept(out);
        return out.log.notes.stream().map(Note::text).collect(Collectors.joining("\n"));
    }

    /**
     * True for {@link Agent#explain}, whose text should be short. False for {@link Agent#inspect}, where each value can
     * have a line and a bar, and a parent need not repeat what it says {@linkplain Task#explainChild of each child}.
     */
    public boolean isSummary() {
        return log.summary;
    }

    /** Adds to the line of the node that is being explained: what caused it, or how it is going. */
    public Explanation remark(String remark) {
        log.notes.add(new Note(Require.notNull("remark", remark), true, log.now));
        return this;
    }

    /** Adds a line of its own, below the node's. */
    public Explanation line(String line) {
        log.notes.add(new Note(Require.notNull("line", line), false, log.now));
        return this;
    }

    /** Gives the last line or remark a bar for a score, which is most often from 0 to 1. */
    public void withScore(double score) {
        attach(Note.Bar.SCORE, 0, score, 1);
    }

    /** Gives the last line or remark a bar for a level from 0 to {@code full}. */
    public void withMeter(double level, double full) {
        attach(Note.Bar.METER, 0, level, full);
    }

    /** Gives the last line or remark a bar that runs down between two times of the world, unless the end never comes. */
    public void withTimer(double start, double end) {
        if (Double.isFinite(end)) {
            attach(Note.Bar.TIMER, start, Ticks.toSeconds(log.now), end);
        }
    }

    private void attach(Note.Bar bar, double from, double value, double to) {
        if (log.notes.isEmpty()) {
            throw new IllegalStateException("a bar belongs to a line or a remark: add one first");
        }
        log.notes.add(log.notes.remove(log.notes.size() - 1).with(bar, from, value, to));
    }

    /**
     * Stands for the time left until a time of the world, in a line or a remark. It reads as {@code 2.50 s}, and in a
     * recording it runs down by itself.
     */
    public String timeUntil(double time) {
        return Note.runningTime(Ticks.of(time), true);
    }

    /** As {@link #timeUntil}, for the time that has passed. */
    public String timeSince(double time) {
        return Note.runningTime(Ticks.of(time), false);
    }

    /**
     * Says that the words depend on something that can change with nothing traced for this agent, such as who holds what
     * it waits for. The inspection {@linkplain Inspection#isOutdated is outdated} once {@code state} gives another number.
     * A recorder asks after every update, so it must be quick, and change nothing.
     */
    public void dependsOn(LongSupplier state) {
        long then = Require.notNull("state", state).getAsLong();
        log.changes.add(() -> state.getAsLong() != then);
    }
}
