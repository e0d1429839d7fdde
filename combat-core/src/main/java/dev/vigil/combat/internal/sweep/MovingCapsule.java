package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.Vec;

/** A capsule on its way through part of an update. Its progress runs from 0 to 1. */
public abstract class MovingCapsule {
    public double radius;
    /** At least the speed of any point of it, in units for the whole progress. */
    double travel;
    /** The moments of the update at which the progress is 0 and 1. */
    double firstMoment;

    double lastMoment;
    /** A ball that holds all of its way. */
    final Vec center = new Vec();

    double bound;

    /** Sets the two ends of its axis. */
    public abstract void at(double progress, Vec a, Vec b);

    final double moment(double progress) {
        return firstMoment + (lastMoment - firstMoment) * progress;
    }

    /** The time at a progress, on a way that lasts from one time to another. */
    static long timeAt(long first, long last, double progress) {
        return first + Math.round((last - first) * progress);
    }
}
