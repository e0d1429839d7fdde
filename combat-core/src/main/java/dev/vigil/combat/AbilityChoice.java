package dev.vigil.combat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.ability.ScoreSheet;
import dev.vigil.combat.internal.fighter.AbilityRules;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.host.AgentEvents;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.tasks.TaskSupport;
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
        Combat.ACCESS.requireFighter(assembly);
        options.forEach(option -> Combat.ACCESS.requireAbility(assembly, option.ability));
    }

    @Override
    public Status tick(TaskContext<P> context) {
        TaskSupport combat = Combat.ACCESS.in(context.world());
        FighterState self = combat.self(context);
        AiActor aim = context.get(target);
        ScoreSheet sheet = combat.choices().draft(context.world().exactTime());
        double distance = aim == null ? Double.NaN : combat.rules().distance(self.actor, aim);
        for (int i = 0; i < options.size(); i++) {
            score(context, combat, self, sheet, options.get(i), aim, distance);
        }
        combat.choices().keep(self, sheet);
        ScoreSheet.Option best = sheet.winner();
        if (best == null) {
            context.clear(Abilities.CHOSEN);
            if (retry == 0) {
                return context.fail("no ability can be used");
            }
            context.sleepUntilChanged(target);
            return context.sleep(retry);
        }
        // The sheet is shared, and an observer of the key is the game's code.
        Ability ability = best.ability.definition;
        double score = best.score;
        String summary = context.agent().isTraced() ? sheet.summary() : null;
        context.set(Abilities.CHOSEN, ability);
        AgentEvents.send(context.agent(), ability.chosen(), aim).object(ability).number(score);
        if (summary != null) {
            context.agent().report(new CombatRecord.Chose(self.actor, ability, summary));
        }
        return Status.SUCCESS;
    }

    private void score(
            TaskContext<P> context,
            TaskSupport combat,
            FighterState self,
            ScoreSheet sheet,
            AbilityOption<? super P> option,
            @Nullable AiActor aim,
            double distance) {
        AbilitySpec ability = option.ability.spec;
        AbilityRefusal refusal = combat.rules().whyNot(self, ability);
        // Range rules out only what cannot be walked into.
        if (refusal == null && (Double.isNaN(distance) || !combat.positioning().canWalk(self))) {
            refusal = AbilityRules.outOfRange(ability, distance);
        }
        ScoreSheet.Option row = sheet.add(ability, option.weight, refusal);
        for (int i = 0; aim != null && row.score > 0 && i < option.heuristics.size(); i++) {
            Heuristic<? super P> heuristic = option.heuristics.get(i);
            row.rate(heuristic.name, heuristic.rate(context, combat, self, ability, aim));
        }
    }
}
