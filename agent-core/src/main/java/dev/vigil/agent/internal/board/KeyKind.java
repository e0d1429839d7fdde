package dev.vigil.agent.internal.board;

/** How a value is stored. Snapshots hold these names. */
public enum KeyKind {
    BOOL(1),
    INT(1),
    DOUBLE(1),
    POINT(3),
    ENUM(0),
    STRING(0),
    ACTOR(0),
    OBJECT(0);

    /** The number of unboxed words that a value takes; 0 if it is a reference. */
    final int words;

    /** Whether a value needs only half of its word. */
    boolean isNarrow() {
        return this == BOOL || this == INT;
    }

    KeyKind(int words) {
        this.words = words;
    }
}
