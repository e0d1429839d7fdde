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

    /** The cell that blocks these. */
    public static GridCell blocking(boolean walking, boolean sight) {
        return walking ? (sight ? WALL : PIT) : (sight ? SMOKE : OPEN);
    }

    public boolean blocksWalking() {
        return this == PIT || this == WALL;
    }

    public boolean blocksSight() {
        return this == SMOKE || this == WALL;
    }
}
