package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.spec.FighterSpec;
import dev.vigil.combat.internal.store.DueList;
import dev.vigil.combat.internal.store.SlotMap;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A world's fighters in order of enlistment, with the time at which each is next due, so that the rest cost nothing. */
public final class FighterRoster {
    private final AiWorld world;
    private final PoseTable poses;
    private final TrailTable trails;
    private final Function<AiActor, @Nullable Object> attached;
    private final BiConsumer<AiActor, Object> attach;

    private final DueList<FighterState> fighters = new DueList<>();
    private final SlotMap<FighterState> bySlot = new SlotMap<>();
    /** The places of those that may get a new agent, whose board must then be filled. A mark too many is harmless. */
    private final BitSet vacant = new BitSet();

    /** A fighter's state is attached to its actor, where it stays readable after a removal. */
    public FighterRoster(
            AiWorld world,
            TrailTable trails,
            Function<AiActor, @Nullable Object> attached,
            BiConsumer<AiActor, Object> attach) {
        this.world = world;
        this.trails = trails;
        this.attached = attached;
        this.attach = attach;
        poses = WorldInternals.of(world).poses();
    }

    public @Nullable FighterState find(AiActor actor) {
        return (FighterState) attached.apply(actor);
    }

    public FighterState require(AiActor actor) {
        FighterState fighter = find(Require.inWorld("fighter", actor, world));
        if (fighter == null) {
            throw new IllegalArgumentException(
                    actor + " is no fighter: pass a Fighter to possess, or to Combat.enlist");
        }
        return fighter;
    }

    /** Makes an actor a fighter, or gives one new settings. */
    public void enlist(AiActor actor, FighterSpec kind, long time) {
        FighterState fighter = find(actor);
        if (fighter == null) {
            fighter = new FighterState(actor, kind);
            add(fighter);
        }
        poses.widen(poses.slotOf(actor), kind.radius());
        fighter.become(kind, time);
        fighter.publishAll(time);
    }

    void add(FighterState fighter) {
        int slot = poses.slotOf(fighter.actor);
        attach.accept(fighter.actor, fighter);
        fighters.add(fighter);
        bySlot.put(fighter.actor, fighter);
        trails.add(slot);
        poses.widen(slot, fighter.kind.radius());
        vacant.set(fighter.place());
    }

    public void remove(FighterState fighter) {
        fighters.remove(fighter);
        bySlot.put(fighter.actor, null);
        trails.remove(poses.slotOf(fighter.actor));
    }

    public int size() {
        return fighters.size();
    }

    @Nullable
    FighterState inSlot(int slot) {
        return bySlot.get(slot);
    }

    FighterState atPlace(int place) {
        return fighters.get(place);
    }

    public @Nullable FighterState firstDue(long time) {
        return dueFrom(0, time);
    }

    public @Nullable FighterState nextDue(FighterState previous, long time) {
        return dueFrom(previous.place() + 1, time);
    }

    private @Nullable FighterState dueFrom(int from, long time) {
        int place = fighters.nextDue(from, time);
        return place == DueList.NONE ? null : fighters.get(place);
    }

    /** A copy, for work outside the update. */
    public List<FighterState> toList() {
        return fighters.toList();
    }

    public void agentLeft(AiActor actor) {
        FighterState fighter = find(actor);
        if (fighter != null && fighter.isListed()) {
            vacant.set(fighter.place());
        }
    }

    /** For a transfer, which does not say what actor the agent has left. */
    public void anyAgentMayHaveLeft() {
        vacant.set(0, fighters.end());
        for (int place = 0; place < fighters.end(); place++) {
            FighterState fighter = fighters.find(place);
            // An agent that has left may come back with another fighter's attributes on its board.
            if (fighter != null && fighter.actor.agent() != fighter.informed) {
                fighter.informed = null;
            }
        }
    }

    /** Fills the boards of agents that came after their actors were enlisted. */
    public void informNewAgents() {
        for (int place = vacant.nextSetBit(0); place >= 0; place = vacant.nextSetBit(place + 1)) {
            FighterState fighter = fighters.find(place);
            if (fighter == null || fighter.actor.agent() != null) {
                vacant.clear(place);
                if (fighter != null && fighter.actor.agent() != fighter.informed) {
                    fighter.publishAll(world.exactTime());
                }
            }
        }
    }

    /** Closes the gaps that removals have left, if there are many. */
    public void pack() {
        if (fighters.pack()) {
            vacant.clear();
            vacant.set(0, fighters.end());
        }
    }

    public void clear() {
        fighters.clear();
        bySlot.clear();
        trails.clear();
        vacant.clear();
    }

    public void compact() {
        pack();
        fighters.compact();
        bySlot.compact();
        trails.compact();
    }
}
