package dev.vigil.combat.internal.host;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Ability;
import dev.vigil.combat.CombatListener;
import dev.vigil.combat.Effect;
import dev.vigil.combat.Hit;
import dev.vigil.combat.internal.store.Copies;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls the game's listeners. One that throws is reported, and stops neither the others nor the fight. */
public final class CombatListeners {
    /** One of a listener's methods. The arguments travel beside it, so that no lambda captures anything. */
    private interface Call<A, B, C> {
        void make(CombatListener listener, AiActor actor, A a, @Nullable B b, @Nullable C c, long number);
    }

    private final CallbackGuard callbacks;
    private CombatListener[] all = {};

    public CombatListeners(CallbackGuard callbacks) {
        this.callbacks = callbacks;
    }

    public void add(CombatListener listener) {
        all = Copies.with(all, listener);
    }

    public void remove(CombatListener listener) {
        all = Arrays.stream(all).filter(other -> !other.equals(listener)).toArray(CombatListener[]::new);
    }

    public void hit(Hit made) {
        tell((to, actor, hit, b, c, number) -> to.hit(hit), made.victim(), made, null, null, 0);
    }

    public void abilityStarted(AiActor user, Ability used) {
        tell((to, actor, ability, b, c, number) -> to.abilityStarted(actor, ability), user, used, null, null, 0);
    }

    public void windowOpened(AiActor user, Ability used, int window, @Nullable AiActor aim) {
        this.<Ability, AiActor, Object>tell(
                (to, actor, ability, target, c, number) -> to.windowOpened(actor, ability, (int) number, target),
                user,
                used,
                aim,
                null,
                window);
    }

    public void abilityEnded(AiActor user, Ability used, boolean completed) {
        tell(
                (to, actor, ability, b, c, number) -> to.abilityEnded(actor, ability, number == 1),
                user,
                used,
                null,
                null,
                completed ? 1 : 0);
    }

    public void projectileFired(AiActor user, Ability used, long attack, Vec origin, Vec pace) {
        this.<Ability, Vec, Vec>tell(
                (to, actor, ability, from, velocity, number) -> to.projectileFired(
                        actor, ability, number, Objects.requireNonNull(from), Objects.requireNonNull(velocity)),
                user,
                used,
                origin,
                pace,
                attack);
    }

    public void projectileStopped(AiActor shooter, long attack, Vec point) {
        tell((to, actor, at, b, c, number) -> to.projectileStopped(number, at), shooter, point, null, null, attack);
    }

    public void effectApplied(AiActor fighter, Effect applied, @Nullable AiActor from) {
        this.<Effect, AiActor, Object>tell(
                (to, actor, effect, source, c, number) -> to.effectApplied(actor, effect, source),
                fighter,
                applied,
                from,
                null,
                0);
    }

    public void recovered(AiActor fighter) {
        tell((to, actor, a, b, c, number) -> to.recovered(actor), fighter, fighter, null, null, 0);
    }

    public void died(AiActor fighter, @Nullable AiActor by) {
        this.<AiActor, AiActor, Object>tell(
                (to, actor, a, killer, c, number) -> to.died(actor, killer), fighter, fighter, by, null, 0);
    }

    private <A, B, C> void tell(Call<A, B, C> call, AiActor actor, A a, @Nullable B b, @Nullable C c, long number) {
        for (CombatListener listener : all) {
            try {
                call.make(listener, actor, a, b, c, number);
            } catch (Throwable thrown) {
                callbacks.fail(actor, "a combat listener", thrown);
            }
        }
    }
}
