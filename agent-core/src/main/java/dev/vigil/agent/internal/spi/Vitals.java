package dev.vigil.agent.internal.spi;

import dev.vigil.agent.Check;
import dev.vigil.agent.GameTag;

/** The tags by which modules that do not know one another agree on who is dead, and who is off their feet. */
public final class Vitals {
    // On actors.
    public static final GameTag DEAD = GameTag.of("dead");
    public static final GameTag REELING = GameTag.of("reeling");

    // Of events.
    public static final GameTag DIED = GameTag.of("combat.died");
    public static final GameTag STAGGERED = GameTag.of("combat.hit.stagger");
    public static final GameTag KNOCKED_DOWN = GameTag.of("combat.hit.knockdown");

    /** What every {@link Check} can be cast to. */
    public interface Premises {
        /** Whether the condition is known to hold only while the actor has this tag, or one below it. */
        boolean needsTag(GameTag tag);
    }

    private Vitals() {}
}
