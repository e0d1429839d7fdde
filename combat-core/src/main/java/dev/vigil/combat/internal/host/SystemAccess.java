package dev.vigil.combat.internal.host;

import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Assembly;
import java.util.function.Function;

/** Lets a task, which worlds share, find the part of a system that it works with in one of them. */
public final class SystemAccess<T> {
    private final Class<? extends AiSystem> type;
    private final Function<AiWorld, T> finder;

    public <S extends AiSystem> SystemAccess(Class<S> type, Function<S, T> part) {
        this.type = type;
        finder = world -> part.apply(world.system(type));
    }

    public T in(AiWorld world) {
        return finder.apply(world);
    }

    /** Has an agent refused at possession if its world lacks the system. */
    public void require(Assembly<?> assembly) {
        assembly.requires(type);
    }
}
