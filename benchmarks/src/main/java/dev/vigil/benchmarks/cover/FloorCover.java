package dev.vigil.benchmarks.cover;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.PathRequest;

/** The same question as one hand-written loop, which asks the same grid about ground, rays and paths. */
final class FloorCover implements CoverFinder {
    private static final int POINTS = Battlefield.POINTS_A_SIDE * Battlefield.POINTS_A_SIDE;

    private final GridNavigator level;
    private final PathRequest request = new PathRequest();
    private final Vec point = new Vec();
    private final Vec ground = new Vec();
    private final double[] xs = new double[POINTS];
    private final double[] ys = new double[POINTS];
    private final double[] toThreat = new double[POINTS];
    private final double[] toSoldier = new double[POINTS];

    FloorCover(Battlefield field) {
        level = new GridNavigator(field.map, Space.XY);
    }

    @Override
    public double find(Vec soldier, Vec threat, Vec out) {
        int count = 0;
        for (int row = 0; row < Battlefield.POINTS_A_SIDE; row++) {
            for (int column = 0; column < Battlefield.POINTS_A_SIDE; column++) {
                point.set(soldier.x + column - Battlefield.HALF_SIZE, soldier.y + row - Battlefield.HALF_SIZE);
                if (!level.nearestWalkable(point, 0, ground) || point.distanceTo(ground) > Battlefield.REACH) {
                    continue;
                }
                double distance = ground.distanceTo(threat);
                if (distance >= Battlefield.SAFE_DISTANCE
                        && !level.hasLineOfSight(threat, ground)
                        && level.isReachable(request.between(soldier, ground))) {
                    xs[count] = ground.x;
                    ys[count] = ground.y;
                    toThreat[count] = distance;
                    toSoldier[count++] = ground.distanceTo(soldier);
                }
            }
        }
        return best(count, out);
    }

    private double best(int count, Vec out) {
        double threatLow = Double.MAX_VALUE;
        double threatHigh = 0;
        double soldierLow = Double.MAX_VALUE;
        double soldierHigh = 0;
        for (int i = 0; i < count; i++) {
            threatLow = Math.min(threatLow, toThreat[i]);
            threatHigh = Math.max(threatHigh, toThreat[i]);
            soldierLow = Math.min(soldierLow, toSoldier[i]);
            soldierHigh = Math.max(soldierHigh, toSoldier[i]);
        }
        double best = -1;
        for (int i = 0; i < count; i++) {
            double safety = threatHigh == threatLow ? 1 : (toThreat[i] - threatLow) / (threatHigh - threatLow);
            double effort = soldierHigh == soldierLow ? 0 : (toSoldier[i] - soldierLow) / (soldierHigh - soldierLow);
            double score = Battlefield.THREAT_WEIGHT * safety + (1 - effort);
            if (score > best) {
                best = score;
                out.set(xs[i], ys[i]);
            }
        }
        return best;
    }
}
