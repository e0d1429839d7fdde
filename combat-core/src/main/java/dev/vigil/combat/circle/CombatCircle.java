package dev.vigil.combat.circle;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Hashing;
import dev.vigil.agent.internal.Require;
import dev.vigil.combat.CombatTags;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    private static final long REVIEW = Ticks.of(0.25);

    /** What the system keeps on an actor. */
    private static final class Roles {
        @Nullable
        Seat seat;

        @Nullable
        Formation around;
    }

    final Layout layout;

    /** The circles that have claims. */
    final List<Formation> formations = new ArrayList<>();

    double clearance;

    private final List<Seat> changed = new ArrayList<>();
    private final Vec center = new Vec();
    private double frontPreference = 1;
    private @Nullable Usher usher;
    private @Nullable Steering steering;

    private CombatCircle(Ring[] rings) {
        super("combat circle");
        layout = new Layout(rings);
        clearance = 0.4 * rings[0].radius;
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
        if (usher != null) {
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
        if (whyNot(own("actor", actor), own("target", target)) != null || seat(actor).ofTask) {
            return false;
        }
        join(seat(actor), target, firstRing);
        return true;
    }

    /** Copies where the actor should stand into {@code out}: in its sector, or outside. Returns false if it has no claim. */
    public boolean placeOf(AiActor actor, Vec out) {
        Seat seat = findSeat(actor);
        if (seat == null || seat.formation == null || seat.sector == null) {
            return nextStepOf(actor, out);
        }
        world().space().point(seat.spot.u, seat.spot.v, 0, out).addScaled(seat.formation.target.position(center), 1);
        return true;
    }

    /**
     * Copies into {@code out} the point to head for just now, for a game that moves the actor itself. Asked in each frame,
     * it leads along the ring to the actor's place. Returns false if it has no claim.
     */
    public boolean nextStepOf(AiActor actor, Vec out) {
        Seat seat = findSeat(actor);
        if (seat == null || seat.formation == null) {
            return false;
        }
        steering().offset(seat, seat.formation.target.position(center), out).addScaled(center, 1);
        return true;
    }

    /** The ring in which the actor holds a sector, from 0; or -1 if it holds none. */
    public int ringOf(AiActor actor) {
        Seat seat = findSeat(actor);
        return seat == null || seat.sector == null ? -1 : seat.sector.ring();
    }

    /** The actor's sector within its ring, or -1. Sector 0 lies along +X, and the numbers rise toward the other ground axis. */
    public int sectorOf(AiActor actor) {
        Seat seat = findSeat(actor);
        return seat == null || seat.sector == null ? -1 : seat.sector.inRing();
    }

    /** Gives up the actor's claim, as a death does. Its {@link Circling} task fails. With no claim, it does nothing. */
    public void release(AiActor actor) {
        Seat seat = findSeat(actor);
        if (seat != null && seat.formation != null) {
            seat.leave();
            seat.wake();
        }
    }

    /** Ends every claim around a target. To bar new ones too, as for a corpse, give it {@link CombatTags#DEAD}. */
    public void releaseTarget(AiActor target) {
        Formation formation = attached(own("target", target)) instanceof Roles roles ? roles.around : null;
        while (formation != null && !formation.seats.isEmpty()) {
            release(formation.seats.get(formation.seats.size() - 1).actor);
        }
    }

    /** Why the actor cannot stand around the target, or null if it can. */
    static @Nullable String whyNot(AiActor actor, AiActor target) {
        if (actor.isRemoved() || actor.isDead()) {
            return "it is dead";
        }
        if (target.isRemoved() || target.isDead()) {
            return "its target is dead";
        }
        return actor == target ? "it is its own target" : null;
    }

    /** Returns false if the seat has this claim already. */
    boolean join(Seat seat, AiActor target, int firstRing) {
        if (seat.formation != null && seat.formation.target == target && seat.firstRing == firstRing) {
            return false;
        }
        seat.leave();
        Roles roles = roles(target);
        if (roles.around == null) {
            roles.around = new Formation(target, layout);
        }
        Formation formation = roles.around;
        if (formation.seats.isEmpty()) {
            formation.frontU = 0;
            formation.frontV = 0;
            formation.reviewedAt = -1;
        }
        formation.seats.add(seat);
        formation.joined = true;
        open(formation);
        seat.formation = formation;
        seat.firstRing = firstRing;
        seat.since = world().exactTime();
        return true;
    }

    private void open(Formation formation) {
        if (!formation.open) {
            formation.open = true;
            formations.add(formation);
        }
    }

    void install(Formation formation) {
        roles(formation.target).around = formation;
        formation.seats.forEach(seat -> roles(seat.actor).seat = seat);
        open(formation);
    }

    /** Also sorts the rest by their targets' ids, so that their order does not depend on when this was last called. */
    void closeEmpty() {
        int kept = 0;
        for (int i = 0; i < formations.size(); i++) {
            Formation formation = formations.get(i);
            formation.open = !formation.seats.isEmpty();
            if (formation.open) {
                int at = kept++;
                for (; at > 0 && formations.get(at - 1).target.id() > formation.target.id(); at--) {
                    formations.set(at, formations.get(at - 1));
                }
                formations.set(at, formation);
            }
        }
        while (formations.size() > kept) {
            formations.remove(formations.size() - 1);
        }
    }

    Seat seat(AiActor actor) {
        Roles roles = roles(actor);
        if (roles.seat == null) {
            roles.seat = new Seat(actor);
        }
        return roles.seat;
    }

    Steering steering() {
        return Objects.requireNonNull(steering);
    }

    private @Nullable Seat findSeat(AiActor actor) {
        return attached(own("actor", actor)) instanceof Roles roles ? roles.seat : null;
    }

    private Roles roles(AiActor actor) {
        if (attached(actor) instanceof Roles roles) {
            return roles;
        }
        Roles roles = new Roles();
        attach(actor, roles);
        return roles;
    }

    private AiActor own(String role, AiActor actor) {
        if (Require.notNull(role, actor).world() != world()) {
            throw new IllegalArgumentException("the " + role + ", " + actor + ", is of another world");
        }
        return actor;
    }

    @Override
    protected void installed() {
        Ground ground = new Ground(world(), layout, clearance);
        usher = new Usher(layout, ground, world().space(), frontPreference);
        steering = new Steering(layout, ground, world().space(), clearance);
    }

    @Override
    protected void settle() {
        closeEmpty();
        long now = world().exactTime();
        for (int i = 0; i < formations.size(); i++) {
            Formation formation = formations.get(i);
            // Circles take turns by their ids, so that they are not all reviewed in one update.
            long phase = Math.floorMod(formation.target.id() * Hashing.GOLDEN, REVIEW);
            boolean due = formation.joined || (now + phase) / REVIEW != (formation.reviewedAt + phase) / REVIEW;
            if (due && formation.target.isPlaced()) {
                formation.joined = false;
                Objects.requireNonNull(usher).review(formation, now);
                rouse(formation, now);
            }
        }
        report();
    }

    private void rouse(Formation formation, long now) {
        formation.target.position(center);
        for (int i = 0; i < formation.seats.size(); i++) {
            Seat seat = formation.seats.get(i);
            if (seat.task != null
                    && (seat.since == now || seat.shifted || !steering().isInPlace(seat, center))) {
                seat.wake();
            }
            seat.shifted = false;
            if (seat.news != null) {
                changed.add(seat);
            }
        }
    }

    // Last of all, since a trace listener may call back.
    private void report() {
        for (int i = 0; i < changed.size(); i++) {
            Seat seat = changed.get(i);
            Agent<?> agent = seat.actor.agent();
            if (agent != null && agent.isTraced() && seat.formation != null && seat.news != null) {
                agent.report(new SectorChanged(seat, seat.formation.target, seat.news));
            }
            seat.news = null;
        }
        changed.clear();
    }

    @Override
    protected void actorRemoved(AiActor actor) {
        release(actor);
        releaseTarget(actor);
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        Seat seat = findSeat(agent.actor());
        if (seat != null && seat.formation != null) {
            out.line(CircleView.explain(seat, seat.formation));
        }
    }

    @Override
    protected void draw(DebugDraw draw) {
        for (Formation formation : formations) {
            if (!formation.seats.isEmpty()) {
                CircleView.draw(formation, layout, draw);
            }
        }
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        setup.setting("size", (Object)
                Arrays.stream(layout.rings).mapToDouble(ring -> ring.radius).toArray());
        setup.setting("frontPreference", frontPreference);
        setup.setting("clearance", clearance);
    }

    @Override
    protected void save(SnapshotWriter out) {
        CircleImage.save(this, out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        return new CircleImage(this, in);
    }

    @Override
    protected void clear() {
        formations.clear();
    }

    @Override
    protected void restored() {
        for (Formation formation : formations) {
            for (Seat seat : new ArrayList<>(formation.seats)) {
                if (seat.ofTask && seat.task == null) {
                    seat.release();
                }
            }
        }
    }
}
