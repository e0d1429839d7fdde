package dev.vigil.perception;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Text;

/**
 * Gives an agent a cone of sight about its facing. Distances are in the game's units, from the eye. Every limit is
 * inclusive, and a point at the eye itself is seen.
 */
public final class Sight extends SenseTrait<Sight> {
    public static final Sense SENSE = Sense.SIGHT;

    /** Sent when an actor comes into sight, with the actor and its position. */
    public static final GameTag SEEN = SENSE.gained();

    /** Sent when an actor goes out of sight, with the actor and where it was last seen. */
    public static final GameTag LOST = SENSE.lost();

    /** Sent when an actor has been out of sight for the forget time. */
    public static final GameTag EXPIRED = SENSE.expired();

    final Cone cone;
    final Offset eye;
    final boolean occludable;

    private Sight(Basics basics, Cone cone, Offset eye, boolean occludable) {
        super(SENSE, basics);
        this.cone = cone;
        this.eye = eye;
        this.occludable = occludable;
    }

    /** Sight in every direction, up to a positive distance. */
    public static Sight range(double range) {
        return new Sight(Basics.DEFAULT, new Cone(Require.positive("range", range), range, 360), Offset.NONE, true);
    }

    /** Sets how far an actor that is already seen stays seen. It is at least the range, and equals it by default. */
    public Sight loseRange(double distance) {
        if (Require.finite("loseRange", distance) < cone.range) {
            throw new IllegalArgumentException(
                    "loseRange must be at least the range of " + Text.exact(cone.range) + ", but is " + distance);
        }
        return new Sight(basics, new Cone(cone.range, distance, cone.degrees), eye, occludable);
    }

    /** Sets the <b>full</b> angle of view, above 0 and up to 360: with 90 it sees 45 degrees to each side. */
    public Sight fovDegrees(double degrees) {
        Require.positive("fovDegrees", Require.between("fovDegrees", degrees, 0, 360));
        return new Sight(basics, new Cone(cone.range, cone.loseRange, degrees), eye, occludable);
    }

    /**
     * Raises the eye above the actor's position; 2D ignores it. A target with no {@link Silhouette} is looked at this
     * far above its own position too.
     */
    public Sight eyeHeight(double height) {
        Offset raised = new Offset(eye.forward(), eye.side(), Require.finite("eyeHeight", height));
        return new Sight(basics, cone, raised, occludable);
    }

    /**
     * Moves the eye along the ground, turning with the actor.
     *
     * @param forward toward the facing
     * @param side at a right angle to it; for an actor that faces +X, toward +Y, or +Z where Y is up
     */
    public Sight eyeOffset(double forward, double side) {
        Offset moved =
                new Offset(Require.finite("eyeOffset", forward), Require.finite("eyeOffset", side), eye.height());
        return new Sight(basics, cone, moved, occludable);
    }

    /** Makes it see through everything, so that it never asks the world's {@link Occlusion}. */
    public Sight withoutOcclusion() {
        return new Sight(basics, cone, eye, false);
    }

    public double range() {
        return cone.range;
    }

    public double loseRange() {
        return cone.loseRange;
    }

    public double fovDegrees() {
        return cone.degrees;
    }

    @Override
    Sight with(Basics changed) {
        return new Sight(changed, cone, eye, occludable);
    }

    @Override
    void saveOwn(SnapshotWriter out) {
        out.writeDouble(cone.range);
        out.writeDouble(cone.loseRange);
        out.writeDouble(cone.degrees);
        eye.save(out);
        out.writeBoolean(occludable);
    }

    static Sight loadOwn(SnapshotReader in) {
        Cone cone = range(in.readDouble()).loseRange(in.readDouble()).fovDegrees(in.readDouble()).cone;
        return new Sight(Basics.DEFAULT, cone, Offset.load(in), in.readBoolean());
    }
}
