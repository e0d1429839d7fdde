package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;
import org.jspecify.annotations.Nullable;

/** What combat adds to the trace of an agent. To follow actors that have none, use a {@link CombatListener}. */
public abstract class CombatRecord extends TraceRecord {
    private final String what;

    private CombatRecord(AiActor actor, String what, String cause) {
        super(actor, cause);
        this.what = what;
    }

    @Override
    public final String describe() {
        return what;
    }

    /** An ability was chosen. The cause gives the score of every option. */
    public static final class Chose extends CombatRecord {
        private final Ability ability;

        Chose(AiActor actor, Ability ability, String cause) {
            super(actor, "chose " + ability, cause);
            this.ability = ability;
        }

        public Ability ability() {
            return ability;
        }
    }

    /** An ability started or ended. */
    public static final class Used extends CombatRecord {
        private final Ability ability;
        private final boolean start;

        Used(AiActor actor, Ability ability, boolean start, String cause) {
            super(actor, (start ? "started " : "ended ") + ability, cause);
            this.ability = ability;
            this.start = start;
        }

        public Ability ability() {
            return ability;
        }

        public boolean isStart() {
            return start;
        }
    }

    /** A hit, as the attacker or the victim saw it. Each of the two gets a record. */
    public static final class Struck extends CombatRecord {
        private final AiActor attacker;
        private final AiActor victim;
        private final long attack;
        private final double poise;
        private final @Nullable Ability ability;
        private final @Nullable Reaction reaction;

        Struck(AiActor actor, Hit hit) {
            super(
                    actor,
                    (actor == hit.victim() ? "was hit by " + hit.attacker() : "hit " + hit.victim())
                            + (hit.ability() == null ? "" : " with " + hit.ability()),
                    hit.outcome());
            attacker = hit.attacker();
            victim = hit.victim();
            attack = hit.attack();
            poise = hit.poiseLeft();
            ability = hit.ability();
            reaction = hit.reaction();
        }

        public AiActor attacker() {
            return attacker;
        }

        public AiActor victim() {
            return victim;
        }

        /** As {@link Hit#attack}. */
        public long attack() {
            return attack;
        }

        /** As {@link Hit#ability}. */
        public @Nullable Ability ability() {
            return ability;
        }

        /** As {@link Hit#poiseLeft}. */
        public double poiseLeft() {
            return poise;
        }

        /** Null if the hit was blocked. */
        public @Nullable Reaction reaction() {
            return reaction;
        }
    }

    /** An effect was applied, or one of its periods ended. */
    public static final class Affected extends CombatRecord {
        private final Effect effect;

        Affected(AiActor actor, Effect effect, String cause) {
            super(actor, "felt " + effect, cause);
            this.effect = effect;
        }

        public Effect effect() {
            return effect;
        }
    }

    /** The fighter died. */
    public static final class Died extends CombatRecord {
        Died(AiActor actor, @Nullable AiActor killer) {
            super(actor, "died", killer == null ? "no actor caused it" : "killed by " + killer);
        }
    }
}
