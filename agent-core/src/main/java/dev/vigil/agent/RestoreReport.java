package dev.vigil.agent;

import dev.vigil.agent.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What a restore could not bring back exactly. It gains a note later if the world first meets a key after the restore, and
 * the saved value does not fit it.
 */
public final class RestoreReport {
    final List<Agent<?>> restarted = new ArrayList<>();
    final List<String> notes = new ArrayList<>();

    RestoreReport() {}

    /** Whether the world goes on exactly as the saved one would have. */
    public boolean isExact() {
        return notes.isEmpty();
    }

    /** The agents whose behavior has changed since the save. They kept their boards and memories. */
    public List<Agent<?>> restarted() {
        return Collections.unmodifiableList(restarted);
    }

    /** A line for each of those agents, each task that starts again, each value or lease that was dropped, and each setting that differs. */
    public List<String> notes() {
        return Collections.unmodifiableList(notes);
    }

    void note(String subject, String what) {
        note(subject + ": " + what);
    }

    void note(String line) {
        notes.add(Text.oneLine(line));
    }

    @Override
    public String toString() {
        return isExact() ? "restored exactly" : String.join("\n", notes);
    }
}
