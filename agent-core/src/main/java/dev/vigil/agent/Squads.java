package dev.vigil.agent;

import dev.vigil.agent.internal.Interner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's squads. One with no members and no values is only a name, and lives for as long as the game holds it. */
final class Squads {
    private static final Comparator<Squad> BY_NAME = Comparator.comparing(Squad::name);

    /** Those that are not empty, sorted by name. */
    final List<Squad> inUse = new ArrayList<>();

    /** Those with a value that will expire, likewise. */
    private final List<Squad> timed = new ArrayList<>();

    private final AiWorld world;
    private final Interner<Squad> byName;

    Squads(AiWorld world) {
        this.world = world;
        byName = new Interner<>(name -> new Squad(world, name));
    }

    Squad named(String name) {
        return byName.get(name);
    }

    /** Called when a squad has gained or lost a member or a value. */
    void changed(Squad squad) {
        setListed(inUse, squad, !squad.isEmpty());
        if (squad.values == 0) {
            squad.nextExpiry = Ticks.NEVER;
            setListed(timed, squad, false);
        }
    }

    private static void setListed(List<Squad> list, Squad squad, boolean listed) {
        int at = Collections.binarySearch(list, squad, BY_NAME);
        if (listed && at < 0) {
            list.add(-1 - at, squad);
        } else if (!listed && at >= 0) {
            list.remove(at);
        }
    }

    /** Tells nobody. The agent must be in no squad. */
    void join(Agent<?> agent, Squad squad) {
        agent.board.squad = squad;
        squad.members.add(agent);
        changed(squad);
    }

    /** Empties every squad, and tells nobody. */
    void clear() {
        while (!inUse.isEmpty()) {
            Squad squad = inUse.remove(inUse.size() - 1);
            squad.members.forEach(member -> member.board.squad = null);
            squad.members.clear();
            squad.board.wipe();
        }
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
        if (squad != null) {
            join(agent, squad);
        }
        Board before = former == null ? agent.board : former.board;
        world.lifecycle.beginCallbacks();
        for (Column column = nextSet(before, agent, null); column != null; column = nextSet(before, agent, column)) {
            if (column.shared
                    && !Objects.equals(
                            before.boxed(column), agent.board.home(column).boxed(column))) {
                agent.keyChanged(column, "the agent changed squad");
            }
        }
        world.lifecycle.endCallbacks();
    }

    private static @Nullable Column nextSet(Board before, Agent<?> agent, @Nullable Column after) {
        return Column.first(before.nextSet(after), agent.board.nextSetWithSquad(after));
    }

    void expireAt(Squad squad, long deadline) {
        squad.nextExpiry = Math.min(squad.nextExpiry, deadline);
        setListed(timed, squad, true);
    }

    void expire(long now) {
        int next = 0;
        while (next < timed.size()) {
            Squad squad = timed.get(next++);
            if (squad.nextExpiry <= now) {
                squad.nextExpiry = Ticks.NEVER;
                setListed(timed, squad, false);
                squad.board.expire();
                // Observers may have changed the list.
                int at = Collections.binarySearch(timed, squad, BY_NAME);
                next = at < 0 ? -1 - at : at + 1;
            }
        }
    }
}
