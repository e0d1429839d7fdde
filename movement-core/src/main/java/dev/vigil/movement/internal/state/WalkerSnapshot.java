package dev.vigil.movement.internal.state;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import dev.vigil.movement.internal.util.SnapshotValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** The walkers as a snapshot holds them: read and checked, but not yet in the tables. */
public final class WalkerSnapshot {
    private static final SearchTurn[] TURNS = SearchTurn.values();
    private static final MoveFailure[] FAILURES = MoveFailure.values();

    private record SharedWalk(Walk handle, WalkSettings settings) {}

    /** @param trips the oldest first */
    private record SavedWalker(Walker walker, WalkSettings settings, IntConsumer steering, List<TripSnapshot> trips) {}

    private final WalkerTable table;
    private final Navigator navigator;
    private final HandleFactory handles;
    private final List<SharedWalk> walks = new ArrayList<>();
    private final List<SavedWalker> saved = new ArrayList<>();
    private final Map<Agent<?>, Walker> byAgent = new LinkedHashMap<>();

    public static void save(WalkerTable table, SnapshotWriter out) {
        List<Walker> walkers = table.active();
        out.writeInt(walkers.size());
        // A walk is written where it first occurs, and is known by its number from then on.
        Map<WalkSettings, Integer> numbers = new HashMap<>();
        WalkSettings last = null;
        int number = 0;
        NavPath path = new NavPath();
        Vec point = new Vec();
        for (Walker walker : walkers) {
            out.writeAgent(walker.agent);
            WalkSettings walk = walker.settings();
            int known = numbers.size();
            if (!walk.equals(last)) {
                last = walk;
                number = numbers.computeIfAbsent(walk, unused -> known);
            }
            out.writeInt(number);
            if (number == known) {
                walk.save(out);
            }
            saveFields(walker, out);
            table.steering.save(walker.row, out);
            for (TripState trip = walker.newest; trip != null; trip = trip.older) {
                out.writeBoolean(true);
                TripSnapshot.save(trip, table.trips, path, point, out);
            }
            out.writeBoolean(false);
        }
    }

    private static void saveFields(Walker walker, SnapshotWriter out) {
        out.writeBoolean(walker.driven);
        SnapshotValues.writeConstant(out, walker.turn);
        out.writeBoolean(walker.hasHome);
        if (walker.hasHome) {
            out.writeDouble(walker.homeU);
            out.writeDouble(walker.homeV);
            out.writeDouble(walker.homeHeight);
            out.writeDouble(walker.homeFacingU);
            out.writeDouble(walker.homeFacingV);
        }
        out.writeBoolean(walker.lastFailure != null);
        if (walker.lastFailure != null) {
            SnapshotValues.writeConstant(out, walker.lastFailure);
            out.writeLong(walker.failedAt);
        }
    }

    public WalkerSnapshot(WalkerTable table, Navigator navigator, HandleFactory handles, SnapshotReader in) {
        this.table = table;
        this.navigator = navigator;
        this.handles = handles;
        for (int count = in.readCount(); count > 0; count--) {
            Agent<?> agent = in.readAgent();
            SharedWalk walk = readWalk(in);
            Walker walker = new Walker(table, agent, walk.handle);
            readFields(walker, in);
            IntConsumer steering = table.steering.load(in);
            saved.add(new SavedWalker(walker, walk.settings, steering, readTrips(in)));
            in.require(byAgent.put(agent, walker) == null, "walker");
        }
    }

    private SharedWalk readWalk(SnapshotReader in) {
        int number = in.version() < 2 ? walks.size() : in.readInt();
        in.require(number >= 0 && number <= walks.size(), "walk");
        if (number == walks.size()) {
            WalkSettings settings = WalkSettings.load(in);
            // The navigator throws on a body that it cannot serve.
            navigator.moveAlong(new Vec(), new Vec(), settings.radius(), new Vec());
            walks.add(new SharedWalk(handles.walk(settings), settings));
        }
        return walks.get(number);
    }

    private void readFields(Walker walker, SnapshotReader in) {
        walker.driven = in.readBoolean();
        walker.turn = SnapshotValues.constant(in, TURNS);
        if (in.readBoolean()) {
            Pose home = new Pose();
            if (in.version() < 2) {
                in.readVec(home.position);
                in.readVec(home.facing);
            } else {
                navigator.space().point(in.readDouble(), in.readDouble(), in.readDouble(), home.position);
                navigator.space().point(in.readDouble(), in.readDouble(), 0, home.facing);
            }
            in.require(home.position.isFinite() && Double.isFinite(home.facing.length()), "home");
            walker.setHome(home);
        }
        if (in.readBoolean()) {
            walker.lastFailure = SnapshotValues.constant(in, FAILURES);
            walker.failedAt = in.readLong();
            in.require(walker.failedAt >= 0 && walker.failedAt <= in.exactTime(), "time of a failure");
        }
    }

    private List<TripSnapshot> readTrips(SnapshotReader in) {
        List<TripSnapshot> trips = new ArrayList<>(1);
        while (in.readBoolean()) {
            TripSnapshot trip = new TripSnapshot(table.trips, in);
            in.require(trip.ticket > 0 && (trips.isEmpty() || trip.ticket < trips.get(0).ticket), "trip");
            trips.add(0, trip);
        }
        return trips;
    }

    /** In their saved order. */
    public Map<Agent<?>, Walker> byAgent() {
        return byAgent;
    }

    /** Fills the table, which must be clear, once the actors are restored. */
    public void apply() {
        for (SavedWalker each : saved) {
            table.add(each.walker, each.settings);
            each.steering.accept(each.walker.row);
            each.trips.forEach(trip -> trip.addTo(each.walker, table.trips));
        }
    }
}
