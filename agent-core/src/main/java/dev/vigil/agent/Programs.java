package dev.vigil.agent;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Lays out each behavior once for a world, and lets go of those that no agent has run for a while. */
final class Programs {
    private static final int UNUSED_KEPT = 64;

    private final AiWorld world;
    private final IdentityHashMap<Behavior<?>, Program> byBehavior = new IdentityHashMap<>();
    /** Oldest first. */
    final List<Program> all = new ArrayList<>();

    Programs(AiWorld world) {
        this.world = world;
    }

    Program of(Behavior<?> behavior) {
        Program program = byBehavior.get(behavior);
        if (program == null) {
            program = new Program(world, behavior);
            program.requirements.forEach((system, node) -> world.systems.require(system, "'" + node.path() + "'"));
            byBehavior.put(behavior, program);
            all.add(program);
        }
        return program;
    }

    boolean hasTwinOf(Program program) {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i) != program && all.get(i).identity.isTwinOf(program.identity)) {
                return true;
            }
        }
        return false;
    }

    /** Called between updates, when no program is about to get its first user. */
    void trim() {
        if (all.size() <= UNUSED_KEPT) {
            return;
        }
        int unused = 0;
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).users == 0 && ++unused > UNUSED_KEPT) {
                byBehavior.remove(all.remove(i).behavior);
            }
        }
    }
}
