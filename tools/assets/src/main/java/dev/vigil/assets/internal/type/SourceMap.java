package dev.vigil.assets.internal.type;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Finding;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Where each behavior of a load was written, so that a builder's finding gets a line. */
public final class SourceMap {
    /** A node that a builder makes by itself, such as a state. It is known by its name. */
    private record Part(String name, FileLocation at) {}

    private record Origin(FileLocation at, List<Part> parts) {}

    private final IdentityHashMap<Behavior<?>, Origin> origins = new IdentityHashMap<>();
    /** The parts of the behaviors that are being read. */
    private final List<Part> pending = new ArrayList<>();

    /** Marks where the parts of the next thing start. */
    public int begin() {
        return pending.size();
    }

    void addPart(String name, FileLocation at) {
        pending.add(new Part(name, at));
    }

    void end(int firstPart) {
        pending.subList(firstPart, pending.size()).clear();
    }

    <T> T note(T made, FileLocation at) {
        return note(made, at, begin());
    }

    <T> T note(T made, FileLocation at, int firstPart) {
        if (made instanceof Behavior<?> behavior) {
            origins.putIfAbsent(behavior, new Origin(at, new ArrayList<>(pending.subList(firstPart, pending.size()))));
        }
        return made;
    }

    /** The place of the deepest node on the finding's path that has one. */
    public FileLocation locate(Finding finding, FileLocation outermost, int firstPart) {
        FileLocation at = outermost;
        List<Part> parts = pending.subList(firstPart, pending.size());
        for (Behavior<?> step : finding.behaviors()) {
            Origin origin = origins.get(step);
            if (origin != null) {
                at = origin.at;
                parts = origin.parts;
                continue;
            }
            for (Part part : parts) {
                at = part.name.equals(step.name()) ? part.at : at;
            }
        }
        return at;
    }
}
