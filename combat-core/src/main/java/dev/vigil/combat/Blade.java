package dev.vigil.combat;

import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** One capsule of an open window. The same object is aimed at each in turn. */
final class Blade extends MovingCapsule {
    private final Axes axes;
    private final Rotation rotation = new Rotation();
    private final Rotation body = new Rotation();
    private final Vec scratch = new Vec();
    private Stance stance = new Stance();
    private SocketArc socket = new SocketArc();
    /** Null for a stock blade, which the next five describe. */
    private @Nullable Collider collider;

    private double height;
    private double firstAngle;
    private double lastAngle;
    private double firstLength;
    private double lastLength;

    Blade(Axes axes) {
        this.axes = axes;
    }

    static int count(Strike strike) {
        return strike.isMelee() ? Math.max(1, strike.colliders.length) : 0;
    }

    /**
     * Stands for one capsule of a strike, between two moments of the update.
     *
     * @param done how much of a stock motion lies behind it at the first moment, from 0 to 1
     * @param doneAfter and at the last
     */
    void aim(Use use, Strike strike, int capsule, double first, double last, double done, double doneAfter) {
        stance = use.stance;
        firstMoment = first;
        lastMoment = last;
        double extent = strike.kind == Strike.Kind.COLLIDERS
                ? follow(use, strike.colliders[capsule])
                : followStock(strike, use.owner.kind, done, doneAfter);
        travel += (last - first) * (Math.abs(stance.turned) * extent + stance.trail.stride);
        center.set(stance.trail.to);
        bound = extent + radius + stance.trail.stride;
    }

    private double follow(Use use, Collider worn) {
        collider = worn;
        socket = use.socket(worn.socket);
        radius = worn.radius;
        double lever = axes.space.flatten(scratch.set(worn.offset)).length() + worn.halfHeight;
        travel = (lastMoment - firstMoment) * socket.travel(lever);
        return socket.extent() + lever;
    }

    private double followStock(Strike strike, Fighter attacker, double done, double doneAfter) {
        collider = null;
        radius = strike.radius;
        height = strike.heightFor(attacker);
        double length = strike.reach - radius;
        boolean grows = strike.kind == Strike.Kind.THRUST;
        firstAngle = strike.arc * (done - 0.5);
        lastAngle = strike.arc * (doneAfter - 0.5);
        firstLength = grows ? length * done : length;
        lastLength = grows ? length * doneAfter : length;
        travel = Math.abs(lastAngle - firstAngle) * length + lastLength - firstLength;
        return length;
    }

    @Override
    void at(double progress, Vec a, Vec b) {
        double moment = moment(progress);
        Collider worn = collider;
        if (worn == null) {
            axes.raise(stance.trail.at(moment, a), height);
            axes.heading(stance.yawAt(moment) + firstAngle + (lastAngle - firstAngle) * progress, scratch);
            b.set(a).addScaled(scratch, firstLength + (lastLength - firstLength) * progress);
            return;
        }
        socket.at(moment, a, rotation);
        body.about(axes.up, stance.yawAt(moment)).turn(a).addScaled(stance.trail.at(moment, scratch), 1);
        rotation.then(body);
        a.addScaled(rotation.turn(axes.space.flatten(scratch.set(worn.offset))), 1);
        rotation.turn(scratch.set(worn.axis));
        b.set(a).addScaled(scratch, worn.halfHeight);
        a.addScaled(scratch, -worn.halfHeight);
        // A socket may be turned out of the plane.
        axes.space.flatten(a);
        axes.space.flatten(b);
    }

    /** The way that a hit travels, at the progress that {@link #at} was last given. */
    void direction(double progress, Vec victim, Vec out) {
        if (collider != null && axes.space.flatten(out.set(collider.normal)).length() > 0) {
            rotation.turn(out);
            return;
        }
        double moment = moment(progress);
        if (axes.level(out.set(victim).addScaled(stance.trail.at(moment, scratch), -1))
                        .length()
                == 0) {
            axes.heading(stance.yawAt(moment), out);
        }
    }
}
