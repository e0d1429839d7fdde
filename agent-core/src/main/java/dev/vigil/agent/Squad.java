package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A group of agents that share the keys declared {@code shared()}. Get one from {@link AiWorld#squad}. */
public final class Squad {
    final Board board;
    final List<Agent<?>> members = new ArrayList<>();
    long nextExpiry = Ticks.NEVER;
    /** The number of keys that are set on its board. */
    int values;

    private final String name;
    private final List<Agent<?>> view = new Members();

    Squad(AiWorld world, String name) {
        this.name = Require.name("a squad's name", name);
        this.board = new Board(world, null);
        board.squad = this;
    }

    public String name() {
        return name;
    }

    /** The shared keys. A change wakes the observers of every member. */
    public Blackboard board() {
        return board;
    }

    /** A live view, in the order of joining. */
    public List<Agent<?>> members() {
        return view;
    }

    /**
     * Takes every member out and unsets every key, after which the squad costs nothing and is in no snapshot. The handle stays
     * good, and agents can join it again. Safe from any callback.
     */
    public void disband() {
        AiWorld world = board.world;
        world.lifecycle.beginCallbacks();
        try {
            for (Agent<?> member : new ArrayList<>(members)) {
                // An observer of an earlier member may have moved this one.
                if (member.board.squad == this) {
                    world.squads.move(member, null);
                }
            }
            for (Column column = board.nextSet(null); column != null; column = board.nextSet(column)) {
                board.unset(column, "its squad was disbanded");
            }
        } finally {
            world.lifecycle.endCallbacks();
        }
    }

    boolean isEmpty() {
        return members.isEmpty() && values == 0;
    }

    void tellMembers(Column column, @Nullable String cause) {
        Lifecycle lifecycle = board.world.lifecycle;
        lifecycle.beginCallbacks();
        for (int i = 0; i < members.size(); i++) {
            Agent<?> member = members.get(i);
            member.keyChanged(column, cause);
            // An observer may have made this member leave.
            if (i >= members.size() || members.get(i) != member) {
                i--;
            }
        }
        lifecycle.endCallbacks();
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
