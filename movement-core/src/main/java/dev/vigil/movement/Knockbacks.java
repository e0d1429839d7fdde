package dev.vigil.movement;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Carries out the pushes of a world, in the order in which they began. */
final class Knockbacks {
    /** The error in a sum of updates, in seconds, which must not cost another. */
    private static final double HAIR = 1e-7;

    private final Movement system;
    private final Space space;
    final List<Knockback> pushes = new ArrayList<>();
    private final Pose pose = new Pose();
    private final Vec there = new Vec();

    Knockbacks(Movement system, Space space) {
        this.system = system;
        this.space = space;
    }

    void add(Knockback push, Vec displacement, double seconds, double radius) {
        push.u += space.u(displacement);
        push.v += space.v(displacement);
        push.seconds = Math.max(push.seconds, seconds);
        push.radius = radius;
        push.active = true;
        list(push);
    }

    void list(Knockback push) {
        if (!push.listed) {
            push.listed = true;
            pushes.add(push);
        }
    }

    void advance(double dt) {
        for (int i = 0; i < pushes.size(); i++) {
            Knockback push = pushes.get(i);
            Agent<?> agent = push.actor.agent();
            try {
                advance(push, agent == null ? null : system.walker(agent), dt);
            } catch (Throwable thrown) {
                push.end();
                system.crash(push.actor, "pushing it", thrown);
            }
        }
        dropFinished();
    }

    private void advance(Knockback push, @Nullable Walker walker, double dt) {
        AiActor actor = push.actor;
        if (!push.active || actor.isRemoved() || !actor.isPlaced()) {
            stop(push);
            return;
        }
        double share = push.seconds <= dt + HAIR ? 1 : dt / push.seconds;
        Vec here = actor.position(pose.position);
        actor.facing(pose.facing);
        space.point(space.u(here) + push.u * share, space.v(here) + push.v * share, space.height(here), there);
        system.navigator().moveAlong(here, there, push.radius, there);
        if (actor.isRemoved()) {
            return;
        }
        push.u -= push.u * share;
        push.v -= push.v * share;
        push.seconds -= dt;
        if (share == 1) {
            push.end();
        }
        Mover<Object> mover = system.movers.of(actor.pawn());
        push.driven = mover != null;
        if (walker != null) {
            walker.carry(pose, dt, share == 1);
        }
        if (mover == null) {
            here.set(there);
            actor.setPose(pose);
        } else if (!actor.isRemoved()) {
            system.driver.push(actor, mover, pose, there, dt);
        }
    }

    /** Ends a push, and gives the game's mover the stop that it is owed. */
    void stop(Knockback push) {
        push.end();
        Mover<Object> mover = push.driven ? system.movers.of(push.actor.pawn()) : null;
        push.driven = false;
        if (mover != null) {
            system.driver.stop(push.actor, push.actor.pawn(), mover, true);
        }
    }

    private void dropFinished() {
        int kept = 0;
        for (int i = 0; i < pushes.size(); i++) {
            Knockback push = pushes.get(i);
            push.listed = push.active || push.driven;
            if (push.listed) {
                pushes.set(kept++, push);
            }
        }
        while (pushes.size() > kept) {
            pushes.remove(pushes.size() - 1);
        }
    }

    void clear() {
        pushes.clear();
    }

    void save(SnapshotWriter out) {
        List<Knockback> live = new ArrayList<>(pushes);
        live.removeIf(push -> !push.active && !push.driven);
        out.writeInt(live.size());
        live.forEach(push -> push.save(out));
    }

    static List<Knockback> load(SnapshotReader in) {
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
