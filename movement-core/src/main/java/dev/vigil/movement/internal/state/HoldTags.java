package dev.vigil.movement.internal.state;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import java.util.ArrayList;
import java.util.List;

/** The tags that stop an actor from walking and turning. */
public final class HoldTags {
    private final List<GameTag> tags = new ArrayList<>();

    public void add(GameTag tag) {
        tags.add(tag);
    }

    public List<GameTag> all() {
        return tags;
    }

    boolean hold(AiActor actor) {
        for (int i = 0; i < tags.size(); i++) {
            if (actor.hasTag(tags.get(i))) {
                return true;
            }
        }
        return false;
    }
}
