package dev.vigil.play.view;

import dev.vigil.agent.Vec;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;

/** Paints a map's cells. */
record Scenery(int floor, int wall, int wallFace) {
    private static final int ROOF = 0x59434AFF;
    private static final double FACE = 0.25;

    void floor(Canvas canvas, GridMap map) {
        canvas.box(new Vec(), map.width(), map.height(), floor);
        for (int row = 0; row < map.height(); row++) {
            for (int column = 0; column < map.width(); column++) {
                Vec corner = new Vec(column, row);
                if (map.cell(column, row) == GridCell.PIT) {
                    roof(canvas, corner);
                } else if ((row + column) % 2 == 0) {
                    canvas.box(corner, 1, 1, 0xFFFFFF05);
                }
            }
        }
    }

    private static void roof(Canvas canvas, Vec corner) {
        canvas.box(Canvas.shifted(corner, 0, 1), 1, FACE, Palette.SHADOW);
        canvas.box(corner, 1, 1, ROOF);
        for (int course = 0; course < 2; course++) {
            canvas.box(Canvas.shifted(corner, 0, 0.44 + course * 0.5), 1, 0.06, Palette.SHADOW);
            canvas.box(Canvas.shifted(corner, 0.2 + course * 0.5, course * 0.5), 0.05, 0.44, Palette.SHADOW);
        }
    }

    void walls(Canvas canvas, GridMap map) {
        for (int row = 0; row < map.height(); row++) {
            for (int column = 0; column < map.width(); column++) {
                if (map.cell(column, row) != GridCell.WALL) {
                    continue;
                }
                canvas.box(new Vec(column, row), 1, 1, wall);
                if (row + 1 < map.height() && map.cell(column, row + 1) != GridCell.WALL) {
                    canvas.box(new Vec(column, row + 1 - FACE), 1, FACE, wallFace);
                    canvas.box(new Vec(column, row + 1), 1, FACE, 0x00000030);
                }
            }
        }
    }
}
