package dev.vigil.perception.internal.hearing;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.SenseWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Some noises, in the order in which they were emitted. */
public final class NoiseQueue {
    private NoiseSettings[] noises = {};
    private @Nullable AiActor[] sources = {};
    private double[] places = {};
    private int size;

    NoiseQueue() {}

    public int size() {
        return size;
    }

    public NoiseSettings noise(int index) {
        return noises[index];
    }

    @Nullable
    AiActor source(int index) {
        return sources[index];
    }

    public Vec place(int index, Vec out) {
        return out.set(places[3 * index], places[3 * index + 1], places[3 * index + 2]);
    }

    void add(NoiseSettings noise, Vec at, @Nullable AiActor source) {
        if (size == noises.length) {
            // Few in all, and their number swings from one update to the next.
            int capacity = Capacity.forRows(2 * size);
            noises = Arrays.copyOf(noises, capacity);
            sources = Arrays.copyOf(sources, capacity);
            places = Arrays.copyOf(places, 3 * capacity);
        }
        noises[size] = noise;
        sources[size] = source;
        places[3 * size] = at.x;
        places[3 * size + 1] = at.y;
        places[3 * size + 2] = at.z;
        size++;
    }

    void clear() {
        Arrays.fill(sources, 0, size, null);
        size = 0;
    }

    void save(SenseWriter senses) {
        SnapshotWriter out = senses.plain();
        Percept percept = new Percept();
        for (int i = 0; i < size; i++) {
            out.writeBoolean(true);
            out.writeActor(sources[i]);
            senses.writePercept(percept.set(place(i, percept.position), 0, 0, noises[i].tag));
            noises[i].save(out);
        }
        out.writeBoolean(false);
    }
}
