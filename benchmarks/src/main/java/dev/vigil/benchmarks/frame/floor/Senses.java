package dev.vigil.benchmarks.frame.floor;

import static dev.vigil.benchmarks.frame.floor.Troops.NOBODY;
import static dev.vigil.benchmarks.frame.floor.Troops.updates;

/** Sight and hearing, and what each trooper remembers of its enemies. A memory is an index into the columns here. */
final class Senses {
    static final int UNKNOWN = -1;

    private static final double SIGHT_RANGE = 7;
    private static final double LOSE_RANGE = 9;
    private static final double COS_HALF_VIEW = StrictMath.cos(Math.toRadians(70));
    private static final int SIGHT_MEMORY = updates(3);
    private static final double HEARING_RANGE = 6;
    private static final int HEARING_MEMORY = updates(2);
    private static final int IN_SIGHT = Integer.MAX_VALUE;
    /** Enemies that one trooper can have in mind. It notices no further one until it forgets. */
    private static final int CAPACITY = 32;

    long rays;

    // By memory.
    final int[] enemy;
    final float[] knownX;
    final float[] knownY;
    private final int[] seenUntil;
    private final int[] heardUntil;

    // By trooper.
    final boolean[] heardNoise;
    final float[] clueX;
    final float[] clueY;
    private final byte[] memories;

    private final Troops troops;
    private final UniformGrid grid;
    private final Terrain terrain;
    private final int[] found;
    private int raysLeft;

    Senses(Troops troops, UniformGrid grid, Terrain terrain) {
        this.troops = troops;
        this.grid = grid;
        this.terrain = terrain;
        enemy = new int[troops.count * CAPACITY];
        knownX = new float[enemy.length];
        knownY = new float[enemy.length];
        seenUntil = new int[enemy.length];
        heardUntil = new int[enemy.length];
        heardNoise = new boolean[troops.count];
        clueX = new float[troops.count];
        clueY = new float[troops.count];
        memories = new byte[troops.count];
        found = new int[troops.count];
    }

    void renewRayBudget() {
        raysLeft = 200 + troops.count / 5;
    }

    void look(int i) {
        int first = i * CAPACITY;
        long wasInSight = 0;
        for (int memory = first; memory < first + memories[i]; memory++) {
            if (seenUntil[memory] == IN_SIGHT) {
                wasInSight |= 1L << (memory - first);
                seenUntil[memory] = troops.now + SIGHT_MEMORY;
            }
        }
        double x = troops.x[i];
        double y = troops.y[i];
        int count = grid.search(x, y, wasInSight == 0 ? SIGHT_RANGE : LOSE_RANGE, found);
        for (int n = 0; n < count; n++) {
            int slot = found[n];
            if (!grid.isEnemy(slot, i)) {
                continue;
            }
            double dx = grid.x[slot] - x;
            double dy = grid.y[slot] - y;
            double distance = Troops.length(dx, dy);
            if (dx * troops.facingX[i] + dy * troops.facingY[i] < COS_HALF_VIEW * distance) {
                continue;
            }
            int memory = recall(i, grid.trooper[slot]);
            boolean watched = memory != UNKNOWN && (wasInSight >>> (memory - first) & 1) != 0;
            if ((watched || distance <= SIGHT_RANGE) && sees(x, y, slot, watched)) {
                memory = remember(i, memory, grid.trooper[slot], grid.x[slot], grid.y[slot]);
                if (memory != UNKNOWN) {
                    seenUntil[memory] = IN_SIGHT;
                }
            }
        }
        forgetExpired(i);
    }

    /** With no ray left, a pair keeps its result. */
    private boolean sees(double x, double y, int slot, boolean sawBefore) {
        if (raysLeft == 0) {
            return sawBefore;
        }
        raysLeft--;
        rays++;
        return terrain.isInView(x, y, grid.x[slot], grid.y[slot]);
    }

    void makeNoise(int source) {
        float x = (float) troops.x[source];
        float y = (float) troops.y[source];
        int count = grid.search(x, y, HEARING_RANGE, found);
        for (int n = 0; n < count; n++) {
            if (grid.isEnemy(found[n], source)) {
                int listener = grid.trooper[found[n]];
                int memory = remember(listener, recall(listener, source), source, x, y);
                if (memory != UNKNOWN) {
                    heardUntil[memory] = troops.now + HEARING_MEMORY;
                }
                heardNoise[listener] = true;
                clueX[listener] = x;
                clueY[listener] = y;
            }
        }
    }

    int recall(int i, int other) {
        for (int memory = i * CAPACITY, end = memory + memories[i]; memory < end; memory++) {
            if (enemy[memory] == other) {
                return memory;
            }
        }
        return UNKNOWN;
    }

    boolean isInSight(int memory) {
        return seenUntil[memory] == IN_SIGHT;
    }

    /** Whether it is of a living enemy who was seen, and not only heard. */
    boolean isOfTarget(int memory) {
        return seenUntil[memory] > troops.now && !troops.fallen[enemy[memory]];
    }

    int nearestTarget(int i) {
        int nearest = NOBODY;
        double least = Double.POSITIVE_INFINITY;
        for (int memory = i * CAPACITY, end = memory + memories[i]; memory < end; memory++) {
            double distance = troops.distance(i, knownX[memory], knownY[memory]);
            if (distance < least && isOfTarget(memory)) {
                least = distance;
                nearest = enemy[memory];
            }
        }
        return nearest;
    }

    void forgetAll(int i) {
        memories[i] = 0;
        heardNoise[i] = false;
    }

    private int remember(int i, int known, int other, float x, float y) {
        int memory = known;
        if (memory == UNKNOWN) {
            if (memories[i] == CAPACITY) {
                return UNKNOWN;
            }
            memory = i * CAPACITY + memories[i]++;
            enemy[memory] = other;
            seenUntil[memory] = 0;
            heardUntil[memory] = 0;
        }
        knownX[memory] = x;
        knownY[memory] = y;
        return memory;
    }

    private void forgetExpired(int i) {
        int first = i * CAPACITY;
        for (int memory = first + memories[i] - 1; memory >= first; memory--) {
            if (Math.max(seenUntil[memory], heardUntil[memory]) <= troops.now) {
                int last = first + --memories[i];
                enemy[memory] = enemy[last];
                knownX[memory] = knownX[last];
                knownY[memory] = knownY[last];
                seenUntil[memory] = seenUntil[last];
                heardUntil[memory] = heardUntil[last];
            }
        }
    }
}
