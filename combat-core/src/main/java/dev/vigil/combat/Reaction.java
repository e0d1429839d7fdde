package dev.vigil.combat;

/** How a fighter takes a hit that it did not block. {@link Reactions} has the numbers. */
public enum Reaction {
    /** Interrupts nothing. */
    FLINCH,
    /** Interrupts, and knocks back. */
    STAGGER,
    /** Interrupts for longer, and knocks back further. */
    KNOCKDOWN,
    /** The hit took the last of its health. */
    DEATH
}
