package dev.vigil.combat.internal.run;

import dev.vigil.agent.Occlusion;
import dev.vigil.agent.SystemSetup;
import dev.vigil.combat.internal.ability.Sockets;
import dev.vigil.combat.internal.geometry.WallProbe;
import dev.vigil.combat.internal.spec.Catalog;
import dev.vigil.combat.internal.sweep.HitFilter;

/** What the game tells combat before the world is built. */
public record CombatSetup(Catalog catalog, Sockets sockets, WallProbe walls, HitFilter filter) {
    public CombatSetup(Occlusion level) {
        this(new Catalog(), new Sockets(), new WallProbe(level), new HitFilter());
    }

    public void declareTo(SystemSetup setup) {
        setup.uses("level", walls.level);
        setup.setting("friendlyFire", filter.friendlyFire);
        catalog.declareTo(setup);
    }
}
