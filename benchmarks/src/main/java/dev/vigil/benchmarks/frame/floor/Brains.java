package dev.vigil.benchmarks.frame.floor;

import static dev.vigil.benchmarks.frame.floor.Troops.NOBODY;
import static dev.vigil.benchmarks.frame.floor.Troops.updates;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Route;
import java.util.Arrays;

/** The trooper's state tree and its fight, as one flat state machine. */
final class Brains {
    private static final byte PATROL = 0;
    private static final byte PAUSE = 1;
    private static final byte INVESTIGATE = 2;
    private static final byte LOOK_AROUND = 3;
    // From here on it has a target.
    private static final byte CHASE = 4;
    private static final byte CIRCLE = 5;
    private static final byte APPROACH = 6;
    private static final byte FLEE = 7;
    // From here on it only waits.
    private static final byte ATTACK = 8;
    private static final byte REEL = 9;
    private static final byte FALLEN = 10;

    private static final double WALK = 2;
    private static final double RUN = 3;
    private static final double SAFE_DISTANCE = 8;
    private static final int LOOK_AROUND_UPDATES = updates(1.5);

    private final byte[] state;
    private final int[] until;
    private final int[] target;
    private final byte[] stop;
    /** The stop that it heads for, the place that it flees to, or the way that it faced before looking around. */
    private final float[] aimX;

    private final float[] aimY;

    private final Troops troops;
    private final Senses senses;
    private final Paths paths;
    private final Locomotion locomotion;
    private final AttackTokens tokens;
    private final Rings rings;
    private final Melee melee;
    private final AiRandom random;
    private final Vec point = new Vec();

    Brains(Troops troops, Senses senses, Paths paths, Locomotion locomotion, Rings rings, Melee melee, long seed) {
        this.troops = troops;
        this.senses = senses;
        this.paths = paths;
        this.locomotion = locomotion;
        this.rings = rings;
        this.melee = melee;
        tokens = new AttackTokens(troops, senses);
        random = new AiRandom(seed);
        state = new byte[troops.count];
        until = new int[troops.count];
        target = new int[troops.count];
        stop = new byte[troops.count];
        aimX = new float[troops.count];
        aimY = new float[troops.count];
        Arrays.fill(target, NOBODY);
        for (int i = 0; i < troops.count; i++) {
            startPatrol(i);
        }
    }

    void interrupt(int i) {
        enter(i, troops.fallen[i] ? FALLEN : REEL);
        if (troops.fallen[i]) {
            until[i] = troops.now + updates(random.between(8, 12));
            target[i] = NOBODY;
        }
    }

    void think(int i) {
        if (state[i] == FALLEN) {
            if (troops.now >= until[i]) {
                respawn(i);
            }
            return;
        }
        boolean heard = senses.heardNoise[i];
        senses.heardNoise[i] = false;
        int before = target[i];
        int memory = track(i);
        if (state[i] >= ATTACK && troops.now < melee.busyUntil[i]) {
            return;
        }
        if (memory == Senses.UNKNOWN) {
            keepWatch(i, heard);
            return;
        }
        if (state[i] < CHASE || state[i] >= ATTACK || target[i] != before) {
            enter(i, CHASE);
        }
        fight(i, senses.knownX[memory], senses.knownY[memory], senses.isInSight(memory));
    }

    /** Keeps its target or takes the nearest, and returns its memory of it. */
    private int track(int i) {
        int memory = target[i] == NOBODY ? Senses.UNKNOWN : senses.recall(i, target[i]);
        if (memory != Senses.UNKNOWN && senses.isOfTarget(memory)) {
            return memory;
        }
        target[i] = senses.nearestTarget(i);
        return target[i] == NOBODY ? Senses.UNKNOWN : senses.recall(i, target[i]);
    }

    private void keepWatch(int i, boolean heard) {
        if (state[i] == CHASE || (heard && state[i] <= PAUSE)) {
            enter(i, INVESTIGATE);
        } else if (state[i] > CHASE || ((state[i] == PAUSE || state[i] == LOOK_AROUND) && troops.now >= until[i])) {
            startPatrol(i);
        }
        if (state[i] == PATROL && paths.goTo(i, aimX[i], aimY[i], 0, WALK)) {
            enter(i, PAUSE);
            until[i] = troops.now + updates(2);
            stop[i] = (byte) ((stop[i] + 1) % troops.pawns[i].route().size());
        } else if (state[i] == INVESTIGATE && paths.goTo(i, senses.clueX[i], senses.clueY[i], 2, WALK)) {
            enter(i, LOOK_AROUND);
            until[i] = troops.now + LOOK_AROUND_UPDATES;
            aim(i, troops.facingX[i], troops.facingY[i]);
        }
        if (state[i] == LOOK_AROUND) {
            // The tangent of 60 degrees, to one side and then to the other.
            double aside = until[i] - troops.now > LOOK_AROUND_UPDATES / 2 ? 1.73 : -1.73;
            locomotion.face(i, troops.x[i] + aimX[i] - aside * aimY[i], troops.y[i] + aimY[i] + aside * aimX[i]);
        }
    }

    private void fight(int i, float x, float y, boolean inSight) {
        if (state[i] == CHASE) {
            senses.clueX[i] = x;
            senses.clueY[i] = y;
            if (!paths.goTo(i, x, y, inSight ? 4 : 0, RUN)) {
                return;
            }
            enter(i, CIRCLE);
            tokens.startWaiting(i);
        }
        if (melee.isBadlyHurt(i)) {
            flee(i, x, y);
            return;
        }
        if (state[i] == CIRCLE && tokens.tryTake(i, target[i])) {
            rings.leave(i);
            paths.stop(i);
            melee.chooseAbility(i, random);
            state[i] = APPROACH;
        }
        if (state[i] == CIRCLE) {
            locomotion.face(i, x, y);
            rings.circle(i, target[i], x, y, WALK);
        } else if (tokens.isReserved(i)) {
            approach(i, x, y, inSight);
        } else {
            enter(i, CHASE);
        }
    }

    private void approach(int i, double x, double y, boolean inSight) {
        double distance = troops.distance(i, x, y);
        double range = melee.range(i);
        if (distance <= 2 * range) {
            locomotion.face(i, x, y);
        } else {
            locomotion.faceForward(i);
        }
        if (!inSight || distance > range) {
            if (paths.goTo(i, x, y, inSight ? 0.8 * range : 0, WALK)) {
                enter(i, CHASE);
            }
            return;
        }
        paths.stop(i);
        if ((x - troops.x[i]) * troops.facingX[i] + (y - troops.y[i]) * troops.facingY[i] >= 0.95 * distance) {
            tokens.commit(i);
            melee.windUp(i);
            state[i] = ATTACK;
        }
    }

    private void flee(int i, double x, double y) {
        double distance = troops.distance(i, x, y);
        if (distance >= SAFE_DISTANCE) {
            enter(i, CHASE);
        } else if (state[i] != FLEE || paths.goTo(i, aimX[i], aimY[i], 0, WALK)) {
            enter(i, FLEE);
            double scale = (SAFE_DISTANCE + 1) / Math.max(1e-3, distance);
            aim(i, x + (troops.x[i] - x) * scale, y + (troops.y[i] - y) * scale);
            paths.goTo(i, aimX[i], aimY[i], 0, WALK);
        }
    }

    private void respawn(int i) {
        // Its camp is the last stop of its route.
        Route route = troops.pawns[i].route();
        route.point(route.size() - 1, point);
        troops.x[i] = point.x;
        troops.y[i] = point.y;
        troops.writePose(i);
        melee.revive(i);
        senses.forgetAll(i);
        startPatrol(i);
    }

    private void startPatrol(int i) {
        enter(i, PATROL);
        troops.pawns[i].route().point(stop[i], point);
        aim(i, point.x, point.y);
    }

    private void aim(int i, double x, double y) {
        aimX[i] = (float) x;
        aimY[i] = (float) y;
    }

    /** Gives up whatever the last state held. */
    private void enter(int i, byte next) {
        paths.stop(i);
        locomotion.faceForward(i);
        tokens.release(i);
        rings.leave(i);
        state[i] = next;
    }
}
