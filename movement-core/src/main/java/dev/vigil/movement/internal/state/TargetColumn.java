package dev.vigil.movement.internal.state;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.spi.WorldInternals;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The actor that each trip follows or watches, with its slot, so that keeping up with it touches no object. */
public final class TargetColumn {
    private final AiWorld world;
    private final PoseTable poses;
    private @Nullable AiActor[] actors = {};
    private int[] slots = {};

    TargetColumn(AiWorld world) {
        this.world = world;
        poses = WorldInternals.of(world).poses();
    }

    public boolean has(int trip) {
        return actors[trip] != null;
    }

    public @Nullable AiActor get(int trip) {
        return actors[trip];
    }

    public void set(int trip, @Nullable AiActor actor) {
        actors[trip] = actor;
        slots[trip] = actor != null && actor.world() == world ? poses.slotOf(actor) : PoseTable.NONE;
    }

    /** {@link PoseTable#NONE} for an actor that was removed or is of another world. */
    int slot(int trip) {
        int slot = slots[trip];
        boolean isLive = slot != PoseTable.NONE
                && slot < poses.limit()
                && !poses.isRemoved(slot)
                && poses.actor(slot) == actors[trip];
        return isLive ? slot : PoseTable.NONE;
    }

    void copy(int from, int to) {
        actors[to] = actors[from];
        slots[to] = slots[from];
    }

    void resize(int capacity) {
        actors = Arrays.copyOf(actors, capacity);
        slots = Arrays.copyOf(slots, capacity);
    }
}
