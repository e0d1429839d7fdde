package dev.vigil.combat;

/** What becomes of a fighter that dies. In each case its tasks exit, which ends their leases. */
public enum AfterDeath {
    /** The agent is released, and the actor stays. This is the default. */
    RELEASE_AGENT,
    /** The behavior starts again from its root, and must look at {@link CombatTags#DEAD}, as a death state does. */
    KEEP_AGENT,
    /** The actor is removed from the world. */
    REMOVE_ACTOR
}
