package dev.vigil.combat;

import dev.vigil.agent.internal.util.Require;
import java.util.ArrayList;
import java.util.List;

/** An ability with its weight and heuristics, made by {@link Abilities#option}. */
public final class AbilityOption<P> {
    final Ability ability;
    final double weight;
    final List<Heuristic<? super P>> heuristics;

    AbilityOption(Ability ability, double weight, List<Heuristic<? super P>> heuristics) {
        this.ability = Require.notNull("ability", ability);
        this.weight = Require.positive("the weight of " + ability, weight);
        this.heuristics = new ArrayList<>(heuristics);
        heuristics.forEach(heuristic -> Require.notNull("a heuristic of " + ability, heuristic));
    }
}
