package dev.vigil.examples.stage;

import dev.vigil.agent.AiWorld;
import java.util.List;
import java.util.Set;

/**
 * A world that is ready for its first update.
 *
 * @param cast every actor; the story and the picture favour the earlier ones
 * @param plot what is meant to happen
 * @param leaves what counts as a state if the cast runs a behavior tree: each leaf under its named branches, as in
 *     {@code combat/attack}
 * @param props what the picture shows besides the map and the cast
 */
public record Scene(AiWorld world, List<Role> cast, Plot plot, Set<String> leaves, List<Prop> props) {
    /** With no props. */
    public Scene(AiWorld world, List<Role> cast, Plot plot, Set<String> leaves) {
        this(world, cast, plot, leaves, List.of());
    }

    /** For a cast that runs state trees. */
    public Scene(AiWorld world, List<Role> cast, Plot plot) {
        this(world, cast, plot, Set.of());
    }
}
