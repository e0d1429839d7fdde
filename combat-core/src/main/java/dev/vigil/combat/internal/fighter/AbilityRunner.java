package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.ability.Sockets;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.host.CombatHost;
import dev.vigil.combat.internal.host.CombatTracer;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.Amount;
import dev.vigil.combat.internal.store.Recycler;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts and ends fighters' abilities. */
public final class AbilityRunner {
    private final FighterRoster roster;
    private final CombatClock clock;
    private final Cooldowns cooldowns;
    private final Sockets sockets;
    private final TrailTable trails;
    private final BodyAxes axes;
    private final CombatHost host;

    private final IdentityHashMap<AbilitySpec, Recycler<AbilityInstance>> spare = new IdentityHashMap<>();
    /** Not reused before the next update, since queued hits and the debug drawing still look at them. */
    private final ArrayList<AbilityInstance> ended = new ArrayList<>();

    private int running;

    public AbilityRunner(
            FighterRoster roster,
            CombatClock clock,
            Cooldowns cooldowns,
            Sockets sockets,
            TrailTable trails,
            BodyAxes axes,
            CombatHost host) {
        this.roster = roster;
        this.clock = clock;
        this.cooldowns = cooldowns;
        this.sockets = sockets;
        this.trails = trails;
        this.axes = axes;
        this.host = host;
    }

    public boolean isAnyRunning() {
        return running > 0;
    }

    /** The uses that have ended since the last update began to strike. */
    public List<AbilityInstance> ended() {
        return ended;
    }

    /** Starts an ability that {@link AbilityRules} allow. */
    public void start(FighterState user, AbilitySpec ability, @Nullable AiActor target, boolean byTask) {
        AbilityInstance use = spareOf(ability).take();
        // The game's code may throw, so it comes before any change.
        use.begin(user.actor, target, byTask, clock.now(), sockets, axes);
        running += user.use == null ? 1 : 0;
        user.use = use;
        user.uses++;
        user.wake();
        cooldowns.start(user, ability, clock.now());
        for (GameTag tag : ability.grants) {
            user.actor.addTag(tag);
        }
        for (Amount cost : ability.costs) {
            user.add(cost.attribute(), -cost.size(), clock.instant());
        }
        trails.startFollowing();
        host.tracer().started(user.actor, ability.definition, target);
        host.listeners().abilityStarted(user.actor, ability.definition);
        if (user.use == use) {
            host.others().commitTokens(user.actor);
            user.publishAbility();
        }
    }

    /** Follows a running ability to the end of the update. Returns false if it can lie dormant through that instead. */
    public boolean advance(FighterState user, AbilityInstance use) {
        if (use.followedFrom() > clock.end()) {
            use.dormant = true;
            return false;
        }
        if (use.dormant) {
            use.dormant = false;
            trails.resume(user, use.motion);
        }
        use.resolveTimes(clock.end());
        use.follow(user.kind.radius(), clock.seconds(), sockets, axes);
        return true;
    }

    /** Ends an ability whose time is up. */
    public void runOut(FighterState user, AbilityInstance use) {
        if (!use.isFinishing()) {
            end(user, use, false, "the game did not finish it within its limit");
        } else if (CombatTracer.isTraced(user.actor)) {
            end(user, use, true, "it ran to its end" + MissReport.describe(use, roster));
        } else {
            end(user, use, true, "it ran to its end");
        }
    }

    /** Cuts the fighter's ability short, if it is using one. */
    public void cut(FighterState user, String cause) {
        AbilityInstance use = user.use;
        if (use != null) {
            use.cutAt = clock.instant();
            end(user, use, false, cause);
        }
    }

    private void end(FighterState user, AbilityInstance use, boolean complete, String cause) {
        user.use = null;
        user.completed = complete ? user.uses : user.completed;
        running--;
        ended.add(use);
        for (GameTag tag : use.ability.grants) {
            user.actor.removeTag(tag);
        }
        user.publishAbility();
        host.tracer().ended(user.actor, use.ability.definition, cause);
        host.listeners().abilityEnded(user.actor, use.ability.definition, complete);
    }

    private Recycler<AbilityInstance> spareOf(AbilitySpec ability) {
        return spare.computeIfAbsent(ability, kind -> new Recycler<>(() -> new AbilityInstance(kind)));
    }

    public void recycleEnded() {
        for (int i = 0; i < ended.size(); i++) {
            ended.get(i).clear();
            spareOf(ended.get(i).ability).giveBack(ended.get(i));
        }
        ended.clear();
    }

    /** Counts the ability of a fighter that a restore brings. */
    void adopt(FighterState fighter) {
        running += fighter.use == null ? 0 : 1;
    }

    /** An ability whose task was not restored has lost its token with that task, so it must not strike. */
    public void cutOrphans() {
        for (FighterState fighter : roster.toList()) {
            if (fighter.use != null && fighter.use.orphaned) {
                cut(fighter, "its task was not restored");
            }
        }
    }

    public void clear() {
        running = 0;
        compact();
    }

    public void compact() {
        spare.clear();
        ended.clear();
        ended.trimToSize();
    }
}
