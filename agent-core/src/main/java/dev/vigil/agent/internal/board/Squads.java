package dev.vigil.agent.internal.board;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Callbacks;
import dev.vigil.agent.internal.util.Interner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's squads. One with no members and no values is only a name, and lives for as long as the game holds it. */
public final class Squads {
    private static final Comparator<SquadState> BY_NAME = Comparator.comparing(SquadState::name);

    /** Those that are not empty, sorted by name. */
    public final List<SquadState> inUse = new ArrayList<>();

    /** Those with a value that will expire, likewise. */
    private final List<SquadState> timed = new ArrayList<>();

    final Callbacks callbacks;
    private final Interner<SquadState> byName;

    public Squads(KeyTable keys, Callbacks callbacks) {
        this.callbacks = callbacks;
        byName = new Interner<>(name -> new SquadState(this, keys, name));
    }

    public SquadState named(String name) {
        return byName.get(name);
    }

    /** Called when a squad has gained or lost a member or a value. */
    void changed(SquadState squad) {
        setListed(inUse, squad, !squad.isEmpty());
        if (squad.values == 0) {
            squad.nextExpiry = Ticks.NEVER;
            setListed(timed, squad, false);
        }
    }

    private static void setListed(List<SquadState> list, SquadState squad, boolean listed) {
        int at = Collections.binarySearch(list, squad, BY_NAME);
        if (listed && at < 0) {
            list.add(-1 - at, squad);
        } else if (!listed && at >= 0) {
            list.remove(at);
        }
    }

    /** Tells nobody. The agent must be in no squad. */
    public void join(Agent<?> agent, SquadState squad) {
        Board.of(agent).squad = squad;
        squad.members.add(agent);
        changed(squad);
    }

    /** Empties every squad, and tells nobody. */
    public void clear() {
        while (!inUse.isEmpty()) {
            SquadState squad = inUse.remove(inUse.size() - 1);
            squad.members.forEach(member -> Board.of(member).squad = null);
            squad.members.clear();
            squad.board.wipe();
        }
    }

    /** Changes an agent's squad, and tells it of each shared key that now reads differently. */
    public void move(Agent<?> agent, @Nullable SquadState squad) {
        if (squad != null && squad.squads != this) {
            throw new IllegalArgumentException("squad '" + squad + "' is of another world");
        }
        SquadState former = Board.of(agent).squad;
        if (former == squad) {
            return;
        }
        Board.of(agent).leaveSquad();
        if (squad != null) {
            join(agent, squad);
        }
        Board before = former == null ? Board.of(agent) : former.board;
        callbacks.beginCallbacks();
        for (Column column = nextSet(before, agent, null); column != null; column = nextSet(before, agent, column)) {
            if (column.shared
                    && !Objects.equals(
                            before.boxed(column), Board.of(agent).home(column).boxed(column))) {
                Board.of(agent).tellAgent(column, "the agent changed squad");
            }
        }
        callbacks.endCallbacks();
    }

    private static @Nullable Column nextSet(Board before, Agent<?> agent, @Nullable Column after) {
        return Column.first(before.nextSet(after), Board.of(agent).nextSetWithSquad(after));
    }

    void expireAt(SquadState squad, long deadline) {
        squad.nextExpiry = Math.min(squad.nextExpiry, deadline);
        setListed(timed, squad, true);
    }

    public void expire(long now) {
        int next = 0;
        while (next < timed.size()) {
            SquadState squad = timed.get(next++);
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
