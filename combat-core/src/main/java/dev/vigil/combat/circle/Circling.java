package dev.vigil.combat.circle;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.circle.Formations;
import dev.vigil.combat.internal.circle.RingSteering;
import dev.vigil.combat.internal.circle.SectorClaim;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.Trip;

/**
 * Claims a place in the {@link CombatCircle} of the actor in a key, strafes there along the ring, facing it, and keeps that
 * place as it moves. It sleeps while in place, and never succeeds. It fails if the key is unset, either is dead,
 * the agent has never located the target, it is stuck, or its claim is released. The agent needs a {@code Walk}.
 */
public final class Circling extends MoveTask<Object> {
    /** Seconds between corrections on the way. */
    private static final double GLANCE = 0.1;

    /** The share of the clearance that paths keep. It is less than all, so that a lane which has room is also found. */
    private static final double BERTH = 0.8;

    private final ActorKey key;
    private final int firstRing;
    private final MoveOptions options;

    private Circling(ActorKey key, int firstRing, MoveOptions options) {
        super(
                "circle " + Require.notNull("target", key).name(),
                Require.notNull("options", options).asNearAsPossible(),
                key);
        this.key = key;
        this.firstRing = Require.atLeast("ring", firstRing, 0);
        this.options = options;
    }

    /** Circles in the innermost ring that has room, at the agent's own speed. */
    public static Circling around(ActorKey target) {
        return new Circling(target, 0, MoveOptions.create());
    }

    /** A copy that takes no place inside this ring, counted from 0: for archers, say. */
    public Circling fromRing(int ring) {
        return new Circling(key, ring, options);
    }

    /** A copy that moves with these options, of which {@code within} is not used. */
    public Circling with(MoveOptions options) {
        return new Circling(key, firstRing, options);
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        super.declare(assembly);
        assembly.requires(CombatCircle.class);
        assembly.settings(firstRing);
        assembly.requires(
                agent -> firstRing < agent.world().system(CombatCircle.class).layout.rings.length,
                "ring " + firstRing + ", counted from 0: pass more rings to CombatCircle.of");
    }

    @Override
    protected Status tick(TaskContext<Object> context, Trip trip) {
        CombatCircle circle = context.world().system(CombatCircle.class);

        AiActor target = context.get(key);
        Vec center = trip.scratch();
        if (target == null || target.isRemoved()) {
            return trip.fail(context, MoveFailure.NO_TARGET);
        }
        String refusal = Formations.whyNot(context.actor(), target);
        if (refusal != null) {
            return context.fail(refusal);
        }
        if (!context.agent().locate(target, center) || !center.isFinite()) {
            return trip.fail(context, MoveFailure.TARGET_UNKNOWN);
        }
        SectorClaim claim = circle.formations().find(context.actor());
        if (claim == null) {
            claim = circle.formations().claimOf(context.actor());
            claim.takeUp(context);
        } else if (!claim.isHeldBy(context)) {
            return context.fail("it already has a place in a circle");
        } else if (!claim.isInCircle()) {
            return context.fail("its place was released");
        }
        trip.face(target);
        if (circle.formations().join(claim, target, firstRing)) {
            // The sectors are given out later in this update.
            trip.stop();
            context.sleep(GLANCE);
        } else if (trip.failure() == null) {
            steer(context, trip, circle, claim, target);
        }
        Status status = trip.awaitFailure(context);
        return status == Status.RUNNING ? context.sleepUntilChanged(key) : status;
    }

    /** The trip's scratch vector holds where the target is believed to be. */
    private static void steer(
            TaskContext<Object> context, Trip trip, CombatCircle circle, SectorClaim claim, AiActor target) {
        Vec vec = trip.scratch();
        RingSteering steering = circle.steering();
        boolean inPlace = steering.isInPlace(claim, vec);
        boolean comesUp = inPlace && claim.ring() < 0;
        trip.avoid(vec, inPlace ? 0 : BERTH * circle.clearance);
        trip.setWithin(comesUp ? circle.layout.waitingRadius() : circle.layout.leastGap / 8);
        trip.follow(target, comesUp ? vec.set(0, 0) : steering.offset(claim, vec, vec));
        if (!inPlace) {
            context.sleep(GLANCE);
        }
    }

    @Override
    protected void restored(TaskContext<Object> context, Trip trip) {
        context.world()
                .system(CombatCircle.class)
                .formations()
                .claimOf(context.actor())
                .takeUp(context);
    }
}
