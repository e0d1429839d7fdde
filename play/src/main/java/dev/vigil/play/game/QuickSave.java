package dev.vigil.play.game;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.assets.BehaviorFile;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A match at one moment: the world's snapshot, and the game's own state. */
final class QuickSave {
    private final Match match;
    private final byte[] snapshot;
    private final Runnable ownState;
    private final @Nullable BehaviorFile<Object> brain;
    /** A snapshot holds no behavior, and by the time that it is loaded these may run nowhere. */
    private final Behavior<?>[] behaviors;

    QuickSave(Match match, @Nullable BehaviorFile<Object> brain) {
        this.match = match;
        this.brain = brain;
        snapshot = match.world().save();
        ownState = match.saveOwnState();
        behaviors = match.world().agents().stream()
                .map(Agent::behavior)
                .filter(Objects::nonNull)
                .distinct()
                .toArray(Behavior<?>[]::new);
    }

    /** Takes the match back to that moment. If the file has been edited since, its agents start the new version. */
    Match load(@Nullable BehaviorFile<Object> latest) {
        match.world().restore(snapshot, new RestoreOptions().behaviors(behaviors));
        ownState.run();
        match.flashes().clear();
        if (brain != null && latest != null && !latest.equals(brain)) {
            for (Agent<?> agent : match.world().agents()) {
                if (brain.behavior().equals(agent.behavior())) {
                    latest.traits().forEach(agent::add);
                    agent.setBehavior(latest.behavior());
                }
            }
        }
        return match;
    }
}
