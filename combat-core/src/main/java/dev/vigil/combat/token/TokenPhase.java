package dev.vigil.combat.token;

/** What has happened to a token. Each grant is followed by at most one commit, and then one return or theft. */
public enum TokenPhase {
    GRANTED,
    COMMITTED,
    /** Given back or taken back, for any reason but a theft. */
    RETURNED,
    STOLEN
}
