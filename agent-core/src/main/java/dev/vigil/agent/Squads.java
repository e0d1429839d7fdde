package dev.vigil.agent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's squads. */
final class Squads {
    /** Sorted by name. */
    final List<Squad> all = new ArrayList<>();

    private final AiWorld world;
    private final Map<String, Squad> byName = new HashMap<>();

    Squads(AiWorld world) {
        this.world = world;
    }

    Squad named(String name) {
        Squad squad = byName.get(name);
        if (squad == null) {
            squad = new Squad(world, name);
            byName.put(name, squad);
            all.add(-1 - Collections.binarySearch(all, squad, Comparator.comparing(Squad::name)), squad);
        }
        return squad;
    }

    /** Changes an agent's squad, and tells it of each shared key that now reads differently. */
    void move(Agent<?> agent, @Nullable Squad squad) {
        if (squad != null && squad.board.world != world) {
            throw new IllegalArgumentException("squad '" + squad + "' is of another world");
        }
        Squad former = agent.board.squad;
        if (former == squad) {
            return;
        }
        agent.leaveSquadSilently();
        agent.board.squad = squad;
        if (squad != null) {
            squad.members.add(agent);
        }
        Board before = former == null ? agent.board : former.board;
        world.lifecycle.beginCallbacks();
        for (Column column : new ArrayList<>(world.keys.byName)) {
            if (column.shared
                    && !Objects.equals(
                            before.boxed(column), agent.board.home(column).boxed(column))) {
                agent.keyChanged(column, "the agent changed squad");
            }
        }
        world.lifecycle.endCallbacks();
    }

    void expire(long now) {
        for (int i = 0; i < all.size(); i++) {
            Squad squad = all.get(i);
            if (squad.nextExpiry <= now) {
                squad.nextExpiry = Ticks.NEVER;
                squad.board.expire();
            }
        }
    }
}
