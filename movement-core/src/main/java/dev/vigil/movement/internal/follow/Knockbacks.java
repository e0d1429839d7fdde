package dev.vigil.movement.internal.follow;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.movement.Mover;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.internal.state.MoveCrashes;
import dev.vigil.movement.internal.state.MoverBindings;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.Walker;
import dev.vigil.movement.internal.state.WalkerTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Carries out the pushes of a world, in the order in which they began. */
public final class Knockbacks {
    /** The error in a sum of updates, in seconds, which must not cost another. */
    private static final double HAIR = 1e-7;

    final ArrayList<Knockback> pushes = new ArrayList<>();

    private final Navigator navigator;
    private final Space space;
    private final PoseTable poses;
    private final WalkerTable walkers;
    private final MoverBindings movers;
    private final MoverCalls calls;
    private final PathFollower follower;
    private final Turning turning;
    private final MoveCrashes crashes;
    private final ArrayList<Knockback> spare = new ArrayList<>();
    private final Pose pose = new Pose();
    private final Vec there = new Vec();
    private @Nullable Knockback[] bySlot = {};

    public Knockbacks(
            Navigator navigator,
            PoseTable poses,
            WalkerTable walkers,
            MoverBindings movers,
            MoverCalls calls,
            PathFollower follower,
            Turning turning,
            MoveCrashes crashes) {
        this.navigator = navigator;
        this.poses = poses;
        this.walkers = walkers;
        this.movers = movers;
        this.calls = calls;
        this.follower = follower;
        this.turning = turning;
        this.crashes = crashes;
        space = navigator.space();
    }

    private @Nullable Knockback of(AiActor actor) {
        int slot = poses.slotOf(actor);
        return slot != PoseTable.NONE && slot < bySlot.length ? bySlot[slot] : null;
    }

    /** The push on an actor of this world, if it has some way to go. */
    public @Nullable Knockback activeOn(AiActor actor) {
        Knockback push = of(actor);
        return push != null && push.active ? push : null;
    }

    public void add(AiActor actor, Vec displacement, double seconds, double radius) {
        Knockback push = of(actor);
        if (push == null) {
            push = spare.isEmpty() ? new Knockback(actor) : spare.remove(spare.size() - 1);
            push.actor = actor;
            list(push);
        }
        push.u += space.u(displacement);
        push.v += space.v(displacement);
        push.seconds = Math.max(push.seconds, seconds);
        push.radius = radius;
        push.active = true;
    }

    public void list(Knockback push) {
        pushes.add(push);
        index(push.actor, push);
    }

    private void index(AiActor actor, @Nullable Knockback push) {
        int slot = poses.slotOf(actor);
        if (slot >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, Capacity.forRows(poses.limit()));
        }
        if (slot != PoseTable.NONE) {
            bySlot[slot] = push;
        }
    }

    public void advance(double dt) {
        for (int i = 0; i < pushes.size(); i++) {
            Knockback push = pushes.get(i);
            try {
                advance(push, dt);
            } catch (Throwable thrown) {
                push.end();
                crashes.crash(push.actor, "pushing it", thrown);
            }
        }
        dropFinished();
    }

    private void advance(Knockback push, double dt) {
        AiActor actor = push.actor;
        if (!push.active || actor.isRemoved() || !actor.isPlaced()) {
            stop(push);
            return;
        }
        double share = push.seconds <= dt + HAIR ? 1 : dt / push.seconds;
        Vec here = actor.position(pose.position);
        actor.facing(pose.facing);
        space.point(space.u(here) + push.u * share, space.v(here) + push.v * share, space.height(here), there);
        navigator.moveAlong(here, there, push.radius, there);
        if (actor.isRemoved()) {
            return;
        }
        push.u -= push.u * share;
        push.v -= push.v * share;
        push.seconds -= dt;
        if (share == 1) {
            push.end();
        }
        Mover<Object> mover = movers.of(actor.pawn());
        push.driven = mover != null;
        int walker = walkers.rowOfSlot(poses.slotOf(actor));
        if (walker != WalkerTable.NONE) {
            carry(walker, dt, share == 1);
        }
        if (mover == null) {
            here.set(there);
            actor.setPose(pose);
        } else if (!actor.isRemoved()) {
            space.point((space.u(there) - space.u(here)) / dt, (space.v(there) - space.v(here)) / dt, 0, there);
            calls.move(actor, mover, there, pose.facing, dt, true);
        }
    }

    /** The push has the body for this update, and with it the duty to stop the game's mover. It may still turn. */
    private void carry(int row, double dt, boolean last) {
        Walker walker = walkers.walker(row);
        walkers.setCarried(row, true);
        walker.driven = false;
        if (!walkers.isHeld(row)) {
            turning.turn(row, pose, 0, 0, dt);
        }
        for (TripState trip = walker.newestTrip(); last && trip != null; trip = trip.older()) {
            follower.displaced(trip.row());
        }
    }

    /** Ends the push on an actor that is being removed. */
    public void actorRemoving(AiActor actor) {
        Knockback push = of(actor);
        if (push != null) {
            index(actor, null);
            stop(push);
        }
    }

    /** Ends a push, and gives the game's mover the stop that it is owed. */
    private void stop(Knockback push) {
        push.end();
        Mover<Object> mover = push.driven ? movers.of(push.actor.pawn()) : null;
        push.driven = false;
        if (mover != null) {
            calls.stop(push.actor, push.actor.pawn(), mover, true);
        }
    }

    private void dropFinished() {
        int kept = 0;
        for (int i = 0; i < pushes.size(); i++) {
            Knockback push = pushes.get(i);
            if (!push.isOver()) {
                pushes.set(kept++, push);
            } else if (!push.actor.isRemoved()) {
                index(push.actor, null);
                spare.add(push);
            }
        }
        while (pushes.size() > kept) {
            pushes.remove(pushes.size() - 1);
        }
    }

    public void compact() {
        spare.clear();
        spare.trimToSize();
        pushes.trimToSize();
    }

    public void clear() {
        pushes.clear();
        spare.clear();
        bySlot = new Knockback[0];
    }

    public void save(SnapshotWriter out) {
        List<Knockback> live = new ArrayList<>(pushes);
        live.removeIf(Knockback::isOver);
        out.writeInt(live.size());
        live.forEach(push -> push.save(out));
    }

    /** Each is put in place by {@link #list}. */
    public static List<Knockback> load(SnapshotReader in) {
        List<Knockback> saved = new ArrayList<>();
        Set<AiActor> seen = new HashSet<>();
        for (int count = in.readCount(); count > 0; count--) {
            Knockback push = Knockback.load(in);
            in.require(seen.add(push.actor), "pushed actor");
            saved.add(push);
        }
        return saved;
    }
}
