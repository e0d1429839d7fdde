package dev.vigil.examples.stage;

import dev.vigil.movement.GridMap;

/** A scene that can be staged on any map. One cell is one unit, and the space is XY. */
public interface Example {
    /** What {@code vigil run} calls it. */
    String name();

    /** One line for {@code vigil list}. */
    String summary();

    int defaultAgents();

    /** The map for when none is given, with room for so many agents. */
    GridMap map(int agents);

    /**
     * Builds a world and places the cast. The same arguments give the same scene, and all that changes afterwards is in
     * the world's snapshot.
     *
     * @throws NoRoomException if the map cannot hold the cast
     */
    Scene stage(GridMap map, int agents, long seed);

    /** Starts to listen to a scene that it has staged. */
    default Narrator narrator(Scene scene) {
        return new Story(scene);
    }
}
