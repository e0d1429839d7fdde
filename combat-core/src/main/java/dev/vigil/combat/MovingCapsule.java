package dev.vigil.combat;

import dev.vigil.agent.Vec;

/** A capsule on its way through part of an update. Its progress runs from 0 to 1. */
abstract class MovingCapsule {
    double radius;
    /** At least the speed of any point of it, in units for the whole progress. */
    double travel;
    /** The moments of the update at which the progress is 0 and 1. */
    double firstMoment;

    double lastMoment;
    /** A ball that holds all of its way. */
    final Vec center = new Vec();

    double bound;

    /** Sets the two ends of its axis. */
    abstract void at(double progress, Vec a, Vec b);

    final double moment(double progress) {
        return firstMoment + (lastMoment - firstMoment) * progress;
    }
}
