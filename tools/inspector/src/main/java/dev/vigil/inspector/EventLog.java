package dev.vigil.inspector;

import dev.vigil.agent.AgentException;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.NodeOutline;
import dev.vigil.agent.TraceRecord;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes trace records and failures into a chunk. */
final class EventLog {
    /** Only a world that is written to without being updated comes near this. */
    static final int MAX_EVENTS = 200_000;

    private static final List<String> UNMARKED = Arrays.asList("Entered", "Exited", "KeyChanged", "BranchRefused");

    private final Cast cast;

    EventLog(Cast cast) {
        this.cast = cast;
    }

    void record(Draft draft, TraceRecord record) {
        Subject subject = cast.admit(record.actor(), draft);
        subject.traced = true;
        if (cast.agentOf(subject.actor) != null || record.node() != null) {
            subject.track(draft).hear(record);
        }
        String kind = record.getClass().getSimpleName();
        if (isCrash(record) && record.time() != subject.crashedAt) {
            // Every running node exits for the one crash. The first is the innermost.
            subject.crashedAt = record.time();
            kind = "Crash";
        }
        add(draft, subject, kind.isEmpty() ? "TraceRecord" : kind, record.describe(), record.cause(), record.node());
    }

    static boolean isCrash(TraceRecord record) {
        return record instanceof TraceRecord.Exited exit && exit.reason() == ExitReason.CRASHED;
    }

    void failure(Draft draft, String what, Throwable failure) {
        AiActor actor = failure instanceof AgentException crash ? crash.actor() : null;
        String cause = actor == null ? failure.toString() : String.valueOf(failure.getMessage());
        add(draft, actor == null ? null : cast.find(actor), "Failure", what, cause, null);
    }

    private static void add(
            Draft draft,
            @Nullable Subject subject,
            String kind,
            String what,
            String cause,
            @Nullable NodeOutline node) {
        if (draft.events.size() < MAX_EVENTS) {
            write(draft, subject, kind, what, cause, node);
        } else if (draft.events.size() == MAX_EVENTS) {
            write(draft, null, "Warning", "events were left out", "there were over " + MAX_EVENTS + " at once", null);
        }
    }

    private static void write(
            Draft draft,
            @Nullable Subject subject,
            String kind,
            String what,
            String cause,
            @Nullable NodeOutline node) {
        Texts texts = draft.texts;
        Integer actor = subject == null ? null : subject.number;
        Integer index = OutlineTable.index(node);
        draft.add(draft.events, null, actor, texts.index(kind), texts.index(what), texts.index(cause), index);
        if (subject != null && subject.track != null && !UNMARKED.contains(kind)) {
            subject.track.mark(draft, kind);
        }
    }
}
