package dev.vigil.testkit;

import dev.vigil.agent.AiActor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Matches enters with exits. */
final class Pairing {
    private record Run(AiActor actor, String node) {}

    private final List<Run> open = new ArrayList<>();
    private final List<Run> unmatched = new ArrayList<>();

    void entered(AiActor actor, String node) {
        open.add(new Run(actor, node));
    }

    void exited(AiActor actor, String node) {
        if (!open.remove(new Run(actor, node))) {
            unmatched.add(new Run(actor, node));
        }
    }

    /** Fails if a node that an actor entered has not exited, or if any node exited without having entered. */
    void verify(Predicate<AiActor> stopped) {
        if (!unmatched.isEmpty()) {
            throw new AssertionError(
                    unmatched.get(0).actor + " exited " + unmatched.get(0).node + " without entering it");
        }
        for (Run run : open) {
            if (stopped.test(run.actor)) {
                throw new AssertionError(run.actor + " entered " + run.node + " and never exited it");
            }
        }
    }
}
