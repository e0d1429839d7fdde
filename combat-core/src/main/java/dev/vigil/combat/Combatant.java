package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of one actor that fights. */
final class Combatant {
    final Combat combat;
    final AiActor actor;
    /** A copy of its row of the {@link TrailTable}, once it is in the roster. */
    private final Trail trail = new Trail();

    final Footing footing = new Footing(this);
    final Afflictions afflictions = new Afflictions(this);
    final Use use = new Use(this);
    final Verdict verdict = new Verdict();

    Fighter kind;
    Gauge[] gauges = {};
    boolean dead;
    /** In the {@link Roster}. */
    int place;

    /** When each of the catalog's abilities may start again. Empty until the first use. */
    private long[] readyAt = {};
    /** The agent whose board has the attributes. */
    private @Nullable Agent<?> informed;

    Combatant(Combat combat, AiActor actor, Fighter kind) {
        this.combat = combat;
        this.actor = actor;
        this.kind = kind;
    }

    /** Takes on new settings. An attribute that it had keeps its fraction. */
    void become(Fighter next, long now) {
        Gauge[] fresh = new Gauge[next.stats.length];
        for (int i = 0; i < fresh.length; i++) {
            Fighter.Stat stat = next.stats[i];
            Gauge old = gauge(stat.attribute());
            if (old != null && old.stat.equals(stat)) {
                fresh[i] = old;
            } else {
                fresh[i] = new Gauge(
                        stat, old == null ? stat.start() : old.fraction(now) * stat.max(), dead ? Ticks.NEVER : now);
            }
        }
        Gauge[] before = gauges;
        kind = next;
        gauges = fresh;
        Agent<?> agent = actor.agent();
        for (Gauge old : before) {
            if (agent != null && gauge(old.stat.attribute()) == null) {
                agent.board().clear(old.stat.attribute().value());
                agent.board().clear(old.stat.attribute().fraction());
            }
        }
    }

    void putTrail(TrailTable trails) {
        trails.put(place, actor, kind.radius, trail);
    }

    /** How it moved through the update. A fighter that has left the roster keeps the last trail that was asked for. */
    Trail trail() {
        List<Combatant> all = combat.roster.all;
        return place < all.size() && all.get(place) == this ? combat.roster.trails.read(place, trail) : trail;
    }

    @Nullable
    Gauge gauge(GameAttribute attribute) {
        for (Gauge gauge : gauges) {
            if (gauge.stat.attribute().equals(attribute)) {
                return gauge;
            }
        }
        return null;
    }

    /** 1 for an attribute that it lacks. */
    double fraction(GameAttribute attribute) {
        Gauge gauge = gauge(attribute);
        return gauge == null ? 1 : gauge.fraction(combat.instant());
    }

    /** Returns the change that there was room for. It kills nobody: see {@link Impacts#dieIfSpent}. */
    double add(GameAttribute attribute, double amount) {
        Gauge gauge = gauge(attribute);
        if (gauge == null || amount == 0) {
            return 0;
        }
        combat.roster.markBusy(this);
        double change = gauge.add(amount, combat.instant());
        publish(gauge, combat.instant());
        return change;
    }

    boolean isAlive() {
        return !dead && !actor.isDead() && !actor.isRemoved() && fraction(GameAttribute.HEALTH) > 0;
    }

    void publish(Gauge gauge, long time) {
        Agent<?> agent = actor.agent();
        if (agent != null) {
            gauge.publish(agent.board(), time);
        }
    }

    void publishAll() {
        informed = actor.agent();
        for (Gauge gauge : gauges) {
            publish(gauge, combat.instant());
        }
        use.publish();
    }

    /** Fills the board of an agent that came after the actor was enlisted. */
    void greetNewAgent() {
        if (actor.agent() != informed) {
            publishAll();
        }
    }

    /** An agent that has left may come back with another fighter's attributes on its board. */
    void forgetFormerAgent() {
        if (actor.agent() != informed) {
            informed = null;
        }
    }

    long readyAt(int ability) {
        return readyAt.length == 0 ? 0 : readyAt[ability];
    }

    void coolUntil(int ability, long time) {
        if (readyAt.length == 0) {
            readyAt = new long[combat.catalog.abilities.size()];
        }
        readyAt[ability] = time;
    }

    /** Ends, in order of time, whatever is due by then: the ability, the stagger, periods and effects. */
    void catchUp(long time) {
        while (!actor.isRemoved()) {
            long effect = afflictions.nextDue();
            long due = Math.min(Math.min(use.endsAt(), footing.endsAt()), effect);
            if (due > time) {
                return;
            }
            combat.resolveAt(due);
            if (due == effect) {
                afflictions.runNext(due, time);
            } else if (due == footing.endsAt()) {
                footing.recover();
            } else {
                use.runOut();
            }
        }
    }

    /** Whether nothing about it will change by itself after this time. */
    boolean isIdle(long time) {
        for (Gauge gauge : gauges) {
            if (gauge.willRise(time)) {
                return false;
            }
        }
        return use.ability == null && !footing.isReeling() && afflictions.nextDue() == Ticks.NEVER;
    }

    /** An event for its agent. */
    @Nullable
    EventDraft send(GameTag tag) {
        Agent<?> agent = actor.agent();
        return agent == null ? null : CombatEvents.send(agent, tag, null);
    }

    /** Its agent, if anybody listens to its trace. */
    @Nullable
    Agent<?> traced() {
        Agent<?> agent = actor.agent();
        return agent != null && agent.isTraced() ? agent : null;
    }

    void save(SnapshotWriter out) {
        out.writeActor(actor);
        kind.save(out);
        for (Gauge gauge : gauges) {
            gauge.save(out);
        }
        out.writeBoolean(dead);
        out.writeBoolean(informed == actor.agent() || actor.agent() == null);
        long now = actor.world().exactTime();
        int cooling = 0;
        for (long time : readyAt) {
            cooling += time > now ? 1 : 0;
        }
        out.writeInt(cooling);
        for (int i = 0; i < readyAt.length; i++) {
            if (readyAt[i] > now) {
                out.writeString(combat.catalog.abilities.get(i).name());
                out.writeLong(readyAt[i]);
            }
        }
        trail().save(out);
        footing.save(out);
        afflictions.save(out);
        use.save(out);
        verdict.save(out);
    }

    /** @param steps gets what must wait until the actors have been restored */
    static Combatant load(Combat combat, SnapshotReader in, List<Runnable> steps) {
        Combatant fighter = new Combatant(combat, Saved.actor(in), Fighter.load(in));
        fighter.become(fighter.kind, in.exactTime());
        for (Gauge gauge : fighter.gauges) {
            gauge.load(in);
        }
        fighter.dead = in.readBoolean();
        if (in.readBoolean()) {
            steps.add(() -> fighter.informed = fighter.actor.agent());
        }
        for (int count = in.readCount(); count > 0; count--) {
            fighter.coolUntil(combat.catalog.number(Saved.ability(combat, in)), Saved.time(in));
        }
        fighter.trail.load(in);
        fighter.footing.load(in);
        fighter.afflictions.load(in);
        fighter.use.load(in);
        fighter.verdict.load(combat, in);
        return fighter;
    }
}
