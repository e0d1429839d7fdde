package dev.vigil.examples.stage;

import dev.vigil.agent.AiActor;

/**
 * An actor's part in a scene.
 *
 * @param mark its letter on the map
 * @param legend what that letter stands for
 * @param isPlayer whether it stands in for the player, and so is not the AI on show
 */
public record Role(AiActor actor, char mark, String legend, boolean isPlayer) {}
