package dev.vigil.movement;

/** What a cell of a grid blocks. */
public enum GridCell {
    /** Nothing. */
    OPEN,
    /** Walking only: a pit, water, a fence, a window. */
    PIT,
    /** Sight only: smoke, a curtain. */
    SMOKE,
    /** Walking and sight. */
    WALL;

    // Grids store a cell as its ordinal, which is a set of these two bits.
    static final int WALK_BIT = 1;
    static final int SIGHT_BIT = 2;
    private static final GridCell[] BY_BITS = values();

    /** The cell that blocks these. */
    public static GridCell blocking(boolean walking, boolean sight) {
        return ofBits((walking ? WALK_BIT : 0) | (sight ? SIGHT_BIT : 0));
    }

    public boolean blocksWalking() {
        return (bits() & WALK_BIT) != 0;
    }

    public boolean blocksSight() {
        return (bits() & SIGHT_BIT) != 0;
    }

    static GridCell ofBits(int bits) {
        return BY_BITS[bits];
    }

    @SuppressWarnings("EnumOrdinal")
    byte bits() {
        return (byte) ordinal();
    }
}
