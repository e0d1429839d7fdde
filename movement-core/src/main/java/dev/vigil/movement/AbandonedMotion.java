package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Stops the pawns that the game's movers had under way when a restore came, unless they are under way in the snapshot too. */
final class AbandonedMotion {
    private record Driven(AiActor actor, Object pawn, boolean pushed) {}

    private final Movement system;
    private final List<Driven> spared = new ArrayList<>();
    private Set<AiActor> drivenInSnapshot = new HashSet<>();

    AbandonedMotion(Movement system) {
        this.system = system;
    }

    /** Called while a snapshot is read. */
    void expect(Collection<Walker> walkers, List<Knockback> pushes) {
        drivenInSnapshot = new HashSet<>();
        driven(walkers, pushes).forEach(driven -> drivenInSnapshot.add(driven.actor));
    }

    /** Called before anything is put back, so that the restored poses and the movers' own state come last. */
    void stopBefore(List<Walker> walkers, List<Knockback> pushes) {
        List<Driven> all = driven(walkers, pushes);
        walkers.forEach(walker -> walker.driven = false);
        pushes.forEach(push -> push.driven = false);
        for (Driven driven : all) {
            if (drivenInSnapshot.contains(driven.actor)) {
                spared.add(driven);
            } else if (!driven.actor.isRemoved()) {
                stop(driven);
            }
        }
        drivenInSnapshot.clear();
    }

    /** Stops those that were spared, but whose actors turned out to get other pawns. */
    void stopAfter(List<Walker> walkers, List<Knockback> pushes) {
        Set<Object> pawns = Collections.newSetFromMap(new IdentityHashMap<>());
        driven(walkers, pushes).forEach(driven -> pawns.add(driven.pawn));
        spared.stream().filter(driven -> !pawns.contains(driven.pawn)).forEach(this::stop);
        spared.clear();
    }

    private static List<Driven> driven(Collection<Walker> walkers, List<Knockback> pushes) {
        List<Driven> all = new ArrayList<>();
        for (Walker walker : walkers) {
            if (walker.driven) {
                all.add(new Driven(walker.agent.actor(), walker.agent.pawn(), false));
            }
        }
        for (Knockback push : pushes) {
            if (push.driven) {
                all.add(new Driven(push.actor, push.actor.pawn(), true));
            }
        }
        return all;
    }

    private void stop(Driven driven) {
        Mover<Object> mover = system.movers.of(driven.pawn);
        try {
            if (mover != null) {
                system.driver.stop(driven.actor, driven.pawn, mover, driven.pushed);
            }
        } catch (Throwable thrown) {
            system.crash(driven.actor, "stopping it", thrown);
        }
    }
}
