package dev.vigil.examples.stage;

/**
 * Something that a scene has put on the map, such as grass.
 *
 * @param mark its letter on the map
 * @param legend what that letter stands for
 */
public record Prop(Cell cell, char mark, String legend) {}
