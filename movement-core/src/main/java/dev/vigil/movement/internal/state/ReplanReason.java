package dev.vigil.movement.internal.state;

/** Why a trip needs a path. The names appear in the trace. */
public enum ReplanReason {
    NOTHING,
    NEW_GOAL,
    GOAL_MOVED,
    GROUND_CHANGED,
    OFF_ITS_PATH,
    NO_HEADWAY,
    RESUMED,
    AREAS_CHANGED,
    PUSHED
}
