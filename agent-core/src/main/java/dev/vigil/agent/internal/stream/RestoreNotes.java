package dev.vigil.agent.internal.stream;

import dev.vigil.agent.Agent;
import dev.vigil.agent.RestoreReport;
import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The report of one restore, as it is written. */
public final class RestoreNotes extends RestoreReport {
    public final List<Agent<?>> restarted = new ArrayList<>();

    public final List<String> notes = new ArrayList<>();

    RestoreNotes() {}

    @Override
    public boolean isExact() {
        return notes.isEmpty();
    }

    @Override
    public List<Agent<?>> restarted() {
        return Collections.unmodifiableList(restarted);
    }

    @Override
    public List<String> notes() {
        return Collections.unmodifiableList(notes);
    }

    public void note(String subject, String what) {
        note(subject + ": " + what);
    }

    public void note(String line) {
        notes.add(Text.oneLine(line));
    }

    @Override
    public String toString() {
        return isExact() ? "restored exactly" : String.join("\n", notes);
    }
}
