package dev.vigil.examples.stage;

/** The map has too little ground for the cast. */
public final class NoRoomException extends RuntimeException {
    public NoRoomException(String message) {
        super(message);
    }
}
