package dev.vigil.perception.internal.memory;

import dev.vigil.agent.AiActor;
import dev.vigil.perception.Sense;
import org.jspecify.annotations.Nullable;

/** Is told of each change of a memory at once, and so must change nothing in it. */
public interface MemoryWatcher {
    void gained(int row, Sense sense, @Nullable AiActor actor);

    /** A glimpse of a suspect has begun or ended. */
    void glimpsed(int row);

    /** An entry has gone. Its last percept is given as a number in the {@link PerceptPool} */
    void dropped(int row, Sense sense, @Nullable AiActor actor, int percept, String why);
}
