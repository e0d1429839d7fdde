package dev.vigil.combat.internal.token;

/** What the token tasks work with in one world. */
public record TokenSupport(ClaimTable claims, TokenView view) {}
