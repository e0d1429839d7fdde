package dev.vigil.combat;

/** Why an ability cannot start. */
public enum AbilityRefusal {
    DEAD,
    REELING,
    BUSY,
    COOLING_DOWN,
    CANNOT_PAY,
    LACKS_TAG,
    BLOCKED_BY_TAG,
    /** The target is dead or removed, or the agent does not know where it is. */
    NO_TARGET,
    TOO_NEAR,
    TOO_FAR
}
