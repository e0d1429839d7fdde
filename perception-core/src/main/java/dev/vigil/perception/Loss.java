package dev.vigil.perception;

/** Why a continuous sense stopped perceiving an actor. */
public enum Loss {
    /** Something is in the way. */
    OCCLUDED,
    /** It is too far away. For a game's own sense: the game has stopped reporting it. */
    OUT_OF_RANGE,
    /** It is outside the field of view. */
    OUT_OF_VIEW,
    /** It is concealed, or its pose is not finite. For a suspect also: its visibility is 0. */
    HIDDEN,
    /** It was removed from the world. */
    REMOVED,
    /** The sense was switched off, or the observer has died. */
    SENSE_OFF,
    /** The attitude toward it is no longer one that the sense detects. */
    IGNORED,
    /** The game made the agent forget it. */
    ERASED,
    /** The observer's own pose is not finite. */
    OWN_POSE_INVALID
}
