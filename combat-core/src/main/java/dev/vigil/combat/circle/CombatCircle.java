package dev.vigil.combat.circle;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.internal.circle.CircleReviewer;
import dev.vigil.combat.internal.circle.CircleSnapshot;
import dev.vigil.combat.internal.circle.CircleView;
import dev.vigil.combat.internal.circle.Formations;
import dev.vigil.combat.internal.circle.RingLayout;
import dev.vigil.combat.internal.circle.RingSpec;
import dev.vigil.combat.internal.circle.RingSteering;
import dev.vigil.combat.internal.circle.SectorAssigner;
import dev.vigil.combat.internal.circle.SectorClaim;
import dev.vigil.combat.internal.circle.SectorProbe;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The system that shares out the ground around each target, so that those who wait to attack spread round it. Behaviors
 * run {@link Circling}; plain code calls {@link #claim}. It knows of walls if {@code Movement} is installed.
 *
 * <p>Sectors are given out after the agents have thought, and each circle is reviewed four times a second. An actor has
 * at most one claim. Every method is safe from any callback.
 */
public final class CombatCircle extends AiSystem {
    /** The parts that need a world. */
    private record Parts(Formations formations, RingSteering steering, CircleReviewer reviewer) {}

    final RingLayout layout;
    double clearance;

    private double frontPreference = 1;
    private @Nullable Parts parts;

    private CombatCircle(Ring[] rings) {
        super("combat circle");
        layout = new RingLayout(Arrays.stream(rings)
                .map(ring -> Require.notNull("a ring", ring).spec)
                .toArray(RingSpec[]::new));
        clearance = 0.4 * layout.rings[0].radius();
    }

    /** A system with 1 to 8 rings, from the inside out, for one world. */
    public static CombatCircle of(Ring... rings) {
        return new CombatCircle(rings);
    }

    /**
     * Sets how much a sector in front of the target is preferred. At 1, the default, that is worth a walk half way round; at
     * 0 only nearness counts. Call it before the world is built.
     */
    public CombatCircle frontPreference(double weight) {
        requireUnbuilt("frontPreference");
        frontPreference = Require.notNegative("frontPreference", weight);
        return this;
    }

    /**
     * Sets the room that a body needs between itself and the target's position in order to pass it, as in a corridor: from 0
     * to half the first ring's radius, and 0.4 of that radius by default. Call it before the world is built.
     */
    public CombatCircle clearance(double distance) {
        requireUnbuilt("clearance");
        clearance = Require.between("clearance", distance, 0, layout.leastRadius(0));
        return this;
    }

    private void requireUnbuilt(String setting) {
        if (parts != null) {
            throw new IllegalStateException("set the combat circle's " + setting + " before the world is built");
        }
    }

    /** Claims a place in any ring. See {@link #claim(AiActor, AiActor, int)}. */
    public boolean claim(AiActor actor, AiActor target) {
        return claim(actor, target, 0);
    }

    /**
     * Claims a place around a target for an actor, which needs no agent, until it is {@linkplain #release released}.
     * Repeating the call changes nothing; another target or ring replaces the claim.
     *
     * @param firstRing the innermost ring that it will take, counted from 0
     * @return false, doing nothing, if either is dead or removed, the two are one, or a {@link Circling} task has the actor's claim
     */
    public boolean claim(AiActor actor, AiActor target, int firstRing) {
        layout.requireRing(firstRing);
        SectorClaim claim = claimOf(actor);
        if (Formations.whyNot(actor, own("target", target)) != null || (claim != null && claim.isOfTask())) {
            return false;
        }
        formations().join(formations().claimOf(actor), target, firstRing);
        return true;
    }

    /** Copies where the actor should stand into {@code out}: in its sector, or outside. Returns false if it has no claim. */
    public boolean placeOf(AiActor actor, Vec out) {
        SectorClaim claim = claimOf(actor);
        return claim != null && steering().place(claim, out);
    }

    /**
     * Copies into {@code out} the point to head for just now, for a game that moves the actor itself. Asked in each frame,
     * it leads along the ring to the actor's place. Returns false if it has no claim.
     */
    public boolean nextStepOf(AiActor actor, Vec out) {
        SectorClaim claim = claimOf(actor);
        return claim != null && steering().nextStep(claim, out);
    }

    /** The ring in which the actor holds a sector, from 0; or -1 if it holds none. */
    public int ringOf(AiActor actor) {
        SectorClaim claim = claimOf(actor);
        return claim == null ? -1 : claim.ring();
    }

    /** The actor's sector within its ring, or -1. Sector 0 lies along +X, and the numbers rise toward the other ground axis. */
    public int sectorOf(AiActor actor) {
        SectorClaim claim = claimOf(actor);
        return claim == null ? -1 : claim.sectorInRing();
    }

    /** Gives up the actor's claim, as a death does. Its {@link Circling} task fails. With no claim, it does nothing. */
    public void release(AiActor actor) {
        own("actor", actor);
        formations().release(actor);
    }

    /** Ends every claim around a target. To bar new ones too, as for a corpse, give it {@link CombatTags#DEAD}. */
    public void releaseTarget(AiActor target) {
        own("target", target);
        formations().releaseAround(target);
    }

    private Parts parts() {
        return Objects.requireNonNull(parts);
    }

    Formations formations() {
        return parts().formations;
    }

    RingSteering steering() {
        return parts().steering;
    }

    private @Nullable SectorClaim claimOf(AiActor actor) {
        own("actor", actor);
        return formations().find(actor);
    }

    private AiActor own(String role, AiActor actor) {
        if (Require.notNull(role, actor).world() != world()) {
            throw new IllegalArgumentException("the " + role + ", " + actor + ", is of another world");
        }
        return actor;
    }

    @Override
    protected void installed() {
        Space space = world().space();
        Movement movement = world().hasSystem(Movement.class) ? world().system(Movement.class) : null;
        SectorProbe probe = movement == null
                ? new SectorProbe(space, layout, clearance, Navigator.open(space), null)
                : new SectorProbe(space, layout, clearance, movement.navigator(), movement::request);
        Formations formations = new Formations(world(), layout);
        RingSteering steering = new RingSteering(layout, probe, space, clearance);
        SectorAssigner assigner = new SectorAssigner(layout, probe, space, frontPreference);
        parts = new Parts(formations, steering, new CircleReviewer(formations, assigner, steering, SectorChanged::new));
    }

    @Override
    protected void settle() {
        parts().reviewer.reviewDue(world().exactTime());
    }

    @Override
    protected void actorRemoved(AiActor actor) {
        release(actor);
        releaseTarget(actor);
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        CircleView.explain(claimOf(agent.actor()), out);
    }

    @Override
    protected void draw(DebugDraw draw) {
        CircleView.draw(formations(), draw);
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        setup.setting("size", (Object)
                Arrays.stream(layout.rings).mapToDouble(RingSpec::radius).toArray());
        setup.setting("frontPreference", frontPreference);
        setup.setting("clearance", clearance);
    }

    @Override
    protected void save(SnapshotWriter out) {
        CircleSnapshot.save(formations(), out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        return new CircleSnapshot(formations(), in);
    }

    @Override
    protected void clear() {
        formations().clear();
    }

    @Override
    protected void compact() {
        formations().compact();
    }

    @Override
    protected void restored() {
        formations().dropOrphans();
    }
}
