package dev.vigil.movement.internal.state;

import dev.vigil.agent.Vec;
import dev.vigil.movement.PathRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agent's recent answers to "is there a way", so that asking in each think costs a search only when something has changed.
 * It cannot change an answer, so it is not saved.
 */
public final class ReachCache {
    private static final int SIZE = 4;

    /** One answer, with all that it depends on. */
    public static final class Entry {
        private final Vec from = new Vec();
        private final Vec to = new Vec();
        private @Nullable Object asker;
        private double radius;
        private double reach;
        private long groundVersion;
        private long areasVersion;
        private boolean answer;

        public boolean answers(Object asker, PathRequest request, double reach, long groundVersion, long areasVersion) {
            return this.asker == asker
                    && from.equals(request.from())
                    && to.equals(request.to())
                    && radius == request.radius()
                    && this.reach == reach
                    && this.groundVersion == groundVersion
                    && this.areasVersion == areasVersion;
        }

        public void set(
                Object asker,
                PathRequest request,
                double reach,
                long groundVersion,
                long areasVersion,
                boolean answer) {
            this.asker = asker;
            from.set(request.from());
            to.set(request.to());
            radius = request.radius();
            this.reach = reach;
            this.groundVersion = groundVersion;
            this.areasVersion = areasVersion;
            this.answer = answer;
        }

        public boolean answer() {
            return answer;
        }
    }

    private final List<Entry> entries = new ArrayList<>(1);
    private int oldest;

    ReachCache() {}

    /** The asker's own, or else one that it may overwrite. */
    public Entry entryFor(Object asker) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).asker == asker) {
                return entries.get(i);
            }
        }
        if (entries.size() < SIZE) {
            entries.add(new Entry());
            return entries.get(entries.size() - 1);
        }
        oldest = (oldest + 1) % SIZE;
        return entries.get(oldest);
    }
}
