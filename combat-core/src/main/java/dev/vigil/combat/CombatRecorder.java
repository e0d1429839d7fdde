package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.combat.internal.host.CombatTracer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the {@link CombatRecord}s, which only this package can. */
final class CombatRecorder implements CombatTracer {
    @Override
    public void started(AiActor user, Ability ability, @Nullable AiActor target) {
        if (CombatTracer.isTraced(user)) {
            report(new CombatRecord.Used(
                    user, ability, true, target == null ? "it has no target" : "its target is " + target));
        }
    }

    @Override
    public void ended(AiActor user, Ability ability, String cause) {
        if (CombatTracer.isTraced(user)) {
            report(new CombatRecord.Used(user, ability, false, cause));
        }
    }

    @Override
    public void struck(AiActor party, Hit hit) {
        if (CombatTracer.isTraced(party)) {
            report(new CombatRecord.Struck(party, hit));
        }
    }

    @Override
    public void affected(AiActor fighter, Effect effect, @Nullable AiActor source, String cause) {
        if (CombatTracer.isTraced(fighter)) {
            report(new CombatRecord.Affected(fighter, effect, source == null ? cause : cause + ", from " + source));
        }
    }

    @Override
    public void died(AiActor fighter, @Nullable AiActor killer) {
        if (CombatTracer.isTraced(fighter)) {
            report(new CombatRecord.Died(fighter, killer));
        }
    }

    private static void report(CombatRecord record) {
        Objects.requireNonNull(record.actor().agent()).report(record);
    }
}
