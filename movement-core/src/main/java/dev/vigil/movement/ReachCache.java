package dev.vigil.movement;

import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agent's recent answers to "is there a way", so that asking in each think costs a search only when something has
 * changed. It cannot change an answer, so it is not saved.
 */
final class ReachCache {
    private static final int SIZE = 4;

    private static final class Entry {
        final Vec from = new Vec();
        final Vec to = new Vec();
        double radius;
        double reach;
        long groundVersion;
        long areasVersion;
        boolean answer;

        @Nullable
        MoveOptions options;
    }

    private final List<Entry> entries = new ArrayList<>(1);
    private int oldest;

    /** @param reach how far short of the goal a path may end */
    boolean answer(Movement movement, PathRequest request, MoveOptions options, double reach) {
        Navigator navigator = movement.navigator();
        Entry entry = entryFor(options);
        if (entry.options != options
                || !entry.from.equals(request.from())
                || !entry.to.equals(request.to())
                || entry.radius != request.radius()
                || entry.reach != reach
                || entry.groundVersion != navigator.version()
                || entry.areasVersion != movement.areas.version) {
            entry.answer = navigator.isReachable(request) || endsNearEnough(navigator, request, reach);
            entry.options = options;
            entry.from.set(request.from());
            entry.to.set(request.to());
            entry.radius = request.radius();
            entry.reach = reach;
            entry.groundVersion = navigator.version();
            entry.areasVersion = movement.areas.version;
        }
        return entry.answer;
    }

    private Entry entryFor(MoveOptions options) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).options == options) {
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

    private static boolean endsNearEnough(Navigator navigator, PathRequest request, double reach) {
        if (reach == 0) {
            return false;
        }
        NavPath path = request.scratchPath().clear();
        navigator.findPath(request.allowPartial(true), path);
        return path.size() > 0
                && path.waypoint(path.size() - 1, request.scratchCopy().from()).distanceTo(request.to()) <= reach;
    }
}
