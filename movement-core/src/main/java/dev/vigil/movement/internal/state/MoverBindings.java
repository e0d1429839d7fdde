package dev.vigil.movement.internal.state;

import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.movement.Mover;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's {@link Mover}s, each for a class of pawns. */
public final class MoverBindings {
    private record Binding(Class<?> pawns, Mover<Object> mover) {}

    private final List<Binding> bindings = new ArrayList<>();

    @SuppressWarnings("unchecked") // It is given only pawns of its class.
    public <P> void add(Class<P> pawns, Mover<? super P> mover) {
        bindings.add(new Binding(pawns, (Mover<Object>) mover));
    }

    /** The first that fits, or null for the stock mover. */
    @Nullable
    public Mover<Object> of(Object pawn) {
        for (int i = 0; i < bindings.size(); i++) {
            if (bindings.get(i).pawns.isInstance(pawn)) {
                return bindings.get(i).mover;
            }
        }
        return null;
    }

    public void save(SnapshotWriter out) {
        out.writeInt(bindings.size());
        bindings.forEach(binding -> binding.mover.save(out));
    }

    public void load(SnapshotReader in, List<Runnable> steps) {
        int saved = in.readInt();
        if (saved != bindings.size()) {
            throw new SnapshotException(
                    "the snapshot was made with " + saved + " movers, and this world has " + bindings.size());
        }
        bindings.forEach(binding -> steps.add(binding.mover.load(in)));
    }
}
