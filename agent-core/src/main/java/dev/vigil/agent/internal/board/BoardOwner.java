package dev.vigil.agent.internal.board;

import org.jspecify.annotations.Nullable;

/** The agent to which a board belongs. */
public interface BoardOwner {
    /** {@code number} is the value as {@link Board#number} gives it, and {@code cause} is null for a plain write. */
    void keyChanged(Column column, double number, @Nullable String cause);

    /** Asks for a call of {@link Board#expire} at that time. */
    void expireAt(long deadline);

    /** Its place in the order of thinking. */
    int thinkOrder();
}
