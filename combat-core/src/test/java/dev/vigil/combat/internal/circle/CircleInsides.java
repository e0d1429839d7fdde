package dev.vigil.combat.internal.circle;

import java.util.Arrays;
import java.util.Objects;

/** Looks into the circles, and damages them, for tests in other packages. */
public final class CircleInsides {
    private CircleInsides() {}

    public static int openCircles(Formations formations) {
        return formations.open.size();
    }

    public static int heldSectors(Formations formations) {
        return (int) formations.open.toList().stream()
                .flatMap(each -> Arrays.stream(each.holders))
                .filter(Objects::nonNull)
                .count();
    }

    public static void putInSameSector(SectorClaim holder, SectorClaim intruder) {
        intruder.sector = holder.sector;
    }
}
