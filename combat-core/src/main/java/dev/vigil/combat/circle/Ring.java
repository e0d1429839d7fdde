package dev.vigil.combat.circle;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.circle.RingSpec;

/** One ring of a {@link CombatCircle}. It is immutable. */
public final class Ring {
    final RingSpec spec;

    private Ring(double radius, int sectors) {
        spec = new RingSpec(Require.positive("a ring's radius", radius), (int)
                Require.between("a ring's sectors", sectors, 1, Long.SIZE));
    }

    /**
     * A ring that is cut into equal sectors, each with room for one.
     *
     * @param radius from the target's position, in the game's units
     * @param sectors 1 to 64
     */
    public static Ring at(double radius, int sectors) {
        return new Ring(radius, sectors);
    }
}
