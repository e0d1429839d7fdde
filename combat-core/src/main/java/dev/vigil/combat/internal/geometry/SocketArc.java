package dev.vigil.combat.internal.geometry;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;

/**
 * A socket's way through one update, as seen from its owner. It is the screw motion between the two poses, which is exact
 * for a limb that turns about a joint, where a straight line would cut the corner.
 */
public final class SocketArc {
    private static final double STRAIGHT = 1e-6;

    private final Vec start = new Vec();
    private final Vec end = new Vec();
    private final Rotation startRotation = new Rotation();
    private final Rotation endRotation = new Rotation();
    private final Rotation part = new Rotation();
    private final Vec axis = new Vec();
    /** The move along the axis, and the chord across it. */
    private final Vec slide = new Vec();

    private final Vec chord = new Vec();
    private double angle;

    /** Ends the update at a pose in the world's coordinates. */
    public void advance(Vec position, Rotation rotation, AttackerMotion owner, BodyAxes axes) {
        start.set(end);
        startRotation.set(endRotation);
        part.about(axes.up, -owner.yaw);
        part.turn(axes.space.flatten(end.set(position)).addScaled(owner.trail.to, -1));
        endRotation.set(rotation).normalize().then(part);
        fit();
    }

    /** Forgets where it came from. */
    public void rest() {
        start.set(end);
        startRotation.set(endRotation);
        fit();
    }

    private void fit() {
        part.set(startRotation).invert().then(endRotation);
        double sign = part.w < 0 ? -1 : 1;
        axis.set(sign * part.x, sign * part.y, sign * part.z);
        angle = 2 * StrictMath.atan2(axis.length(), Math.abs(part.w));
        axis.normalize();
        chord.set(end).addScaled(start, -1);
        slide.set(0, 0, 0).addScaled(axis, chord.dot(axis));
        chord.addScaled(slide, -1);
    }

    public void at(double moment, Vec position, Rotation rotation) {
        double share = angle < STRAIGHT ? moment : StrictMath.sin(moment * angle / 2) / StrictMath.sin(angle / 2);
        part.about(axis, (moment - 1) * angle / 2).turn(position.set(0, 0, 0).addScaled(chord, share));
        position.addScaled(start, 1).addScaled(slide, moment);
        rotation.set(startRotation).then(part.about(axis, moment * angle));
    }

    /** At least the length of the way of any point within {@code lever} of the socket. */
    public double travel(double lever) {
        // An arc of at most a half turn is at most pi / 2 times its chord.
        return slide.length() + chord.length() * Math.PI / 2 + angle * lever;
    }

    /** At least the socket's distance from its owner, throughout. */
    public double extent() {
        return Math.max(start.length(), end.length()) + travel(0) / 2;
    }

    public void save(SnapshotWriter out) {
        out.writeVec(end);
        out.writeVec(new Vec(endRotation.x, endRotation.y, endRotation.z));
        out.writeDouble(endRotation.w);
    }

    public void load(SnapshotReader in) {
        in.readVec(end);
        endRotation.set(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
        in.require(end.isFinite() && Math.abs(endRotation.length() - 1) < 1e-6, "socket pose");
        rest();
    }
}
