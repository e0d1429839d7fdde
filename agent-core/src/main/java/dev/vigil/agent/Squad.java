package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A group of agents that share the keys declared {@code shared()}. Get one from {@link AiWorld#squad}. */
public final class Squad {
    final Board board;
    final List<Agent<?>> members = new ArrayList<>();
    long nextExpiry = Ticks.NEVER;

    private final String name;
    private final List<Agent<?>> view = Collections.unmodifiableList(members);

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
}
