package dev.vigil.agent.internal.board;

import dev.vigil.agent.Agent;
import dev.vigil.agent.internal.stream.RestoreNotes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Puts saved values on boards, under keys that may have changed since. What cannot be kept is noted. Nobody is told of the
 * writes.
 */
public final class KeyMigration {
    private record Value(Board board, Column column, Object value, long deadline) {}

    private final KeyTable keys;
    private final RestoreNotes report;
    /** Values that have to move between agents and squads, once every agent is in its squad. */
    private final List<Value> nowShared = new ArrayList<>();

    private final List<Value> nowOwn = new ArrayList<>();
    /** What agents had of their own under a key that was shared. In a squad, they did not read it. */
    private final List<Value> hidden = new ArrayList<>();

    public KeyMigration(KeyTable keys, RestoreNotes report) {
        this.keys = keys;
        this.report = report;
    }

    void put(Board board, BoardSnapshot.Entry entry) {
        Column column = keys.find(entry.name());
        KeySpec key = column == null ? null : column.spec;
        if (column == null || key == null) {
            // It waits as it was saved, until the world meets a key of its name.
            column = keys.open(entry.name(), entry.kind());
            column.shared = entry.shared();
            board.put(column, entry.value(), entry.deadline());
            return;
        }
        Object value = KeyConversion.convert(entry.value(), entry.kind(), key);
        if (value == null) {
            note(
                    board,
                    column,
                    "is now of type " + key.describeType() + ", so its value " + Board.textOf(entry.value())
                            + " was dropped");
        } else if (board.agent == null && !key.shared()) {
            nowOwn.add(new Value(board, column, value, entry.deadline()));
        } else if (board.agent != null && key.shared() != entry.shared()) {
            (key.shared() ? nowShared : hidden).add(new Value(board, column, value, entry.deadline()));
        } else {
            board.put(column, value, entry.deadline());
        }
    }

    public void finish() {
        for (Value own : hidden) {
            if (own.board.squad == null) {
                put(own.board, own);
            } else {
                note(
                        own.board,
                        own.column,
                        "is no longer shared, so the value that it had outside its squad was dropped");
            }
        }
        nowOwn.forEach(this::giveToMembers);
        nowShared.forEach(this::giveToSquad);
    }

    private void giveToMembers(Value shared) {
        List<Agent<?>> members = Objects.requireNonNull(shared.board.squad).members();
        members.forEach(member -> put(Board.of(member), shared));
        if (members.isEmpty()) {
            note(shared.board, shared.column, "is no longer shared, and there is no member to take its value");
        }
    }

    /** The first member that has a value gives it to the squad. */
    private void giveToSquad(Value own) {
        Board home = own.board.home(own.column);
        if (!home.has(own.column)) {
            put(home, own);
        } else if (!own.value.equals(home.boxed(own.column)) || own.deadline != home.deadline(own.column)) {
            put(own.board, own);
            note(own.board, own.column, "is now shared, so it reads its squad's value in place of its own");
        }
    }

    private static void put(Board board, Value value) {
        board.put(value.column, value.value, value.deadline);
    }

    private void note(Board board, Column column, String what) {
        report.note(board.owner(), "key '" + column.name + "' " + what);
    }
}
