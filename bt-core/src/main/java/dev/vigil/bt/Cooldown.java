package dev.vigil.bt;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.bt.internal.decorator.CooldownNode;
import org.jspecify.annotations.Nullable;

/** The settings of {@link Decorators#cooldown}. Each option returns a copy. The deadline is on the world's clock. */
public final class Cooldown {
    private final double seconds;
    private final @Nullable GameTag tag;
    private final boolean fromEntry;
    private final boolean abortsLowerPriority;

    private Cooldown(double seconds, @Nullable GameTag tag, boolean fromEntry, boolean abortsLowerPriority) {
        this.seconds = seconds;
        this.tag = tag;
        this.fromEntry = fromEntry;
        this.abortsLowerPriority = abortsLowerPriority;
    }

    public static Cooldown of(double seconds) {
        return new Cooldown(Require.positive("a cooldown", seconds), null, false, false);
    }

    /** Shares the deadline with the agent's other cooldowns of exactly this tag. It outlasts a swap of behavior. */
    public Cooldown sharedBy(GameTag tag) {
        return new Cooldown(seconds, Require.notNull("tag", tag), fromEntry, abortsLowerPriority);
    }

    /** Starts when the child is entered, and not when it exits. */
    public Cooldown fromEntry() {
        return new Cooldown(seconds, tag, true, abortsLowerPriority);
    }

    /** When it ends, interrupts a branch to its right, as {@link Abort#LOWER_PRIORITY} does. */
    public Cooldown abortsLowerPriority() {
        return new Cooldown(seconds, tag, fromEntry, true);
    }

    CooldownNode.Settings settings() {
        return new CooldownNode.Settings(seconds, tag, fromEntry, abortsLowerPriority);
    }
}
