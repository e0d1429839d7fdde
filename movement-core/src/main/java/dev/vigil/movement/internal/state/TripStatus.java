package dev.vigil.movement.internal.state;

/** How far a trip has got with its order to go somewhere. */
public enum TripStatus {
    /** It has no such order. */
    NONE,
    GOING,
    ARRIVED,
    FAILED
}
