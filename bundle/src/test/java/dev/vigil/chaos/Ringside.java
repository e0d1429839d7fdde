package dev.vigil.chaos;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Ability;
import dev.vigil.combat.CombatListener;
import dev.vigil.combat.Effect;
import dev.vigil.combat.Hit;

/** Counts what happens in the fight, and gives the gremlin a turn at each piece of news. */
record Ringside(Gremlin gremlin, Tally tally) implements CombatListener {
    @Override
    public void hit(Hit hit) {
        tally.add("hit by " + hit.ability());
        gremlin.visit(Callback.HIT_LISTENER, hit.attack() % 2 == 0 ? hit.victim() : hit.attacker());
    }

    @Override
    public void abilityStarted(AiActor user, Ability ability) {
        gremlin.visit(Callback.ABILITY_LISTENER, user);
    }

    @Override
    public void windowOpened(AiActor user, Ability ability, int window, AiActor target) {
        gremlin.visit(Callback.ABILITY_LISTENER, user);
    }

    @Override
    public void abilityEnded(AiActor user, Ability ability, boolean completed) {
        gremlin.visit(Callback.ABILITY_LISTENER, user);
    }

    @Override
    public void projectileFired(AiActor user, Ability ability, long attack, Vec from, Vec velocity) {
        gremlin.visit(Callback.PROJECTILE_LISTENER, user);
    }

    @Override
    public void projectileStopped(long attack, Vec at) {
        gremlin.visit(Callback.PROJECTILE_LISTENER, null);
    }

    @Override
    public void effectApplied(AiActor fighter, Effect effect, AiActor source) {
        tally.add("effect " + effect);
        gremlin.visit(Callback.EFFECT_LISTENER, fighter);
    }

    @Override
    public void recovered(AiActor fighter) {
        gremlin.visit(Callback.EFFECT_LISTENER, fighter);
    }

    @Override
    public void died(AiActor fighter, AiActor killer) {
        gremlin.visit(Callback.DEATH_LISTENER, fighter);
    }
}
