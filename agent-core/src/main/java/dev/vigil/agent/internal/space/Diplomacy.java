package dev.vigil.agent.internal.space;

import dev.vigil.agent.Attitude;
import dev.vigil.agent.Faction;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.util.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The attitudes between a world's factions, as a table, since senses ask for every pair that they test. A <em>side</em> is
 * a faction's row. It depends on the order in which factions were first mentioned, so it must not show in any result.
 */
public final class Diplomacy {
    private static final Attitude[] NONE_SET = {};

    /** By name, for snapshots. */
    private final Map<String, Integer> sides = new TreeMap<>();

    private final List<Faction> factions = new ArrayList<>();

    /** A row reaches only as far as the last attitude that was set in it. */
    private Attitude[][] rows = {};

    public Diplomacy() {}

    public int side(Faction faction) {
        Integer known = sides.get(Require.notNull("faction", faction).name());
        if (known != null) {
            return known;
        }
        int side = factions.size();
        sides.put(faction.name(), side);
        factions.add(faction);
        rows = side < rows.length ? rows : Arrays.copyOf(rows, 2 * side + 1);
        rows[side] = NONE_SET;
        return side;
    }

    public Faction faction(int side) {
        return factions.get(side);
    }

    public Attitude attitude(int side, int other) {
        Attitude[] row = rows[side];
        Attitude set = other < row.length ? row[other] : null;
        return set != null ? set : usual(side, other);
    }

    private static Attitude usual(int side, int other) {
        return side == other ? Attitude.FRIENDLY : Attitude.HOSTILE;
    }

    public void set(Faction a, Faction b, Attitude attitude) {
        int first = side(a);
        int second = side(b);
        setOneWay(first, second, Require.notNull("attitude", attitude));
        setOneWay(second, first, attitude);
    }

    private void setOneWay(int side, int other, Attitude attitude) {
        if (other >= rows[side].length) {
            rows[side] = Arrays.copyOf(rows[side], other + 1);
        }
        rows[side][other] = attitude;
    }

    public void save(SnapshotWriter out) {
        for (int a : sides.values()) {
            if (rows[a].length == 0) {
                continue;
            }
            for (int b : sides.values()) {
                if (attitude(a, b) != usual(a, b)
                        && faction(a).name().compareTo(faction(b).name()) <= 0) {
                    out.writeBoolean(true);
                    out.writeString(faction(a).name());
                    out.writeString(faction(b).name());
                    out.writeEnum(attitude(a, b));
                }
            }
        }
        out.writeBoolean(false);
    }

    public Runnable load(SnapshotReader in) {
        List<Runnable> pacts = new ArrayList<>();
        while (in.readBoolean()) {
            Faction a = Faction.of(in.readString());
            Faction b = Faction.of(in.readString());
            Attitude attitude = in.readEnum(Attitude.values());
            pacts.add(() -> set(a, b, attitude));
        }
        return () -> {
            Arrays.fill(rows, NONE_SET);
            pacts.forEach(Runnable::run);
        };
    }

    /** The number of sides. */
    public int size() {
        return factions.size();
    }

    /** Forgets the factions that were first mentioned when there were already so many, as by a snapshot that was refused. */
    public void truncate(int size) {
        sides.values().removeIf(side -> side >= size);
        factions.subList(size, factions.size()).clear();
    }
}
