package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.internal.state.MoveSettings;
import dev.vigil.movement.internal.state.Walker;
import org.jspecify.annotations.Nullable;

/** Whether a move to the place in a key would find a way. */
public final class ReachableCondition extends Condition<Object> {
    private final TaskAccess access;
    private final Key place;
    private final MoveSettings settings;

    // It declares no key, since it also depends on poses and on the ground.
    public ReachableCondition(TaskAccess access, Key place, MoveSettings settings) {
        super(place.name() + " is reachable");
        this.access = access;
        this.place = place;
        this.settings = settings;
    }

    @Override
    public boolean test(Facts<Object> facts) {
        return obstacle(facts) == null;
    }

    @Override
    public String describe(Facts<Object> facts) {
        MoveFailure obstacle = obstacle(facts);
        return name() + " (" + (obstacle == null ? "there is a way" : obstacle.reason()) + ")";
    }

    private @Nullable MoveFailure obstacle(Facts<Object> facts) {
        Walker walker = access.walker(facts.agent(), name());
        TaskSearches searches = access.searches(facts.world());
        PathRequest request = searches.conditionRequest(walker, settings);
        if (!PlaceReader.find(facts, place, request.to())) {
            return PlaceReader.whyNot(facts, place);
        }
        AiActor target = place instanceof ActorKey key ? facts.get(key) : null;
        double reach = target == null || facts.agent().isSureOf(target) ? settings.within() : 0;
        return walker.isPresent() && searches.isReachable(walker, this, request, reach)
                ? null
                : MoveFailure.UNREACHABLE;
    }
}
