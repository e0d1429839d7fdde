package dev.vigil.combat.circle;

/** A place in a sector, relative to the target, and the way round to it. */
final class Spot {
    double u;
    double v;

    /** 0 for the short way; or 1 or -1 for rising or falling angles, when a wall leaves only the long way. */
    int way;

    void set(Spot other) {
        u = other.u;
        v = other.v;
        way = other.way;
    }
}
