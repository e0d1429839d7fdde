package dev.vigil.movement;

/** Why a movement task failed. */
public enum MoveFailure {
    /** The navigator found no way. */
    UNREACHABLE("the goal is unreachable"),
    /** There was a way, but the body made no headway along it. See {@link Walk#stuckAfter}. */
    STUCK("it is stuck"),
    /** The key is unset, or its actor was removed. */
    NO_TARGET("it has no target"),
    /** The route is missing or empty, or none of its points can be reached. */
    NO_ROUTE("it has no route with a reachable point"),
    /** The agent neither perceives nor remembers the actor. Senses detect only hostiles by default. */
    TARGET_UNKNOWN("it does not know where its target is"),
    /** No ground that it can get to is further from the threat, unless by running into it. */
    CORNERED("it is cornered");

    private final String reason;

    MoveFailure(String reason) {
        this.reason = reason;
    }

    /** The words that the trace and explanations use. */
    public String reason() {
        return reason;
    }
}
