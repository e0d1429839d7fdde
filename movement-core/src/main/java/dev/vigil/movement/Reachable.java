package dev.vigil.movement;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.agent.internal.Require;
import org.jspecify.annotations.Nullable;

/** Whether a move to the place in a key would find a way. */
final class Reachable extends Condition<Object> {
    private final Key place;
    private final MoveOptions options;

    // It declares no key, since it also depends on poses and on the ground.
    Reachable(Key place, MoveOptions options) {
        super(place.name() + " is reachable");
        this.place = place;
        // Its own copy, by which the cache tells it from the agent's other conditions.
        this.options = Require.notNull("options", options).within(options.within);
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
        Movement movement = facts.world().system(Movement.class);
        Walker walker = movement.walker(facts.agent());
        if (walker == null) {
            throw new IllegalStateException("'" + name() + "' needs " + MoveTask.NEED);
        }
        PathRequest request = walker.request(options, movement.probe);
        if (!Places.find(facts, place, request.to())) {
            return Places.whyNot(facts, place);
        }
        AiActor target = place instanceof ActorKey key ? facts.get(key) : null;
        double reach = target == null || facts.agent().isSureOf(target) ? options.within : 0;
        return walker.isPresent() && walker.reachCache().answer(movement, request, options, reach)
                ? null
                : MoveFailure.UNREACHABLE;
    }
}
