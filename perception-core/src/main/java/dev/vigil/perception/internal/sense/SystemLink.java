package dev.vigil.perception.internal.sense;

import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import java.util.function.Function;

/** How a task, which all worlds share, finds its part of one world's system. */
public record SystemLink<T>(Class<? extends AiSystem> system, Function<AiWorld, T> part) {
    public T in(AiWorld world) {
        return part.apply(world);
    }
}
