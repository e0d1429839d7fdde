package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.geometry.AttackerMotion;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.geometry.Rotation;
import dev.vigil.combat.internal.geometry.SocketArc;
import dev.vigil.combat.internal.spec.ColliderSpec;
import dev.vigil.combat.internal.spec.FighterSpec;
import dev.vigil.combat.internal.spec.StrikeSpec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The capsules of a window during part of an update. It stands for one of them at a time. */
public final class Blade extends MovingCapsule {
    private final BodyAxes axes;
    private final Rotation rotation = new Rotation();
    private final Rotation body = new Rotation();
    private final Vec scratch = new Vec();

    private @Nullable AbilityInstance use;
    private AttackerMotion motion = new AttackerMotion();
    /** Empty for a stock blade. */
    private ColliderSpec[] colliders = {};

    private @Nullable ColliderSpec collider;
    private SocketArc socket = new SocketArc();

    // A stock blade.
    private double height;
    private double firstAngle;
    private double lastAngle;
    private double firstLength;
    private double lastLength;

    public Blade(BodyAxes axes) {
        this.axes = axes;
    }

    /** How many capsules a strike has. */
    public static int count(StrikeSpec strike) {
        return strike.isMelee() ? Math.max(1, strike.colliders.length) : 0;
    }

    /**
     * Takes on a strike between two moments of the update.
     *
     * @param done how much of a stock motion lies behind it at the first moment, from 0 to 1
     * @param doneAfter and at the last
     */
    public void span(
            AbilityInstance of,
            FighterSpec attacker,
            StrikeSpec strike,
            double first,
            double last,
            double done,
            double doneAfter) {
        use = of;
        motion = of.motion;
        colliders = strike.colliders;
        collider = null;
        firstMoment = first;
        lastMoment = last;
        center.set(motion.trail.to);
        if (colliders.length > 0) {
            return;
        }
        radius = strike.radius;
        height = strike.heightFor(attacker);
        double length = strike.reach - radius;
        boolean grows = strike.kind == StrikeSpec.Kind.THRUST;
        firstAngle = strike.arc * (done - 0.5);
        lastAngle = strike.arc * (doneAfter - 0.5);
        firstLength = grows ? length * done : length;
        lastLength = grows ? length * doneAfter : length;
        carry(Math.abs(lastAngle - firstAngle) * length + lastLength - firstLength, length);
    }

    /** Stands for one of the strike's capsules. */
    public Blade select(int capsule) {
        if (colliders.length > 0) {
            ColliderSpec worn = colliders[capsule];
            collider = worn;
            socket = Objects.requireNonNull(use).socket(worn.socket);
            radius = worn.radius;
            double lever = axes.space.flatten(scratch.set(worn.offset)).length() + worn.halfHeight;
            carry((lastMoment - firstMoment) * socket.travel(lever), socket.extent() + lever);
        }
        return this;
    }

    /** Adds the attacker's own motion to that of a capsule whose axis stays within {@code extent} of it. */
    private void carry(double ownTravel, double extent) {
        travel = ownTravel + (lastMoment - firstMoment) * (Math.abs(motion.turned) * extent + motion.trail.stride);
        bound = extent + radius + motion.trail.stride;
    }

    @Override
    public void at(double progress, Vec a, Vec b) {
        double moment = moment(progress);
        ColliderSpec worn = collider;
        if (worn == null) {
            axes.raise(motion.trail.at(moment, a), height);
            axes.heading(motion.yawAt(moment) + firstAngle + (lastAngle - firstAngle) * progress, scratch);
            b.set(a).addScaled(scratch, firstLength + (lastLength - firstLength) * progress);
            return;
        }
        socket.at(moment, a, rotation);
        body.about(axes.up, motion.yawAt(moment)).turn(a).addScaled(motion.trail.at(moment, scratch), 1);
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
        out.set(victim).addScaled(motion.trail.at(moment, scratch), -1);
        if (axes.level(out).length() == 0) {
            axes.heading(motion.yawAt(moment), out);
        }
    }
}
