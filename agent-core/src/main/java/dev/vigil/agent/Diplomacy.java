package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The attitudes between a world's factions, as a table, since senses ask for every pair that they test. */
final class Diplomacy {
    /** A faction's row of the table. */
    static final class Side {
        final Faction faction;
        final int index;
        private Attitude[] toward = new Attitude[0];

        Side(Faction faction, int index) {
            this.faction = faction;
            this.index = index;
        }

        Attitude toward(Side other) {
            Attitude set = other.index < toward.length ? toward[other.index] : null;
            return set != null ? set : usual(other);
        }

        Attitude usual(Side other) {
            return other == this ? Attitude.FRIENDLY : Attitude.HOSTILE;
        }

        private void set(Side other, Attitude attitude) {
            if (other.index >= toward.length) {
                toward = Arrays.copyOf(toward, other.index + 1);
            }
            toward[other.index] = attitude;
        }
    }

    // Sorted, so that a snapshot does not depend on the order in which factions were first mentioned.
    private final Map<String, Side> sides = new TreeMap<>();

    Side side(Faction faction) {
        Side side = sides.get(Require.notNull("faction", faction).name());
        if (side == null) {
            side = new Side(faction, sides.size());
            sides.put(faction.name(), side);
        }
        return side;
    }

    void set(Faction a, Faction b, Attitude attitude) {
        Side first = side(a);
        Side second = side(b);
        first.set(second, Require.notNull("attitude", attitude));
        second.set(first, attitude);
    }

    void save(SnapshotWriter out) {
        for (Side a : sides.values()) {
            if (a.toward.length == 0) {
                continue;
            }
            for (Side b : sides.values()) {
                if (a.toward(b) != a.usual(b) && a.faction.name().compareTo(b.faction.name()) <= 0) {
                    out.writeBoolean(true);
                    out.writeString(a.faction.name());
                    out.writeString(b.faction.name());
                    out.writeEnum(a.toward(b));
                }
            }
        }
        out.writeBoolean(false);
    }

    Runnable load(SnapshotReader in) {
        List<Runnable> pacts = new ArrayList<>();
        while (in.readBoolean()) {
            Faction a = Faction.of(in.readString());
            Faction b = Faction.of(in.readString());
            Attitude attitude = in.readEnum(Attitude.values());
            pacts.add(() -> set(a, b, attitude));
        }
        return () -> {
            sides.values().forEach(side -> side.toward = new Attitude[0]);
            pacts.forEach(Runnable::run);
        };
    }

    int size() {
        return sides.size();
    }

    /** Forgets the factions that were first mentioned when there were already so many, as by a snapshot that was refused. */
    void truncate(int size) {
        sides.values().removeIf(side -> side.index >= size);
    }
}
