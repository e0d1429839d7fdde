package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiSystem;
import dev.vigil.agent.Behavior;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;

/** Lays out each behavior once for a world, and lets go of those that no agent has run for a while. */
public final class Programs {
    private static final int UNUSED_KEPT = 64;

    private final RunServices services;
    private final BiConsumer<Class<? extends AiSystem>, String> requireSystem;
    private final IdentityHashMap<Behavior<?>, Program> byBehavior = new IdentityHashMap<>();
    /** Oldest first. */
    public final List<Program> all = new ArrayList<>();

    /** {@code requireSystem} throws unless the world has the system, which the named node needs. */
    public Programs(RunServices services, BiConsumer<Class<? extends AiSystem>, String> requireSystem) {
        this.services = services;
        this.requireSystem = requireSystem;
    }

    public Program of(Behavior<?> behavior) {
        Program program = byBehavior.get(behavior);
        if (program == null) {
            program = new Program(services, behavior);
            program.requirements.forEach((system, node) -> requireSystem.accept(system, "'" + node.path() + "'"));
            byBehavior.put(behavior, program);
            all.add(program);
        }
        return program;
    }

    public boolean hasTwinOf(Program program) {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i) != program && all.get(i).identity.isTwinOf(program.identity)) {
                return true;
            }
        }
        return false;
    }

    /** Called between updates, when no program is about to get its first user. */
    public void trim() {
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
