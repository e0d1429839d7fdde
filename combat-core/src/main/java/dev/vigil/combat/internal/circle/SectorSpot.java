package dev.vigil.combat.internal.circle;

/** A place in a sector, relative to the target, and the way round to it. */
final class SectorSpot {
    double u;
    double v;

    /** 0 for the short way; or 1 or -1 for rising or falling angles, when a wall leaves only the long way. */
    int way;

    void set(SectorSpot other) {
        u = other.u;
        v = other.v;
        way = other.way;
    }
}
