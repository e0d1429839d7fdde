package dev.vigil.utility;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Backstage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** One world's scratch space. Brains cannot hold it, since worlds on several threads share them. */
final class Workshop {
    final Vec here = new Vec();
    final Vec there = new Vec();
    /** The considerations whose NaN has been reported. */
    final Set<Consideration<?>> reported = Collections.newSetFromMap(new WeakHashMap<>());

    /** More than one, since an action may think with another brain. */
    private final List<PlainMind<?>> idle = new ArrayList<>();

    static Workshop of(Agent<?> agent) {
        return Backstage.of(agent).scratch(Workshop.class, Workshop::new);
    }

    @SuppressWarnings("unchecked") // An idle mind has no pawn.
    <P> PlainMind<P> lend() {
        return idle.isEmpty() ? new PlainMind<>(this) : (PlainMind<P>) idle.remove(idle.size() - 1);
    }

    void takeBack(PlainMind<?> mind) {
        idle.add(mind);
    }
}
