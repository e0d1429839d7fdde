package dev.vigil.movement.internal.follow;

import dev.vigil.agent.AiActor;
import dev.vigil.movement.Mover;
import dev.vigil.movement.internal.state.MoveCrashes;
import dev.vigil.movement.internal.state.MoverBindings;
import dev.vigil.movement.internal.state.Walker;
import dev.vigil.movement.internal.state.WalkerTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Stops the pawns that the game's movers had under way when a restore came, unless they are under way in the snapshot too. */
public final class AbandonedMotion {
    private record Driven(AiActor actor, Object pawn, boolean pushed) {}

    private final WalkerTable table;
    private final Knockbacks knockbacks;
    private final MoverBindings movers;
    private final MoverCalls calls;
    private final MoveCrashes crashes;
    private final List<Driven> spared = new ArrayList<>();
    private Set<AiActor> drivenInSnapshot = new HashSet<>();

    public AbandonedMotion(
            WalkerTable table, Knockbacks knockbacks, MoverBindings movers, MoverCalls calls, MoveCrashes crashes) {
        this.table = table;
        this.knockbacks = knockbacks;
        this.movers = movers;
        this.calls = calls;
        this.crashes = crashes;
    }

    /** Called while a snapshot is read. */
    public void expect(Collection<Walker> walkers, List<Knockback> pushes) {
        drivenInSnapshot = new HashSet<>();
        driven(walkers, pushes).forEach(driven -> drivenInSnapshot.add(driven.actor));
    }

    /** Called before anything is put back, so that the restored poses and the movers' own state come last. */
    public void stopBefore() {
        List<Walker> walkers = table.active();
        List<Knockback> pushes = knockbacks.pushes;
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
    public void stopAfter() {
        Set<Object> pawns = Collections.newSetFromMap(new IdentityHashMap<>());
        driven(table.active(), knockbacks.pushes).forEach(driven -> pawns.add(driven.pawn));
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
        Mover<Object> mover = movers.of(driven.pawn);
        try {
            if (mover != null) {
                calls.stop(driven.actor, driven.pawn, mover, driven.pushed);
            }
        } catch (Throwable thrown) {
            crashes.crash(driven.actor, "stopping it", thrown);
        }
    }
}
