package dev.vigil.combat.circle;

import dev.vigil.agent.internal.Require;

/** One ring of a {@link CombatCircle}. It is immutable. */
public final class Ring {
    final double radius;
    final int sectors;

    private Ring(double radius, int sectors) {
        this.radius = Require.positive("a ring's radius", radius);
        this.sectors = (int) Require.between("a ring's sectors", sectors, 1, Long.SIZE);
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
