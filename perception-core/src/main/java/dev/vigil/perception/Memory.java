package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.Vitals;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.MemoryTable;
import dev.vigil.perception.internal.memory.RecallFilter;
import dev.vigil.perception.internal.run.SensePipeline;
import dev.vigil.perception.internal.sense.AttitudeMask;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sight.SightPair;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one agent knows of other actors: for each actor and each sense, the latest stimulus. Nothing here reads a
 * target's live position. No query allocates, none gives an actor that has been removed, and ties go to the lower id.
 *
 * <p>The handle lasts as long as its agent, through restores too. Once the agent has ended, it knows nothing.
 */
public final class Memory {
    private static final RecallFilter HOSTILES_SEEN =
            RecallFilter.KNOWN.by(Sense.SIGHT).only(Attitude.HOSTILE).ignoring(Vitals.DEAD);

    final SensePipeline senses;
    private final Agent<?> agent;

    Memory(SensePipeline senses, Agent<?> agent) {
        this.senses = senses;
        this.agent = agent;
    }

    /** An agent's memory. Throws if its world has no {@link Perception}. */
    public static Memory of(Agent<?> agent) {
        return agent.world().system(Perception.class).memoryOf(agent);
    }

    /** Whose memory this is. */
    public Agent<?> agent() {
        return agent;
    }

    /** Whether any sense perceived the actor in the latest update. */
    public boolean perceives(AiActor actor) {
        return senses.reader.isPerceived(row(), senses.store.targets.findPresent(actor));
    }

    /** Whether this sense perceived the actor in the latest update. */
    public boolean perceives(AiActor actor, Sense sense) {
        return senses.reader.perceives(channel(sense), actor);
    }

    /** Whether any sense perceives the actor or still remembers it. */
    public boolean knows(AiActor actor) {
        return matches(Recall.KNOWN, actor);
    }

    /** Whether this sense perceives the actor or still remembers it. */
    public boolean knows(AiActor actor, Sense sense) {
        return senses.reader.entry(channel(sense), actor) != ChannelTable.NONE;
    }

    /** Whether the actor is one of those that {@link #find} would give. */
    public boolean matches(Recall recall, AiActor actor) {
        return senses.reader.matches(row(), recall.filter, actor);
    }

    /** The least {@linkplain #age(AiActor, Sense) age} over all senses. */
    public double age(AiActor actor) {
        return senses.reader.leastAge(row(), actor);
    }

    /** Seconds since this sense lost the actor or had its last stimulus: 0 while it is perceived, infinite if unknown. */
    public double age(AiActor actor, Sense sense) {
        return senses.reader.age(channel(sense), actor);
    }

    /** Copies this sense's latest stimulus from the actor into {@code out}, or returns false if there is none. */
    public boolean stimulus(AiActor actor, Sense sense, Stimulus out) {
        return senses.reader.read(channel(sense), actor, out.percept);
    }

    /**
     * Copies the position of the newest stimulus that has not expired into {@code out}, or returns false if there is
     * none. A {@linkplain SenseTrait#dominant dominant} sense goes first; at equal times, sight does.
     */
    public boolean lastKnownPosition(AiActor actor, Vec out) {
        return senses.reader.locate(row(), senses.store.targets.findPresent(actor), out);
    }

    /**
     * As {@link #lastKnownPosition}, carried on to the present at the remembered velocity.
     *
     * @param maxSeconds the longest stretch of time to carry it over; not negative
     */
    public boolean predictedPosition(AiActor actor, double maxSeconds, Vec out) {
        Require.between("maxSeconds", maxSeconds, 0, Double.POSITIVE_INFINITY);
        Percept best = senses.reader.lastKnown(row(), actor);
        if (best != null) {
            double seconds = Math.min(maxSeconds, Ticks.toSeconds(senses.store.now() - best.time));
            out.set(best.position).addScaled(best.velocity, seconds);
        }
        return best != null;
    }

    /** Copies the last noise, with its place, time, level and tag, however long ago it was; false if it has never heard one. */
    public boolean lastHeard(Stimulus out) {
        int row = row();
        boolean heard = row != MemoryTable.NONE && senses.store.clues.noise(row) != PerceptPool.NONE;
        if (heard) {
            senses.store.clues.readNoise(row, out.percept);
        }
        return heard;
    }

    /**
     * How near sight is to detecting the actor, from 0 to 1. It is between the two for a suspect, and 1 from detection
     * until sight of the actor expires.
     */
    public double awareness(AiActor actor) {
        if (knows(actor, Sense.SIGHT)) {
            return 1;
        }
        SightPair pair = senses.sight.pairs.suspicion(row(), actor);
        return pair == null ? 0 : pair.awareness();
    }

    /** The highest {@linkplain #awareness(AiActor) awareness} of any living hostile: the meter above a guard's head. */
    public double awareness() {
        if (senses.reader.next(row(), HOSTILES_SEEN, null) != null) {
            return 1;
        }
        AiActor suspect = senses.sight.pairs.mainSuspect(row(), HOSTILES_SEEN.attitudes);
        return suspect == null ? 0 : awareness(suspect);
    }

    /** The suspect of whom it is most aware, if it has any. A suspect is not {@linkplain #knows known} by sight. */
    public @Nullable AiActor suspect() {
        return senses.sight.pairs.mainSuspect(row(), AttitudeMask.ALL);
    }

    /** Copies where a suspect was last glimpsed into {@code out}, or returns false if the actor is no suspect. */
    public boolean glimpsePosition(AiActor actor, Vec out) {
        SightPair pair = senses.sight.pairs.suspicion(row(), actor);
        if (pair != null) {
            senses.sight.pairs.glimpsePosition(pair, out);
        }
        return pair != null;
    }

    /**
     * Copies where it watched the actor hide into {@code out}. Returns false if it did not, has seen the actor since, or
     * its sight of the actor has expired.
     */
    public boolean hidingPlace(AiActor actor, Vec out) {
        return senses.reader.hidingPlace(channel(Sense.SIGHT), actor, out);
    }

    /** Replaces the contents of {@code out} with the actors that match, in order of id. */
    public void find(Recall recall, List<AiActor> out) {
        senses.reader.find(row(), recall.filter, out);
    }

    /** How many actors match. */
    public int count(Recall recall) {
        return senses.reader.count(row(), recall.filter);
    }

    /** The matching actor whose last known position is nearest to the agent, if any matches. */
    public @Nullable AiActor nearest(Recall recall) {
        return best(recall, TargetChoice.NEAREST);
    }

    /** The matching actor with the highest score, if any matches and is not ruled out. */
    public @Nullable AiActor best(Recall recall, TargetChoice choice) {
        return senses.reader.best(row(), recall.filter, choice, this);
    }

    /** The distance from the agent to the actor's last known position; infinite if there is none. */
    public double distanceTo(AiActor actor) {
        return senses.reader.distance(agent, actor);
    }

    /** Forgets an actor at once. If a sense still perceives it, it is gained again in the next update. */
    public void forget(AiActor actor) {
        senses.forgetting.forget(row(), actor);
    }

    /** Forgets every actor and suspect, and the last noise. */
    public void forgetAll() {
        senses.forgetting.forgetAll(row(), Loss.ERASED);
    }

    /** Whether the agent has this sense, and it is switched on. */
    public boolean isEnabled(Sense sense) {
        int channel = channel(sense);
        return channel != ChannelTable.NONE && senses.store.channels.isEnabled(channel);
    }

    /**
     * Switches a sense off or on. What it perceived is lost at once, and then expires as usual.
     *
     * @throws IllegalArgumentException if the agent is active and does not have the sense
     */
    public void setEnabled(Sense sense, boolean on) {
        int channel = channel(Require.notNull("sense", sense));
        if (channel != ChannelTable.NONE) {
            senses.forgetting.setEnabled(channel, on);
        } else if (agent.isActive()) {
            throw new IllegalArgumentException(agent + " has no " + sense + ": give it with possess or Agent.add");
        }
    }

    /** The agent's present sight, if it has any. Pass a changed copy to {@link Agent#add} to retune it. */
    public @Nullable Sight sight() {
        return (Sight) trait(Sense.SIGHT);
    }

    /** The agent's present hearing, if it has any. */
    public @Nullable Hearing hearing() {
        return (Hearing) trait(Sense.HEARING);
    }

    /** Looked up each time, since a restore gives out new ones. */
    private int row() {
        return senses.store.memories.rowOf(agent);
    }

    private int channel(Sense sense) {
        return senses.store.memories.channel(row(), sense);
    }

    private @Nullable SenseTrait<?> trait(Sense sense) {
        int channel = channel(sense);
        return channel == ChannelTable.NONE ? null : senses.store.channels.settings(channel).trait;
    }
}
