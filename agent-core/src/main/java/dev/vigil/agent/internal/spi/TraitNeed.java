package dev.vigil.agent.internal.spi;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Trait;
import java.util.List;
import java.util.function.Predicate;

/**
 * A test for {@code Assembly.requires} that one sort of trait decides, so that it can be answered before the trait is given.
 *
 * @param suffices whether an agent with this trait would pass
 * @param now whether an agent passes as it is
 */
public record TraitNeed<T extends Trait>(Class<T> sort, Predicate<T> suffices, Predicate<Agent<?>> now)
        implements Predicate<Agent<?>> {
    @Override
    public boolean test(Agent<?> agent) {
        return now.test(agent);
    }

    /** Whether the agent would pass once it had been given these. */
    public boolean test(Agent<?> agent, List<? extends Trait> coming) {
        for (int i = coming.size() - 1; i >= 0; i--) {
            if (sort.isInstance(coming.get(i))) {
                return suffices.test(sort.cast(coming.get(i)));
            }
        }
        return test(agent);
    }
}
