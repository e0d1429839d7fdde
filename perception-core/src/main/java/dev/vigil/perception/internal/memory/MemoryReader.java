package dev.vigil.perception.internal.memory;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.perception.Memory;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TargetChoice;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sense.SenseSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers questions from memories. A row may be {@link MemoryTable#NONE}, which knows nothing. */
public final class MemoryReader {
    private static final int NONE = ChannelTable.NONE;

    private final MemoryStore store;
    private final MemoryTable memories;
    private final ChannelTable channels;
    private final EntryPool entries;
    private final TargetTable targets;
    private final Percept answer = new Percept();
    private final Vec here = new Vec();

    public MemoryReader(MemoryStore store) {
        this.store = store;
        memories = store.memories;
        channels = store.channels;
        entries = store.entries;
        targets = store.targets;
    }

    /** The entry that a channel, which may be none, has for an actor that is still in the world. */
    public int entry(int channel, AiActor actor) {
        return channel == NONE ? NONE : channels.find(channel, targets.findPresent(actor));
    }

    public Percept read(int entry, Percept out) {
        return follows(entry)
                ? store.history.latest(entries.target(entry), entries.since(entry), out)
                : store.percepts.read(entries.percept(entry), entries.strength(entry), out);
    }

    /** Copies what a channel, which may be none, last perceived of an actor, or returns false. */
    public boolean read(int channel, AiActor actor, Percept out) {
        int entry = entry(channel, actor);
        if (entry != NONE) {
            read(entry, out);
        }
        return entry != NONE;
    }

    /** A sighting has a tag only if the actor was seen to hide. */
    public boolean hidingPlace(int eye, AiActor actor, Vec out) {
        boolean watched = read(eye, actor, answer) && answer.tag != null;
        if (watched) {
            out.set(answer.position);
        }
        return watched;
    }

    /** Whether the entry has no percept of its own, and is read from the {@link SightingHistory}. */
    boolean follows(int entry) {
        return entries.percept(entry) == PerceptPool.NONE;
    }

    /** When the entry's target was last perceived. */
    public long timeOf(int entry) {
        return follows(entry) ? store.history.latestTime() : store.percepts.time(entries.percept(entry));
    }

    /** Whether it was perceived in the latest update. */
    public boolean isSensed(int channel, int entry) {
        return entries.isHeld(entry)
                || (entries.since(entry) == store.now()
                        && !channels.settings(channel).sense.isContinuous());
    }

    /** In ticks. */
    public long age(int entry) {
        return entries.isHeld(entry) ? 0 : store.now() - entries.since(entry);
    }

    public boolean perceives(int channel, AiActor actor) {
        int entry = entry(channel, actor);
        return entry != NONE && isSensed(channel, entry);
    }

    /** In seconds; infinite if the channel does not know the actor. */
    public double age(int channel, AiActor actor) {
        int entry = entry(channel, actor);
        return entry == NONE ? Double.POSITIVE_INFINITY : Ticks.toSeconds(age(entry));
    }

    /** The least age over all of a row's senses. */
    public double leastAge(int row, AiActor actor) {
        double least = Double.POSITIVE_INFINITY;
        for (int channel = memories.firstChannel(row); channel != NONE; channel = channels.next(channel)) {
            least = Math.min(least, age(channel, actor));
        }
        return least;
    }

    public boolean matches(int row, RecallFilter filter, AiActor actor) {
        int target = targets.findPresent(actor);
        return target != TargetTable.NONE && matches(row, filter, target, actor);
    }

    private boolean matches(int row, RecallFilter filter, int target, AiActor actor) {
        for (int channel = memories.firstChannel(row); channel != NONE; channel = channels.next(channel)) {
            int entry = channels.find(channel, target);
            if (entry != NONE
                    && (!filter.onlyNow || isSensed(channel, entry))
                    && filter.counts(channels.settings(channel).sense)) {
                return memories.admits(row, filter.attitudes, store.poses.side(targets.slot(target)))
                        && !filter.ignores(actor);
            }
        }
        return false;
    }

    /** Walks the actors that match, in order of id. Null starts and ends the walk. */
    public @Nullable AiActor next(int row, RecallFilter filter, @Nullable AiActor previous) {
        int target = previous == null ? TargetTable.NOBODY : targets.find(previous);
        while (target != TargetTable.NONE && (target = nextTarget(row, target)) != TargetTable.NONE) {
            AiActor actor = targets.actor(target);
            if (actor != null && !targets.isRemoved(target) && matches(row, filter, target, actor)) {
                return actor;
            }
        }
        return null;
    }

    /** Walks the targets that any sense knows, in order. {@link TargetTable#NONE} starts and ends the walk. */
    public int nextTarget(int row, int previous) {
        int next = TargetTable.NONE;
        for (int channel = memories.firstChannel(row); channel != NONE; channel = channels.next(channel)) {
            channels.sort(channel);
            int end = channels.end(channel);
            int entry = previous == TargetTable.NONE ? channels.start(channel) : channels.placeOf(channel, previous);
            entry += entry < end && entries.target(entry) == previous ? 1 : 0;
            if (entry < end && (next == TargetTable.NONE || targets.precedes(entries.target(entry), next))) {
                next = entries.target(entry);
            }
        }
        return next;
    }

    /** Replaces the contents of {@code out}. */
    public void find(int row, RecallFilter filter, List<AiActor> out) {
        out.clear();
        for (AiActor actor = next(row, filter, null); actor != null; actor = next(row, filter, actor)) {
            out.add(actor);
        }
    }

    public int count(int row, RecallFilter filter) {
        int count = 0;
        for (AiActor actor = next(row, filter, null); actor != null; actor = next(row, filter, actor)) {
            count++;
        }
        return count;
    }

    /** The match with the highest score. The choice is the game's, and so is handed the public face of the memory. */
    public @Nullable AiActor best(int row, RecallFilter filter, TargetChoice choice, Memory memory) {
        AiActor best = null;
        double highest = Double.NEGATIVE_INFINITY;
        for (AiActor actor = next(row, filter, null); actor != null; actor = next(row, filter, actor)) {
            double score = choice.score(memory, actor);
            if (score > highest) {
                highest = score;
                best = actor;
            }
        }
        return best;
    }

    /** Which of the senses that know an actor says where it is. */
    public enum Preference {
        /** The newest percept; at equal times, that of sight. */
        NEWEST,
        /** The same, but a dominant sense goes first. */
        DOMINANT,
        /** As {@link #DOMINANT}, leaving out what the agent was only told. */
        FIRST_HAND
    }

    /** What says where an actor is, even one that has just been removed, in an object that the next call reuses. */
    public @Nullable Percept recall(int row, AiActor actor, Preference preference) {
        int best = bestEntry(row, targets.find(actor), preference);
        return best == NONE ? null : read(best, answer);
    }

    private int bestEntry(int row, int target, Preference preference) {
        int best = NONE;
        boolean bestDominates = false;
        for (int channel = memories.firstChannel(row); channel != NONE; channel = channels.next(channel)) {
            int entry = channels.find(channel, target);
            SenseSettings settings = channels.settings(channel);
            if (entry == NONE || (preference == Preference.FIRST_HAND && settings.trait instanceof TeamSense)) {
                continue;
            }
            boolean dominates = preference != Preference.NEWEST && settings.dominant;
            if (best == NONE || (dominates == bestDominates ? isNewer(entry, settings, best) : dominates)) {
                best = entry;
                bestDominates = dominates;
            }
        }
        return best;
    }

    private boolean isNewer(int entry, SenseSettings settings, int other) {
        return settings.trait instanceof Sight ? timeOf(entry) >= timeOf(other) : timeOf(entry) > timeOf(other);
    }

    /** What gives the last known position of an actor that is still in the world. */
    public @Nullable Percept lastKnown(int row, AiActor actor) {
        return actor.isRemoved() ? null : recall(row, actor, Preference.DOMINANT);
    }

    /** Copies a target's last known position. The target may be {@link TargetTable#NONE}. */
    public boolean locate(int row, int target, Vec out) {
        int best = bestEntry(row, target, Preference.DOMINANT);
        if (best != NONE && follows(best)) {
            out.set(read(best, answer).position);
        } else if (best != NONE) {
            store.percepts.position(entries.percept(best), out);
        }
        return best != NONE;
    }

    /** Whether any sense perceived a target in the latest update. The target may be {@link TargetTable#NONE}. */
    public boolean isPerceived(int row, int target) {
        for (int channel = memories.firstChannel(row); channel != NONE; channel = channels.next(channel)) {
            int entry = channels.find(channel, target);
            if (entry != NONE && isSensed(channel, entry)) {
                return true;
            }
        }
        return false;
    }

    public boolean knows(int row, int target) {
        return bestEntry(row, target, Preference.NEWEST) != NONE;
    }

    /** From an agent to an actor's last known position; infinite if there is none. */
    public double distance(Agent<?> agent, AiActor actor) {
        agent.actor().position(here);
        Percept known = lastKnown(memories.rowOf(agent), actor);
        return known == null ? Double.POSITIVE_INFINITY : here.distanceTo(known.position);
    }
}
