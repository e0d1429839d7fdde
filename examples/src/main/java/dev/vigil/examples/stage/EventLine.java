package dev.vigil.examples.stage;

import java.util.Map;

/** A trace record of an example's own that gets a line in {@code --events}, with its actor's id and its cause. */
public interface EventLine {
    String type();

    /** Numbers, booleans and strings. They are written in the order of their names. */
    Map<String, Object> fields();
}
