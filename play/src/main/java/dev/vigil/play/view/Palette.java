package dev.vigil.play.view;

/** Colours, as 0xRRGGBBAA. */
final class Palette {
    static final int NIGHT = 0x10141CFF;
    static final int PANEL = 0x181E2AFF;
    static final int KEY = 0x2C3547FF;
    static final int TEXT = 0xE6EAF2FF;
    static final int MUTED = 0x98A3B8FF;
    static final int SHADOW = 0x00000050;

    static final int PLAYER = 0x5CC8FFFF;
    static final int GOOD = 0x6FDC9AFF;
    static final int WARNING = 0xFFCB52FF;
    static final int DANGER = 0xFF5F56FF;

    private Palette() {}

    /** With its opacity multiplied by a number from 0 to 1. */
    static int faded(int color, double opacity) {
        return (color & ~0xFF) | (int) ((color & 0xFF) * Math.max(0, Math.min(1, opacity)));
    }
}
