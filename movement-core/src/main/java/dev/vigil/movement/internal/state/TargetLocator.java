package dev.vigil.movement.internal.state;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotKnowledge;
import dev.vigil.movement.Walk;
import java.util.Objects;

/** What a walker believes of the target of one of its trips, which must have one. */
public final class TargetLocator {
    private final WalkerTable walkers;
    private final TargetColumn targets;
    private final SlotKnowledge knowledge;

    public TargetLocator(WalkerTable walkers, TargetColumn targets, SlotKnowledge knowledge) {
        this.walkers = walkers;
        this.targets = targets;
        this.knowledge = knowledge;
    }

    /** As {@link Agent#locate}, and false for a place that is not finite. */
    public boolean locate(int walker, int trip, Vec out) {
        int slot = targets.slot(trip);
        boolean located = slot == PoseTable.NONE
                ? walkers.agent(walker).locate(actor(trip), out)
                : knowledge.locate(walkers.slot(walker), slot, out);
        return located && out.isFinite();
    }

    /** As {@link Agent#isSureOf}. */
    public boolean isSure(int walker, int trip) {
        int slot = targets.slot(trip);
        return slot == PoseTable.NONE
                ? walkers.agent(walker).isSureOf(actor(trip))
                : knowledge.isSureOf(walkers.slot(walker), slot);
    }

    /** As {@link SlotKnowledge#version}. */
    public int version(int walker, int trip) {
        int slot = targets.slot(trip);
        return slot == PoseTable.NONE ? SlotKnowledge.UNVERSIONED : knowledge.version(walkers.slot(walker), slot);
    }

    /** 0 for a target with no {@link Walk}. */
    public double radius(int trip) {
        int row = walkers.rowOfSlot(targets.slot(trip));
        return row == WalkerTable.NONE ? 0 : walkers.settings(row).radius();
    }

    private AiActor actor(int trip) {
        return Objects.requireNonNull(targets.get(trip));
    }
}
