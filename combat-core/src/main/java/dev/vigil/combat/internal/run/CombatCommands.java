package dev.vigil.combat.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.ability.AttackCounter;
import dev.vigil.combat.internal.ability.HitWindow;
import dev.vigil.combat.internal.damage.Deaths;
import dev.vigil.combat.internal.damage.EffectRunner;
import dev.vigil.combat.internal.damage.HitResolver;
import dev.vigil.combat.internal.fighter.AbilityRunner;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.host.CallbackGuard;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.EffectSpec;
import dev.vigil.combat.internal.spec.FighterSpec;
import dev.vigil.combat.internal.spec.StrikeSpec;
import org.jspecify.annotations.Nullable;

/**
 * What the game can do to a fighter, from any callback or between updates. Each command runs as one stretch of
 * callbacks, so no task exits until it is over. {@code Combat} documents them.
 */
public final class CombatCommands {
    private final FighterRoster roster;
    private final CombatClock clock;
    private final AbilityRunner abilities;
    private final AttackCounter attacks;
    private final HitResolver hits;
    private final EffectRunner effects;
    private final Deaths deaths;
    private final CallbackGuard callbacks;

    CombatCommands(
            FighterRoster roster,
            CombatClock clock,
            AbilityRunner abilities,
            AttackCounter attacks,
            HitResolver hits,
            EffectRunner effects,
            Deaths deaths,
            CallbackGuard callbacks) {
        this.roster = roster;
        this.clock = clock;
        this.abilities = abilities;
        this.attacks = attacks;
        this.hits = hits;
        this.effects = effects;
        this.deaths = deaths;
        this.callbacks = callbacks;
    }

    public void enlist(AiActor actor, FighterSpec kind) {
        if (actor.isRemoved()) {
            throw new IllegalStateException(actor + " cannot fight, since it was removed");
        }
        callbacks.begin();
        try {
            roster.enlist(actor, kind, clock.instant());
        } finally {
            callbacks.end();
        }
    }

    public void start(FighterState user, AbilitySpec ability, @Nullable AiActor target) {
        callbacks.begin();
        try {
            abilities.start(user, ability, target, false);
        } finally {
            callbacks.end();
        }
    }

    public void cancel(FighterState user) {
        callbacks.begin();
        try {
            abilities.cut(user, "the game cancelled it");
        } finally {
            callbacks.end();
        }
    }

    public boolean openWindow(FighterState user, int index, double delay) {
        long time = after(delay);
        HitWindow window = animatedWindow(user, index);
        if (window != null) {
            window.open(time);
        }
        return window != null;
    }

    public boolean closeWindow(FighterState user, int index, long time) {
        HitWindow window = animatedWindow(user, index);
        if (window != null) {
            window.closeBy(time);
        }
        return window != null;
    }

    /** The time so many seconds after the world's. */
    public long after(double delay) {
        return clock.now() + Ticks.of(Require.between("delay", delay, 0, AbilitySpec.LONGEST));
    }

    private static @Nullable HitWindow animatedWindow(FighterState user, int index) {
        AbilityInstance use = user.use;
        if (use == null || !use.ability.isAnimated()) {
            return null;
        }
        if (index < 0 || index >= use.windows.length) {
            throw new IllegalArgumentException("ability '" + use.ability + "' has no window " + index + ": it has "
                    + use.windows.length + ", counted from 0");
        }
        return use.windows[index];
    }

    public boolean finish(FighterState user) {
        if (user.use == null || !user.use.ability.isAnimated()) {
            return false;
        }
        user.use.finish();
        return true;
    }

    public boolean hit(AiActor attacker, FighterState victim, StrikeSpec strike, Vec point, Vec direction) {
        Require.finite("the point of a hit", Require.notNull("point", point).length());
        Require.positive(
                "the length of a hit's direction",
                Require.notNull("direction", direction).length());
        if (!victim.isAlive()) {
            return false;
        }
        callbacks.begin();
        try {
            hits.land(attacker, victim, null, strike, attacks.next(), point, direction);
        } finally {
            callbacks.end();
        }
        return true;
    }

    public void apply(FighterState fighter, EffectSpec effect, @Nullable AiActor source) {
        callbacks.begin();
        try {
            effects.apply(fighter, effect, source, "the game applied it");
        } finally {
            callbacks.end();
        }
    }

    public void remove(FighterState fighter, EffectSpec effect) {
        callbacks.begin();
        try {
            effects.remove(fighter, effect);
        } finally {
            callbacks.end();
        }
    }

    public void kill(FighterState fighter, @Nullable AiActor killer) {
        callbacks.begin();
        try {
            deaths.kill(fighter, killer);
        } finally {
            callbacks.end();
        }
    }

    public void revive(FighterState fighter) {
        callbacks.begin();
        try {
            deaths.revive(fighter);
        } finally {
            callbacks.end();
        }
    }
}
