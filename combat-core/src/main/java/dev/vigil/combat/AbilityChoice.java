package dev.vigil.combat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The task that {@link Abilities#choose} makes. Each setting returns a copy. */
public final class AbilityChoice<P> extends SharedTask<P> {
    private final ActorKey target;
    private final List<AbilityOption<? super P>> options;
    /** Seconds; 0 to fail. */
    private final double retry;

    AbilityChoice(ActorKey target, List<AbilityOption<? super P>> options, double retry) {
        super("choose ability");
        this.target = Require.notNull("target", target);
        this.options = new ArrayList<>(options);
        this.retry = retry;
        Require.atLeast("the number of options", options.size(), 1);
        options.forEach(option -> Require.notNull("an option", option));
    }

    /** Sets the seconds between looks while no ability will do: 0.2 by default. */
    public AbilityChoice<P> retryEvery(double seconds) {
        return new AbilityChoice<>(target, options, Require.positive("retryEvery", seconds));
    }

    /** Fails, instead of waiting, if no ability will do, so that a selector can go on. */
    public AbilityChoice<P> orFail() {
        return new AbilityChoice<>(target, options, 0);
    }

    @Override
    protected void declare(Assembly<P> assembly) {
        assembly.uses(target);
        assembly.settings(retry);
        for (AbilityOption<? super P> option : options) {
            assembly.settings(option.ability.name(), option.weight);
            option.heuristics.forEach(heuristic -> assembly.settings(heuristic.name, heuristic.settings));
        }
        assembly.writes(Abilities.CHOSEN);
        Needs.fighter(assembly);
        options.forEach(option -> Needs.ability(assembly, option.ability));
    }

    @Override
    public Status tick(TaskContext<P> context) {
        Combatant self = Needs.self(context);
        AiActor aim = context.get(target);
        self.verdict.begin(context.world().exactTime());
        double distance = aim == null ? Double.NaN : self.combat.rules.distance(self.actor, aim);
        for (int i = 0; i < options.size(); i++) {
            score(context, self, options.get(i), aim, distance);
        }
        Verdict.Row best = self.verdict.winner();
        if (best == null) {
            context.clear(Abilities.CHOSEN);
            if (retry == 0) {
                return context.fail("no ability can be used");
            }
            context.sleepUntilChanged(target);
            return context.sleep(retry);
        }
        context.set(Abilities.CHOSEN, best.ability);
        CombatEvents.send(context.agent(), best.ability.chosen(), aim)
                .object(best.ability)
                .number(best.score);
        if (context.agent().isTraced()) {
            context.agent().report(new CombatRecord.Chose(self.actor, best.ability, self.verdict.summary()));
        }
        return Status.SUCCESS;
    }

    private void score(
            TaskContext<P> context,
            Combatant self,
            AbilityOption<? super P> option,
            @Nullable AiActor aim,
            double distance) {
        AbilityRefusal refusal = self.combat.rules.whyNot(self, option.ability);
        // Range rules out only what cannot be walked into.
        if (refusal == null && (Double.isNaN(distance) || self.combat.peers().walkOf(self.actor) == null)) {
            refusal = Rules.outOfRange(option.ability, distance);
        }
        Verdict.Row row = self.verdict.add(option.ability, option.weight, refusal);
        for (int i = 0; aim != null && row.score > 0 && i < option.heuristics.size(); i++) {
            Heuristic<? super P> heuristic = option.heuristics.get(i);
            row.rate(heuristic.name, heuristic.rate(context, self, option.ability, aim));
        }
    }
}
