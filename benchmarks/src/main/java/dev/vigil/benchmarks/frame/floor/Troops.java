package dev.vigil.benchmarks.frame.floor;

import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.examples.crowd.Trooper;
import java.util.List;

/** What every system reads: the clock, the sides, and the poses, which belong to the game's pawns. */
final class Troops {
    static final int HZ = 60;
    static final int NOBODY = -1;
    static final double RADIUS = 0.3;

    final int count;
    final Trooper[] pawns;
    final double[] x;
    final double[] y;
    final double[] facingX;
    final double[] facingY;
    final byte[] side;
    final boolean[] fallen;
    int now;

    Troops(List<Trooper> troopers) {
        count = troopers.size();
        pawns = troopers.toArray(new Trooper[0]);
        x = new double[count];
        y = new double[count];
        facingX = new double[count];
        facingY = new double[count];
        side = new byte[count];
        fallen = new boolean[count];
        List<Faction> sides =
                troopers.stream().map(pawn -> pawn.side).distinct().toList();
        for (int i = 0; i < count; i++) {
            side[i] = (byte) sides.indexOf(pawns[i].side);
        }
    }

    static int updates(double seconds) {
        return (int) Math.round(seconds * HZ);
    }

    static double length(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }

    double distance(int i, double toX, double toY) {
        return length(toX - x[i], toY - y[i]);
    }

    /** The game may have moved any pawn since the last update. */
    void readPoses() {
        for (int i = 0; i < count; i++) {
            Pose pose = pawns[i].pose;
            x[i] = pose.position.x;
            y[i] = pose.position.y;
            facingX[i] = pose.facing.x;
            facingY[i] = pose.facing.y;
        }
    }

    void writePose(int i) {
        Pose pose = pawns[i].pose;
        pose.position.x = x[i];
        pose.position.y = y[i];
        pose.facing.x = facingX[i];
        pose.facing.y = facingY[i];
    }
}
