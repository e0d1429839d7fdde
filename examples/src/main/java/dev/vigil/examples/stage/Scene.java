package dev.vigil.examples.stage;

import dev.vigil.agent.AiWorld;
import java.util.List;

/**
 * A world that is ready for its first update.
 *
 * @param cast every actor; the story and the picture favour the earlier ones
 * @param plot what is meant to happen
 */
public record Scene(AiWorld world, List<Role> cast, Plot plot) {}
