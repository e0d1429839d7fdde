package dev.vigil.agent.internal.debug;

import dev.vigil.agent.Explanation;
import dev.vigil.agent.Note;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/** What has been said to one {@link Explanation}. */
public final class NoteLog {
    public final long now;
    public final boolean summary;
    public final List<Note> notes = new ArrayList<>();

    /** Each tells whether something that was said has ceased to be so. */
    public final List<BooleanSupplier> changes = new ArrayList<>();

    public NoteLog(long now, boolean summary) {
        this.now = now;
        this.summary = summary;
    }

    /** Drops each note that an earlier one has said already. */
    void dropRepeats(InspectionAccess access) {
        for (int later = notes.size() - 1; later > 0; later--) {
            Note note = notes.get(later);
            if (notes.subList(0, later).stream().anyMatch(earlier -> access.saySame(earlier, note))) {
                notes.remove(later);
            }
        }
    }

    /** Hands over what has been said since the last call. */
    List<Note> take() {
        List<Note> taken =
                notes.isEmpty() ? Collections.emptyList() : Collections.unmodifiableList(new ArrayList<>(notes));
        notes.clear();
        return taken;
    }
}
