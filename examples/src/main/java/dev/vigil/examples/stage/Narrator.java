package dev.vigil.examples.stage;

import java.util.List;

/** Listens to a scene from before its first update, and changes nothing in it. */
public interface Narrator {
    /** What has happened so far and why, in about a screenful. */
    List<String> lines();
}
