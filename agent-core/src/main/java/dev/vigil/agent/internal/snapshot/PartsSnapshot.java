package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.Stateful;
import dev.vigil.agent.internal.stream.ByteSink;
import dev.vigil.agent.internal.stream.Codecs;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@link Stateful} objects that systems use, in a snapshot: each once, with the names under which it is used. */
public final class PartsSnapshot {
    private static final String OTHER_KIND = " is of another kind than at the save, so its state was not restored";

    private PartsSnapshot() {}

    public static void save(DeclaredSetup setup, SnapshotOutput out) {
        Set<Stateful> written = identitySet();
        for (Stateful part : setup.parts.values()) {
            if (written.add(part)) {
                List<String> names = new ArrayList<>(setup.parts.keySet());
                names.removeIf(name -> setup.parts.get(name) != part);
                out.writeInt(names.size());
                names.forEach(out::writeString);
                int section = out.beginSection();
                part.save(out);
                out.endSection(section);
            }
        }
        out.writeInt(0);
    }

    /** Adds to {@code steps} what puts each state in place. */
    public static void load(DeclaredSetup setup, Codecs codecs, SnapshotInput in, List<Runnable> steps) {
        Map<String, Stateful> unread = new LinkedHashMap<>(setup.parts);
        Set<Stateful> loaded = identitySet();
        for (int count = in.readCount(); count > 0; count = in.readCount()) {
            String[] names = new String[count];
            Arrays.setAll(names, unused -> in.readString());
            int outer = in.beginSection();
            int start = in.position();
            boolean hadState = !in.isAtEnd();
            Set<Stateful> sharers = identitySet();
            for (String name : names) {
                Stateful part = unread.remove(name);
                if (hadState != hasState(codecs, part)) {
                    in.report.note(name + OTHER_KIND);
                } else if (part != null && loaded.add(part)) {
                    sharers.add(part);
                    in.seek(start);
                    steps.add(part.load(in));
                    if (!in.isAtEnd()) {
                        throw in.damaged("length of '" + name + "', which was not read as it was written,");
                    }
                } else if (hadState && !sharers.contains(part)) {
                    in.report.note(
                            name + " was an object of its own at the save, and is now shared with another system");
                }
            }
            in.skipRest();
            in.endSection(outer, () -> "a level");
        }
        unread.forEach((name, part) -> {
            if (!loaded.contains(part) && hasState(codecs, part)) {
                in.report.note(name + OTHER_KIND);
            }
        });
    }

    private static boolean hasState(Codecs codecs, @Nullable Stateful part) {
        ByteSink state = new ByteSink();
        if (part != null) {
            part.save(new SnapshotOutput(codecs, state));
        }
        return state.position() > 0;
    }

    private static Set<Stateful> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}
