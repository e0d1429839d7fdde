package dev.vigil.play.view;

import dev.vigil.agent.Vec;

/**
 * Where things go in a window of some size. Its measures are in points from the top left, and a point is {@code zoom} of
 * the window's pixels.
 *
 * @param cell the side of one cell of the map
 */
record Layout(double zoom, double width, double height, double cell, double mapLeft, double mapTop) {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final double LEAST_ZOOM = 0.75;
    static final int HEADER = 48;
    static final int FOOTER = 66;
    static final int PANEL = 370;
    static final int MARGIN = 14;

    /** The zoom goes in steps, so that dragging the window's edge seldom remakes the fonts. */
    static Layout of(int pixelsWide, int pixelsHigh, int columns, int rows) {
        double room = Math.min((double) pixelsWide / WIDTH, (double) pixelsHigh / HEIGHT);
        double zoom = Math.max(LEAST_ZOOM, Math.floor(room * 8) / 8);
        double width = pixelsWide / zoom;
        double height = pixelsHigh / zoom;
        double across = width - PANEL;
        double down = height - HEADER - FOOTER;
        double fit = Math.min((across - MARGIN) / columns, (down - MARGIN) / rows);
        double cell = Math.max(1, Math.floor(fit * zoom)) / zoom;
        return new Layout(zoom, width, height, cell, (across - cell * columns) / 2, HEADER + (down - cell * rows) / 2);
    }

    double x(Vec point) {
        return mapLeft + point.x * cell;
    }

    double y(Vec point) {
        return mapTop + point.y * cell;
    }

    Vec toWorld(int pixelX, int pixelY, Vec out) {
        return out.set((pixelX / zoom - mapLeft) / cell, (pixelY / zoom - mapTop) / cell);
    }

    double panelLeft() {
        return width - PANEL;
    }
}
