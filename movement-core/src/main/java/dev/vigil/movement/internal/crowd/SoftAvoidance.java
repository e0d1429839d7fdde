package dev.vigil.movement.internal.crowd;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotList;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.movement.internal.follow.PathFollower;
import dev.vigil.movement.internal.state.PathTable;
import dev.vigil.movement.internal.state.SteeringTable;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.WalkSettings;
import dev.vigil.movement.internal.state.WalkerTable;
import dev.vigil.movement.internal.util.GroundMath;

/**
 * Works out how each body gives way to its neighbours, from where all stood when the phase began. A walking body swerves and
 * slows, but by less than its own speed, so no crowd can stop it: where there is no room, it passes through. Bodies that stand
 * ease apart. It reads the tables and writes the {@link SteeringTable}, and moves nobody.
 *
 * <p>A body looks for neighbours only every few updates, in turns that its id sets, and more often while it gives way.
 */
public final class SoftAvoidance {
    /** The most of its speed that a walking body gives up to the crowd. */
    private static final double MAX_PUSH = 0.75;

    // These four are multiples of the distance at which two bodies touch.
    private static final double LOOK_AHEAD = 2.5;
    private static final double BERTH = 1.1;
    private static final double HEAP = 1.25;
    private static final double OTHER_FLOOR = 2;

    /** The share of that distance by which standing bodies may overlap, so that they come to rest. */
    private static final double SLOP = 0.01;

    /** Overlaps undone a second. */
    private static final double EASING = 30;

    /** Pushes are summed as whole numbers, so that the order in which neighbours are found cannot show. */
    private static final double FIXED_ONE = 0x1p40;

    // The limits on the gap between two looks: in updates, which is a power of two; in seconds; and in radii walked.
    private static final int MOST_UPDATES = 8;
    private static final double MOST_SECONDS = 0.075;
    private static final double MOST_RADII = 0.75;

    /** A body that swerves looks so many times as often. */
    private static final double SWERVING_RATE = 2;

    private final PoseTable poses;
    private final WalkerTable walkers;
    private final PathTable paths;
    private final PathFollower follower;
    private final SteeringTable steering;
    private final double floorSpacing;
    private final SlotList neighbours = new SlotList();

    /** Counts updates, up to {@link #MOST_UPDATES}. */
    private int beat;

    // Of the body whose offset is being worked out.
    private double u;
    private double v;
    private double speed;
    private double headingU;
    private double headingV;
    private long sumU;
    private long sumV;
    private int touching;
    private boolean inHeap;

    public SoftAvoidance(PoseTable poses, WalkerTable walkers, PathFollower follower, double floorSpacing) {
        this.poses = poses;
        this.walkers = walkers;
        this.follower = follower;
        steering = walkers.steering;
        this.floorSpacing = floorSpacing;
        paths = walkers.trips.paths;
    }

    public void run(double dt) {
        beat = (beat + 1) % MOST_UPDATES;
        for (int walker = 0; walker < walkers.limit(); walker++) {
            if (!walkers.isEmpty(walker) && isDue(walker, dt)) {
                steering.clear(walker);
                if (walkers.settings(walker).radius() > 0 && walkers.isAwake(walker)) {
                    giveWay(walker, dt);
                }
            }
        }
    }

    private boolean isDue(int walker, double dt) {
        SteeringTable.Kind kind = steering.kind(walker);
        if (kind == SteeringTable.Kind.STEP || kind == SteeringTable.Kind.OUT_OF_DATE) {
            return true;
        }
        // A body whose gap is 4 looks on the beats that 4 divides. So passing over this beat takes a gap of at least:
        int gap = 2 * Integer.lowestOneBit((beat + walkers.phase(walker)) | MOST_UPDATES);
        double seconds = gap * dt * (kind == SteeringTable.Kind.SWERVE ? SWERVING_RATE : 1);
        if (gap > MOST_UPDATES || seconds > MOST_SECONDS) {
            return true;
        }
        int trip = walkers.goingTrip(walker);
        WalkSettings walk = walkers.settings(walker);
        return trip != TripTable.NONE && seconds * walkers.trips.goals.speed(trip, walk) > MOST_RADII * walk.radius();
    }

    private void giveWay(int walker, double dt) {
        int slot = walkers.slot(walker);
        u = poses.u(slot);
        v = poses.v(slot);
        speed = speedOf(walker);
        boolean walks = speed > 0;
        if (!walks && walkers.drive(walker) != WalkerTable.Drive.STOCK_MOVER) {
            return;
        }
        WalkSettings walk = walkers.settings(walker);
        double scale = walks ? LOOK_AHEAD : HEAP;
        poses.index().findBodies(u, v, scale * walk.radius(), scale, neighbours);
        if (neighbours.size() < 2) {
            return;
        }
        if (walks) {
            int trip = walkers.goingTrip(walker);
            double distance = Math.max(Double.MIN_NORMAL, paths.distanceToWaypoint(trip, u, v));
            headingU = (paths.waypointU(trip) - u) / distance;
            headingV = (paths.waypointV(trip) - v) / distance;
        }
        sumU = 0;
        sumV = 0;
        touching = 0;
        inHeap = false;
        for (int i = 0; i < neighbours.size(); i++) {
            int other = walkers.rowOfSlot(neighbours.get(i));
            if (other != walker
                    && other != WalkerTable.NONE
                    && walkers.settings(other).radius() > 0) {
                meet(walker, other);
            }
        }
        if (sumU == 0 && sumV == 0) {
            // Those in a heap look together, or each would be pushed back before its neighbour had taken its half of
            // the step.
            if (inHeap) {
                steering.invalidate(walker);
            }
            return;
        }
        // A body that is hemmed in takes the mean of its pushes, or a heap would never stop shaking.
        double weight = walks ? 1 : walk.radius() * Math.min(1, EASING * dt) / Math.max(1, touching / 2.0);
        double pushU = (double) sumU / FIXED_ONE * weight;
        double pushV = (double) sumV / FIXED_ONE * weight;
        double shrink = Math.min(1, (walks ? MAX_PUSH : walk.speed() * dt) / GroundMath.length(pushU, pushV));
        steering.set(
                walker, walks ? SteeringTable.Kind.SWERVE : SteeringTable.Kind.STEP, pushU * shrink, pushV * shrink);
    }

    /** 0 if it stands. */
    private double speedOf(int walker) {
        int trip = walkers.walkingTrip(walker);
        int slot = walkers.slot(walker);
        boolean walks = trip != TripTable.NONE
                && !walkers.isHeld(walker)
                && follower.toGo(trip, poses.u(slot), poses.v(slot)) > 0;
        return walks ? walkers.trips.goals.speed(trip, walkers.settings(walker)) : 0;
    }

    private void meet(int walker, int other) {
        int slot = walkers.slot(other);
        double radius = walkers.settings(walker).radius();
        double contact = radius + walkers.settings(other).radius();
        double du = poses.u(slot) - u;
        double dv = poses.v(slot) - v;
        double range = contact * (speed > 0 ? LOOK_AHEAD : HEAP);
        double rise = Math.abs(poses.height(slot) - poses.height(walkers.slot(walker)));
        if (du * du + dv * dv >= range * range || rise > OTHER_FLOOR * contact || rise >= floorSpacing) {
            return;
        }
        double distance = GroundMath.length(du, dv);
        double overlap = contact - distance;
        double repulsion = 0;
        if (speed > 0) {
            swerve(walker, other, du, dv, BERTH * contact);
            repulsion = Math.min(1, 4 * overlap / contact);
        } else if (speedOf(other) == 0) {
            inHeap = true;
            if (overlap > SLOP * contact) {
                touching++;
                boolean yields = walkers.drive(other) == WalkerTable.Drive.STOCK_MOVER && !walkers.isHeld(other);
                repulsion = Math.min(1000, overlap / radius) * (yields ? 0.5 : 1);
            }
        }
        if (repulsion > 0 && distance > 0) {
            accumulate(-du / distance * repulsion, -dv / distance * repulsion);
        } else if (repulsion > 0) {
            part(walkers.agent(walker).id(), walkers.agent(other).id(), repulsion);
        }
    }

    /** Two on one spot part along a line that their ids choose. */
    private void part(long id, long otherId, double strength) {
        long pair = Hashing.fold(Hashing.mix(Math.min(id, otherId)), Math.max(id, otherId));
        double lineU = Hashing.unit(pair) - 0.5;
        double lineV = Hashing.unit(Hashing.mix(pair)) - 0.5;
        double scale = (id < otherId ? strength : -strength) / Math.max(1e-9, GroundMath.length(lineU, lineV));
        accumulate(lineU * scale, lineV * scale);
    }

    /** Steps aside for a body that it is about to run into, unless that one stands where it is going. */
    private void swerve(int walker, int other, double du, double dv, double berth) {
        double ahead = du * headingU + dv * headingV;
        double aside = dv * headingU - du * headingV;
        if (ahead <= 0 || Math.abs(aside) >= berth || speed - speedAlongHeading(other) < 0.1 * speed) {
            return;
        }
        int trip = walkers.goingTrip(walker);
        int slot = walkers.slot(other);
        boolean onWaypoint = paths.distanceToWaypoint(trip, poses.u(slot), poses.v(slot)) < berth;
        if (ahead < paths.distanceToWaypoint(trip, u, v) && !onWaypoint) {
            double strength = 3 * (1 - Math.abs(aside) / berth) * (aside >= 0 ? 1 : -1);
            accumulate(headingV * strength, -headingU * strength);
        }
    }

    private double speedAlongHeading(int other) {
        double otherSpeed = speedOf(other);
        if (otherSpeed == 0) {
            return 0;
        }
        int trip = walkers.goingTrip(other);
        double legU = paths.waypointU(trip) - poses.u(walkers.slot(other));
        double legV = paths.waypointV(trip) - poses.v(walkers.slot(other));
        double distance = Math.max(Double.MIN_NORMAL, GroundMath.length(legU, legV));
        return otherSpeed * (legU / distance * headingU + legV / distance * headingV);
    }

    private void accumulate(double pushU, double pushV) {
        sumU += (long) (pushU * FIXED_ONE);
        sumV += (long) (pushV * FIXED_ONE);
    }

    public void save(SnapshotWriter out) {
        out.writeInt(beat);
    }

    public Runnable load(SnapshotReader in) {
        int saved = in.version() < 2 ? 0 : in.readInt();
        in.require(saved >= 0 && saved < MOST_UPDATES, "beat of the crowd");
        return () -> beat = saved;
    }
}
