package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** {@link Combat} in a snapshot: fighters, projectiles and zones. */
final class CombatImage {
    private CombatImage() {}

    static void save(Combat combat, SnapshotWriter out) {
        combat.roster.dropRemoved();
        out.writeLong(combat.attacks);
        out.writeInt(combat.roster.all.size());
        combat.roster.all.forEach(fighter -> fighter.save(out));
        out.writeInt(combat.sweeper().projectiles.size());
        combat.sweeper().projectiles.forEach(shot -> shot.save(out));
        combat.sweeper().bodies.save(out);
        combat.zones.save(out);
    }

    static Runnable load(Combat combat, SnapshotReader in) {
        List<Runnable> steps = new ArrayList<>();
        long savedAttacks = in.readLong();
        in.require(savedAttacks >= 0 && savedAttacks < Long.MAX_VALUE / 2, "number of attacks");
        steps.add(() -> combat.attacks = savedAttacks);
        Set<AiActor> seen = new HashSet<>();
        for (int count = in.readCount(); count > 0; count--) {
            Combatant fighter = Combatant.load(combat, in, steps);
            in.require(seen.add(fighter.actor), "fighter");
            steps.add(() -> combat.admit(fighter));
        }
        for (int count = in.readCount(); count > 0; count--) {
            Flight shot = Flight.load(combat, in);
            steps.add(() -> combat.sweeper().projectiles.add(shot));
        }
        steps.add(combat.sweeper().bodies.load(in));
        steps.add(combat.zones.load(in));
        return () -> steps.forEach(Runnable::run);
    }
}
