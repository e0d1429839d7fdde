package dev.vigil.agent;

import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.world.World;

/** Lets a test read what a snapshot knows a behavior's structure by. */
public final class Structures {
    private Structures() {}

    public static String fingerprint(Behavior<?> behavior) {
        return Long.toHexString(new Program(((World) AiWorld.builder(Space.XY).build()).run, behavior).fingerprint);
    }
}
