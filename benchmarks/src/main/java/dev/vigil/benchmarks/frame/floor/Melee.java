package dev.vigil.benchmarks.frame.floor;

import static dev.vigil.benchmarks.frame.floor.Troops.RADIUS;
import static dev.vigil.benchmarks.frame.floor.Troops.updates;

import dev.vigil.agent.AiRandom;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The two abilities, health and poise. A blow is one test of an arc or a line, halfway through the strike. */
final class Melee {
    private static final int FULL = 100;
    private static final int NEVER = -1;
    private static final int LUNGE_COOLDOWN = updates(6);
    private static final int POISE_DELAY = updates(2);
    private static final double POISE_AN_UPDATE = 20.0 / Troops.HZ;

    /** The times are from the start of the wind-up. */
    private record Move(
            double range, int blowAt, int endsAt, double reach, double halfArc, int damage, int poiseDamage) {}

    private static final Move CUT = new Move(1.4, updates(0.5), updates(1.1), 1.7, Math.toRadians(50), 12, 20);
    private static final Move LUNGE = new Move(1.8, updates(0.675), updates(1.55), 2.2, 0, 25, 45);
    private static final double COS_CUT = StrictMath.cos(CUT.halfArc());
    private static final double SIN_CUT = StrictMath.sin(CUT.halfArc());

    long hits;
    long deaths;

    /** The end of its ability, or of its reeling. */
    final int[] busyUntil;

    private final int[] health;
    private final float[] poise;
    private final int[] poiseLostAt;
    private final int[] downUntil;
    private final boolean[] lunges;
    private final int[] lungeReadyAt;
    private final int[] blowAt;

    private final Troops troops;
    private final UniformGrid grid;
    private final Terrain terrain;
    private final Senses senses;
    private final Locomotion locomotion;
    private final int[] found;

    Melee(Troops troops, UniformGrid grid, Terrain terrain, Senses senses, Locomotion locomotion) {
        this.troops = troops;
        this.grid = grid;
        this.terrain = terrain;
        this.senses = senses;
        this.locomotion = locomotion;
        busyUntil = new int[troops.count];
        health = new int[troops.count];
        poise = new float[troops.count];
        poiseLostAt = new int[troops.count];
        downUntil = new int[troops.count];
        lunges = new boolean[troops.count];
        lungeReadyAt = new int[troops.count];
        blowAt = new int[troops.count];
        found = new int[troops.count];
        Arrays.fill(health, FULL);
        Arrays.fill(poise, FULL);
        Arrays.fill(blowAt, NEVER);
    }

    void chooseAbility(int i, AiRandom random) {
        lunges[i] = lungeReadyAt[i] <= troops.now && random.nextInt(2) == 0;
    }

    double range(int i) {
        return chosen(i).range();
    }

    void windUp(int i) {
        blowAt[i] = troops.now + chosen(i).blowAt();
        busyUntil[i] = troops.now + chosen(i).endsAt();
        if (lunges[i]) {
            lungeReadyAt[i] = troops.now + LUNGE_COOLDOWN;
        }
    }

    boolean isBadlyHurt(int i) {
        return health[i] < 15;
    }

    void revive(int i) {
        troops.fallen[i] = false;
        health[i] = FULL;
        poise[i] = FULL;
    }

    /** Tells {@code interrupted} of each who is staggered, knocked down or killed. */
    void landBlows(IntConsumer interrupted) {
        for (int i = 0; i < troops.count; i++) {
            if (blowAt[i] == troops.now) {
                strike(i, interrupted);
            }
        }
    }

    private Move chosen(int i) {
        return lunges[i] ? LUNGE : CUT;
    }

    private void strike(int i, IntConsumer interrupted) {
        double x = troops.x[i];
        double y = troops.y[i];
        int count = grid.search(x, y, chosen(i).reach() + RADIUS, found);
        for (int n = 0; n < count; n++) {
            int victim = grid.trooper[found[n]];
            if (troops.side[victim] == troops.side[i] || troops.fallen[victim]) {
                continue;
            }
            double dx = troops.x[victim] - x;
            double dy = troops.y[victim] - y;
            double ahead = dx * troops.facingX[i] + dy * troops.facingY[i];
            double aside = Math.abs(dy * troops.facingX[i] - dx * troops.facingY[i]);
            double pastEdge = lunges[i] ? aside : aside * COS_CUT - ahead * SIN_CUT;
            if (ahead > 0 && pastEdge <= RADIUS && terrain.isInView(x, y, x + dx, y + dy)) {
                hits++;
                senses.makeNoise(i);
                if (hurt(victim, i)) {
                    blowAt[victim] = NEVER;
                    interrupted.accept(victim);
                }
            }
        }
    }

    /** Returns whether the blow interrupts. */
    private boolean hurt(int victim, int attacker) {
        int now = troops.now;
        health[victim] -= chosen(attacker).damage();
        if (health[victim] <= 0) {
            troops.fallen[victim] = true;
            deaths++;
            return true;
        }
        // It gets up with full poise, and a second of grace.
        if (downUntil[victim] > 0 && now < downUntil[victim] + Troops.HZ) {
            return false;
        }
        double regained = Math.max(0, now - poiseLostAt[victim] - POISE_DELAY) * POISE_AN_UPDATE;
        double left =
                Math.min(FULL, poise[victim] + regained) - chosen(attacker).poiseDamage();
        poise[victim] = (float) left;
        poiseLostAt[victim] = now;
        if (left > 66) {
            return false;
        }
        boolean falls = left < 33;
        busyUntil[victim] = now + updates(falls ? 2 : 0.6);
        if (falls) {
            downUntil[victim] = busyUntil[victim];
            poise[victim] = FULL;
        }
        double distance = falls ? 2.5 : 1;
        locomotion.knockBack(victim, troops.facingX[attacker] * distance, troops.facingY[attacker] * distance);
        return true;
    }
}
