package dev.vigil.agent.internal.board;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.Squad;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A squad's members and shared values. */
public final class SquadState extends Squad {
    final Squads squads;
    public final Board board;

    public final List<Agent<?>> members = new ArrayList<>();

    long nextExpiry = Ticks.NEVER;

    /** The number of keys that are set on its board. */
    int values;

    private final String name;

    private final List<Agent<?>> view = new Members();

    SquadState(Squads squads, KeyTable keys, String name) {
        this.squads = squads;
        this.name = Require.name("a squad's name", name);
        this.board = new Board(keys, null);
        board.squad = this;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Blackboard board() {
        return board;
    }

    @Override
    public List<Agent<?>> members() {
        return view;
    }

    @Override
    public void disband() {

        squads.callbacks.beginCallbacks();
        try {
            for (Agent<?> member : new ArrayList<>(members)) {
                // An observer of an earlier member may have moved this one.
                if (Board.of(member).squad == this) {
                    squads.move(member, null);
                }
            }
            for (Column column = board.nextSet(null); column != null; column = board.nextSet(column)) {
                board.unset(column, "its squad was disbanded");
            }
        } finally {
            squads.callbacks.endCallbacks();
        }
    }

    boolean isEmpty() {
        return members.isEmpty() && values == 0;
    }

    void tellMembers(Column column, @Nullable String cause) {

        squads.callbacks.beginCallbacks();
        for (int i = 0; i < members.size(); i++) {
            Agent<?> member = members.get(i);
            Board.of(member).tellAgent(column, cause);
            // An observer may have made this member leave.
            if (i >= members.size() || members.get(i) != member) {
                i--;
            }
        }
        squads.callbacks.endCallbacks();
    }

    @Override
    public String toString() {
        return name;
    }

    /** An inner class, so that a game which holds only the view still holds the squad. */
    private final class Members extends AbstractList<Agent<?>> {
        @Override
        public Agent<?> get(int index) {
            return members.get(index);
        }

        @Override
        public int size() {
            return members.size();
        }

        @Override
        public Iterator<Agent<?>> iterator() {
            return Collections.unmodifiableList(members).iterator();
        }
    }
}
