package dev.vigil.combat.internal.geometry;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** Asks the game's {@link Occlusion} what stands between two points. */
public final class WallProbe {
    private static final int HALVINGS = 32;

    public final Occlusion level;

    private final Sightline line = new Sightline();
    private final Vec middle = new Vec();

    public WallProbe(Occlusion level) {
        this.level = level;
    }

    public boolean between(Vec from, Vec to, AiActor attacker, @Nullable AiActor victim) {
        return !from.equals(to) && level.blocks(line.set(from, to, attacker, victim));
    }

    /** The share of the way that is free, less than 1 if there is a wall. */
    public double freeShare(Vec from, Vec to, AiActor attacker) {
        if (!between(from, to, attacker, null)) {
            return 1;
        }
        double free = 0;
        double blocked = 1;
        for (int i = 0; i < HALVINGS; i++) {
            double share = (free + blocked) / 2;
            if (between(from, middle.set(from).addScaled(from, -share).addScaled(to, share), attacker, null)) {
                blocked = share;
            } else {
                free = share;
            }
        }
        return free;
    }
}
