package dev.vigil.perception;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.sense.SenseBasics;
import dev.vigil.perception.internal.shape.FieldOfView;
import dev.vigil.perception.internal.shape.Offset;
import dev.vigil.perception.internal.shape.ZoneSettings;
import dev.vigil.perception.internal.sight.Acuity;
import dev.vigil.perception.internal.sight.Optics;
import dev.vigil.perception.internal.sight.SightSettings;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives an agent sight: one cone about its facing, or several {@link Zone}s. Distances are in the game's units, from
 * the eye. Every limit is inclusive, and a point at the eye itself is in view.
 */
public final class Sight extends SenseTrait<Sight> {
    public static final Sense SENSE = Sense.SIGHT;

    /** Sent when an actor comes into sight, with the actor and its position. */
    public static final GameTag SEEN = SENSE.gained();

    /** Sent when an actor goes out of sight, with the actor and where it was last seen. */
    public static final GameTag LOST = SENSE.lost();

    /** The form of {@link #LOST}, and below it, for an actor that hid while it was seen. The point is the hiding place. */
    public static final GameTag SAW_HIDE = LOST.child("hid");

    /** Sent when an actor has been out of sight for the forget time. */
    public static final GameTag EXPIRED = SENSE.expired();

    /** Sent when a glimpse in a delayed zone begins, with the suspect, the place, and the awareness as the number. */
    public static final GameTag SUSPECTED = GameTag.of("perception.suspected");

    /** Sent when awareness of a suspect is back at 0, with the suspect and where it was last glimpsed. */
    public static final GameTag CLEARED = GameTag.of("perception.cleared");

    private final Optics optics;

    private Sight(SenseBasics basics, Optics optics) {
        super(SENSE, basics, (trait, common, messages) -> new SightSettings(trait, common, messages, optics));
        this.optics = optics;
    }

    private static Sight of(FieldOfView field) {
        return new Sight(SenseBasics.DEFAULT, Optics.of(field));
    }

    /** Sight in every direction, up to a positive distance. It detects at once. */
    public static Sight range(double range) {
        return of(FieldOfView.plain(range, range, 360));
    }

    /** Sight made of zones. Where they overlap, the one that detects soonest counts. */
    public static Sight zones(Zone first, Zone... more) {
        List<ZoneSettings> all = new ArrayList<>();
        for (int i = 0; i <= more.length; i++) {
            all.add(Require.notNull("a zone", i == 0 ? first : more[i - 1]).settings);
        }
        return of(FieldOfView.of(all));
    }

    /**
     * Holds while the key's actor is in sight. Polled. Unlike {@link Conditions#perceives}, it does not hold in an update in
     * which the actor is only heard or felt, so use it for a line of fire.
     */
    public static Condition<Object> sees(ActorKey target) {
        return Condition.of(Require.notNull("target", target) + " in sight", facts -> {
            AiActor actor = facts.get(target);
            return actor != null && Memory.of(facts.agent()).perceives(actor, SENSE);
        });
    }

    /** Sets how far an actor that is already seen stays seen. It is at least the range, and equals it by default. */
    public Sight loseRange(double distance) {
        requirePlain("loseRange", "add a larger zone that is onlyKeeping");
        return new Sight(basics, optics.with(FieldOfView.plain(range(), distance, fovDegrees())));
    }

    /** Sets the <b>full</b> angle of view, above 0 and up to 360: with 90 it sees 45 degrees to each side. */
    public Sight fovDegrees(double degrees) {
        requirePlain("fovDegrees", "give the angle to Zone.cone");
        return new Sight(basics, optics.with(FieldOfView.plain(range(), loseRange(), degrees)));
    }

    private void requirePlain(String setting, String fix) {
        if (hasZones()) {
            throw new IllegalArgumentException(setting + " does not apply to sight made of zones: " + fix);
        }
    }

    /**
     * Raises the eye above the actor's position; 2D ignores it. A target with no {@link Silhouette} is looked at this
     * far above its own position too.
     */
    public Sight eyeHeight(double height) {
        Offset raised = new Offset(optics.eye().forward(), optics.eye().side(), Require.finite("eyeHeight", height));
        return new Sight(basics, optics.with(raised));
    }

    /**
     * Moves the eye along the ground, turning with the actor.
     *
     * @param forward toward the facing
     * @param side at a right angle to it; for an actor that faces +X, toward +Y, or +Z where Y is up
     */
    public Sight eyeOffset(double forward, double side) {
        Offset moved = new Offset(
                Require.finite("eyeOffset", forward),
                Require.finite("eyeOffset", side),
                optics.eye().height());
        return new Sight(basics, optics.with(moved));
    }

    /** Makes it see through walls, so that it never asks the world's {@link Occlusion}. */
    public Sight withoutOcclusion() {
        return new Sight(basics, new Optics(optics.field(), optics.eye(), false, optics.acuity()));
    }

    /**
     * Makes awareness of a suspect who is out of view drain evenly, where by default it is reset.
     *
     * @param seconds how long it would take from 1 to 0; with 0 it is reset
     */
    public Sight decayOver(double seconds) {
        if (!hasZones()) {
            throw new IllegalArgumentException(
                    "decayOver does not apply to a plain cone, which detects at once: use Sight.zones with detectAfter");
        }
        return with(optics.acuity().decayingOver(seconds));
    }

    /** Makes its delayed zones pay no heed to {@link Perception#setVisibility}, as with night vision. */
    public Sight ignoringVisibility() {
        return with(optics.acuity().ignoringVisibility());
    }

    /** Makes one kind of concealment fail against it, wherever it can see. By default it sees through none. */
    public Sight seeingThrough(Concealment kind) {
        return seeingThrough(kind, Double.POSITIVE_INFINITY);
    }

    /** Makes one kind of concealment fail against it up to a distance, which is not negative. */
    public Sight seeingThrough(Concealment kind, double distance) {
        return with(optics.acuity().seeingThrough(kind, distance));
    }

    /** False for one plain cone, which {@link #range()}, {@link #loseRange()} and {@link #fovDegrees()} describe in full. */
    public boolean hasZones() {
        return !optics.field().isPlain();
    }

    /** With zones, the farthest that one of them notices. */
    public double range() {
        return optics.field().cone().range;
    }

    /** With zones, the farthest that one of them reaches. */
    public double loseRange() {
        return optics.field().cone().loseRange;
    }

    /** With zones, the widest angle of those that notice; 360 unless all of them are cones at the eye. */
    public double fovDegrees() {
        return optics.field().cone().degrees;
    }

    private Sight with(Acuity changed) {
        return new Sight(basics, optics.with(changed));
    }

    @Override
    Sight with(SenseBasics changed) {
        return new Sight(changed, optics);
    }

    @Override
    void saveOwn(SnapshotWriter out) {
        optics.save(out);
    }

    @Override
    Object own() {
        return optics;
    }

    static Sight loadOwn(SnapshotReader in) {
        return new Sight(SenseBasics.DEFAULT, Optics.load(in));
    }
}
