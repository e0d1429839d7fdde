package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ability that a fighter is using, if any. One object serves each use in turn. */
final class Use {
    final Combatant owner;
    final Stance stance = new Stance();

    @Nullable
    Ability ability;

    @Nullable
    AiActor target;

    Window[] windows = {};
    /** Counts the fighter's uses from 1. */
    long number;
    /** The number of the last use that ran to its end. */
    long completed;

    long startedAt;
    /** A blade of this use has touched somebody. */
    boolean touched;
    /** A task started it, so it ends with that task. */
    private boolean ofTask;
    /** True from a restore until that task has taken it up. */
    private boolean orphaned;

    private SocketArc[] sockets = {};
    private long endsAt;
    /** Whether reaching {@link #endsAt} is the proper end, and not the limit of an animated ability. */
    private boolean finishing;
    // The first cut of this update. What the use had in store for later in the update does not happen.
    private long cutNumber;
    private long cutAt;

    Use(Combatant owner) {
        this.owner = owner;
    }

    void start(Ability next, @Nullable AiActor at, boolean byTask) {
        Combat combat = owner.combat;
        long now = owner.actor.world().exactTime();
        reserve(next);
        stance.begin(owner.actor, combat.axes());
        // The game's code may throw, so it comes before any change.
        readSockets(next, true);
        combat.roster.markBusy(owner);
        ability = next;
        target = at;
        ofTask = byTask;
        long mine = ++number;
        startedAt = now;
        touched = false;
        finishing = !next.isAnimated();
        endsAt = now + (finishing ? next.length : next.animationLimit);
        for (int i = 0; i < next.steps.length; i++) {
            long opens = finishing ? now + next.steps[i].start() : Ticks.NEVER;
            windows[i].plan(opens, Ticks.after(opens, next.steps[i].length()));
        }
        owner.coolUntil(combat.catalog.number(next), Ticks.after(now, next.cooldown));
        for (GameTag tag : next.grants) {
            owner.actor.addTag(tag);
        }
        for (Amount cost : next.costs) {
            owner.add(cost.attribute(), -cost.size());
        }
        combat.sweeper().bodies.wake();
        report(next, true, at == null ? "it has no target" : "its target is ", at);
        combat.listeners.abilityStarted(owner.actor, next);
        if (isRunning(mine)) {
            combat.peers().commit(owner.actor);
            publish();
        }
    }

    boolean isRunning(long use) {
        return ability != null && number == use;
    }

    private void reserve(Ability next) {
        while (windows.length < next.steps.length) {
            windows = Copies.with(windows, new Window());
        }
        while (sockets.length < next.sockets.length) {
            sockets = Copies.with(sockets, new SocketArc());
        }
    }

    private void readSockets(Ability running, boolean fromRest) {
        Combat combat = owner.combat;
        for (int i = 0; i < running.sockets.length && !owner.actor.isRemoved(); i++) {
            sockets[i].advance(
                    combat.catalog.read(owner.actor, running.sockets[i], combat.socketPose), stance, combat.axes());
            if (fromRest) {
                sockets[i].rest();
            }
        }
    }

    SocketArc socket(String name) {
        return sockets[Objects.requireNonNull(ability).socketIndex(name)];
    }

    /** Follows the owner to the end of this update, and settles the times that were waiting for it. */
    void advance(Ability running, long now, double dt) {
        endsAt = endsAt == Window.NEXT_UPDATE ? now : endsAt;
        for (int i = 0; i < running.steps.length; i++) {
            Window window = windows[i];
            if (window.opensAt > endsAt) {
                window.plan(Ticks.NEVER, Ticks.NEVER);
            } else if (window.closesAt == Window.NEXT_UPDATE || (finishing && window.closesAt > endsAt)) {
                window.closesAt = Math.max(window.opensAt, window.closesAt == Window.NEXT_UPDATE ? now : endsAt);
            }
        }
        boolean wasPlaced = stance.trail.known;
        stance.advance(owner, owner.combat.axes(), dt);
        if (stance.trail.known) {
            readSockets(running, !wasPlaced);
        }
    }

    /** A window that is open already stays as it is. */
    void open(int window, long time) {
        if (!windows[window].isPlanned()) {
            windows[window].plan(time, Ticks.NEVER);
        }
    }

    void close(int window, long time) {
        if (windows[window].isPlanned()) {
            windows[window].closesAt = Math.min(windows[window].closesAt, Math.max(time, windows[window].opensAt));
        }
    }

    void finish() {
        finishing = true;
        endsAt = Window.NEXT_UPDATE;
    }

    /** Never, for an end that waits for the next update to be given its time. */
    long endsAt() {
        return ability == null || endsAt == Window.NEXT_UPDATE ? Ticks.NEVER : Math.max(endsAt, startedAt + 1);
    }

    void runOut() {
        end(finishing, finishing ? "it ran to its end" : "the game did not finish it within its limit");
    }

    void cut(String cause) {
        if (ability != null) {
            if (cutNumber == 0) {
                cutNumber = number;
                cutAt = owner.combat.instant();
            }
            end(false, cause);
        }
    }

    void takeUp(long use) {
        orphaned &= !isRunning(use);
    }

    /** Its token has gone with its task, so it must not strike. */
    void cutIfOrphaned() {
        if (orphaned) {
            orphaned = false;
            cut("its task was not restored");
        }
    }

    void forgetCut() {
        cutNumber = 0;
    }

    boolean wasCutBefore(long use, long time) {
        return cutNumber == use && cutAt < time;
    }

    private void end(boolean complete, String cause) {
        Ability ended = Objects.requireNonNull(ability);
        String told = complete && owner.traced() != null ? cause + Miss.describe(this, ended) : cause;
        ability = null;
        target = null;
        completed = complete ? number : completed;
        for (int i = 0; i < ended.steps.length; i++) {
            windows[i].victims.clear();
        }
        for (GameTag tag : ended.grants) {
            owner.actor.removeTag(tag);
        }
        publish();
        report(ended, false, told, null);
        owner.combat.listeners.abilityEnded(owner.actor, ended, complete);
    }

    void publish() {
        Agent<?> agent = owner.actor.agent();
        if (agent != null) {
            agent.board().set(Abilities.ACTIVE, ability);
        }
    }

    private void report(Ability used, boolean start, String cause, @Nullable AiActor subject) {
        Agent<?> traced = owner.traced();
        if (traced != null) {
            traced.report(new CombatRecord.Used(owner.actor, used, start, subject == null ? cause : cause + subject));
        }
    }

    void save(SnapshotWriter out) {
        out.writeLong(number);
        out.writeLong(completed);
        out.writeBoolean(ability != null);
        if (ability == null) {
            return;
        }
        out.writeString(ability.name());
        out.writeInt(ability.steps.length);
        out.writeInt(ability.sockets.length);
        out.writeActor(target);
        out.writeLong(startedAt);
        out.writeLong(endsAt);
        out.writeBoolean(finishing);
        out.writeBoolean(ofTask);
        out.writeBoolean(touched);
        stance.save(out);
        for (int i = 0; i < ability.steps.length; i++) {
            windows[i].save(out);
        }
        for (int i = 0; i < ability.sockets.length; i++) {
            sockets[i].save(out);
        }
    }

    void load(SnapshotReader in) {
        number = in.readLong();
        completed = in.readLong();
        in.require(completed >= 0 && completed <= number && number < Long.MAX_VALUE / 2, "number of uses");
        if (!in.readBoolean()) {
            return;
        }
        Ability running = Saved.ability(owner.combat, in);
        if (in.readInt() != running.steps.length || in.readInt() != running.sockets.length) {
            throw new SnapshotException("ability '" + running
                    + "' was in use, and had other windows or sockets when the snapshot was made");
        }
        ability = running;
        reserve(running);
        target = in.readActor();
        startedAt = Saved.time(in);
        endsAt = Saved.time(in);
        in.require(
                startedAt <= in.exactTime()
                        && (endsAt == Window.NEXT_UPDATE || endsAt - startedAt <= Ticks.of(Ability.LONGEST + 1)),
                "use");
        finishing = in.readBoolean();
        ofTask = in.readBoolean();
        touched = in.readBoolean();
        orphaned = ofTask;
        stance.load(in);
        for (int i = 0; i < running.steps.length; i++) {
            windows[i].load(in);
        }
        for (int i = 0; i < running.sockets.length; i++) {
            sockets[i].load(in);
        }
    }
}
