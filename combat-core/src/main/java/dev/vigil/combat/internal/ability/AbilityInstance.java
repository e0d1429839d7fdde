package dev.vigil.combat.internal.ability;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.internal.geometry.AttackerMotion;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.geometry.SocketArc;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.store.CheckedReads;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One use of an ability: its target, its timeline and how its user has moved. The world reuses the object. */
public final class AbilityInstance {
    public final AbilitySpec ability;
    public final HitWindow[] windows;
    public final AttackerMotion motion = new AttackerMotion();

    public @Nullable AiActor target;
    public long startedAt;
    /** Whether one of its blades has touched somebody. */
    public boolean touched;
    /** When it was cut short, if it was. What it had in store for later in that update does not happen. */
    public long cutAt = Ticks.NEVER;
    /** True from a restore until the task that started it has taken it up. */
    public boolean orphaned;
    /** Whether updates pass it by until a window opens. Its {@link #motion} is out of date meanwhile. */
    public boolean dormant;

    private final SocketArc[] arcs;
    private @Nullable AiActor user;
    private long endsAt;
    /** Whether reaching {@link #endsAt} is the proper end, and not the limit of an animated ability. */
    private boolean finishing;
    /** A task started it, so it ends with that task. */
    private boolean ofTask;

    public AbilityInstance(AbilitySpec ability) {
        this.ability = ability;
        windows = new HitWindow[ability.steps.length];
        arcs = new SocketArc[ability.sockets.length];
        Arrays.setAll(windows, unused -> new HitWindow());
        Arrays.setAll(arcs, unused -> new SocketArc());
    }

    /** Lays out the timeline from a time, and reads the user's pose and sockets, which may throw. */
    public void begin(AiActor by, @Nullable AiActor at, boolean byTask, long now, Sockets sockets, BodyAxes axes) {
        user = by;
        target = at;
        ofTask = byTask;
        orphaned = false;
        dormant = false;
        startedAt = now;
        touched = false;
        cutAt = Ticks.NEVER;
        finishing = !ability.isAnimated();
        endsAt = now + (finishing ? ability.length : ability.animationLimit);
        for (int i = 0; i < windows.length; i++) {
            long opens = finishing ? now + ability.steps[i].start() : Ticks.NEVER;
            windows[i].plan(opens, Ticks.after(opens, ability.steps[i].length()));
            windows[i].closedIn = Ticks.NEVER;
        }
        motion.begin(by, axes);
        readSockets(true, sockets, axes);
    }

    /** Lets go of the actors that it names. */
    public void clear() {
        user = null;
        target = null;
        for (HitWindow window : windows) {
            window.victims.clear();
        }
    }

    public AiActor user() {
        return Objects.requireNonNull(user);
    }

    public SocketArc socket(String name) {
        return arcs[ability.socketIndex(name)];
    }

    /** From when updates must follow it: at once, unless it is timed, has no sockets, and is between its windows. */
    public long followedFrom() {
        long time = ability.isAnimated() || arcs.length > 0 || endsAt == HitWindow.NEXT_UPDATE ? 0 : Ticks.NEVER;
        for (HitWindow window : windows) {
            time = Math.min(time, window.opensAt);
        }
        return time;
    }

    /** Gives their times to the ends that were waiting for the update that ends now. */
    public void resolveTimes(long now) {
        endsAt = endsAt == HitWindow.NEXT_UPDATE ? now : endsAt;
        for (HitWindow window : windows) {
            if (window.opensAt > endsAt) {
                window.plan(Ticks.NEVER, Ticks.NEVER);
            } else if (window.closesAt == HitWindow.NEXT_UPDATE) {
                window.closesAt = Math.max(window.opensAt, now);
            } else if (finishing && window.closesAt > endsAt) {
                window.closesAt = endsAt;
            }
        }
    }

    /** Follows the user, whose body has this radius, through an update of {@code dt} seconds. */
    public void follow(double radius, double dt, Sockets sockets, BodyAxes axes) {
        boolean wasPlaced = motion.trail.known;
        motion.advance(user(), radius, axes, dt);
        if (motion.trail.known) {
            readSockets(!wasPlaced, sockets, axes);
        }
    }

    private void readSockets(boolean fromRest, Sockets sockets, BodyAxes axes) {
        for (int i = 0; i < arcs.length && !user().isRemoved(); i++) {
            sockets.advance(user(), ability.sockets[i], arcs[i], motion, axes);
            if (fromRest) {
                arcs[i].rest();
            }
        }
    }

    /** Ends an animated ability with the coming update. */
    public void finish() {
        finishing = true;
        endsAt = HitWindow.NEXT_UPDATE;
    }

    public boolean isFinishing() {
        return finishing;
    }

    /** Never, for an end that waits for the next update to be given its time. */
    public long endsAt() {
        return endsAt == HitWindow.NEXT_UPDATE ? Ticks.NEVER : Math.max(endsAt, startedAt + 1);
    }

    public void save(SnapshotWriter out, SpecWriter specs) {
        specs.abilities.write(ability);
        out.writeInt(windows.length);
        out.writeInt(arcs.length);
        out.writeActor(target);
        out.writeLong(startedAt);
        out.writeLong(endsAt);
        out.writeBoolean(finishing);
        out.writeBoolean(ofTask);
        out.writeBoolean(touched);
        out.writeBoolean(dormant);
        if (!dormant) {
            motion.save(out);
        }
        for (HitWindow window : windows) {
            window.save(out);
        }
        for (SocketArc arc : arcs) {
            arc.save(out);
        }
    }

    public static AbilityInstance load(SnapshotReader in, SpecReader specs, AiActor user) {
        AbilityInstance use = new AbilityInstance(specs.abilities.read());
        if (in.readInt() != use.windows.length || in.readInt() != use.arcs.length) {
            throw new SnapshotException("ability '" + use.ability
                    + "' was in use, and had other windows or sockets when the snapshot was made");
        }
        use.user = user;
        use.target = in.readActor();
        use.startedAt = CheckedReads.time(in);
        use.endsAt = CheckedReads.time(in);
        boolean inBounds =
                use.endsAt == HitWindow.NEXT_UPDATE || use.endsAt - use.startedAt <= Ticks.of(AbilitySpec.LONGEST + 1);
        in.require(use.startedAt <= in.exactTime() && inBounds, "use");
        use.finishing = in.readBoolean();
        use.ofTask = in.readBoolean();
        use.touched = in.readBoolean();
        use.orphaned = use.ofTask;
        use.dormant = in.version() > 1 && in.readBoolean();
        if (!use.dormant) {
            use.motion.load(in);
        }
        for (HitWindow window : use.windows) {
            window.load(in);
        }
        for (SocketArc arc : use.arcs) {
            arc.load(in);
        }
        return use;
    }
}
