package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Vitals;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one agent knows of other actors: for each actor and each sense, the latest stimulus. Nothing here reads a
 * target's live position. No query allocates, none gives an actor that has been removed, and ties go to the lower id.
 *
 * <p>The handle lasts as long as its agent, through restores too. Once the agent has ended, it knows nothing.
 */
public final class Memory {
    private static final Channel[] NO_CHANNELS = {};
    private static final Recall HOSTILES_SEEN =
            Recall.KNOWN.by(Sense.SIGHT).only(Attitude.HOSTILE).ignoring(Vitals.DEAD);

    final Perception perception;
    final Agent<?> agent;

    /** In order of the senses' names. */
    Channel[] channels = NO_CHANNELS;

    @Nullable
    Watch watches;

    boolean listed;

    /** Whose last known position is kept here. A mover asks for it twice an update, and mostly it has not changed. */
    @Nullable
    AiActor located;

    private double locatedX;
    private double locatedY;
    private double locatedZ;

    Memory(Perception perception, Agent<?> agent) {
        this.perception = perception;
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
        return matches(Recall.PERCEIVED, actor);
    }

    /** Whether this sense perceived the actor in the latest update. */
    public boolean perceives(AiActor actor, Sense sense) {
        Channel channel = channel(sense);
        int entry = entry(channel, actor);
        return channel != null && entry >= 0 && channel.isSensed(entry, now());
    }

    /** Whether any sense perceives the actor or still remembers it. */
    public boolean knows(AiActor actor) {
        return matches(Recall.KNOWN, actor);
    }

    /** Whether this sense perceives the actor or still remembers it. */
    public boolean knows(AiActor actor, Sense sense) {
        return entry(channel(sense), actor) >= 0;
    }

    /** Whether the actor is one of those that {@link #find} would give. */
    public boolean matches(Recall recall, AiActor actor) {
        for (Channel channel : channels) {
            int entry = recall.counts(channel.sense) ? entry(channel, actor) : -1;
            if (entry >= 0 && (!recall.onlyNow || channel.isSensed(entry, now()))) {
                return Attitudes.admit(recall.attitudes, agent.actor(), actor) && !recall.ignores(actor);
            }
        }
        return false;
    }

    /** The least {@linkplain #age(AiActor, Sense) age} over all senses. */
    public double age(AiActor actor) {
        double least = Double.POSITIVE_INFINITY;
        for (Channel channel : channels) {
            least = Math.min(least, age(actor, channel.sense));
        }
        return least;
    }

    /** Seconds since this sense lost the actor or had its last stimulus: 0 while it is perceived, infinite if unknown. */
    public double age(AiActor actor, Sense sense) {
        Channel channel = channel(sense);
        int entry = entry(channel, actor);
        return channel == null || entry < 0 ? Double.POSITIVE_INFINITY : Ticks.toSeconds(channel.age(entry, now()));
    }

    /** Copies this sense's latest stimulus from the actor into {@code out}, or returns false if there is none. */
    public boolean stimulus(AiActor actor, Sense sense, Stimulus out) {
        Channel channel = channel(sense);
        int entry = entry(channel, actor);
        if (channel == null || entry < 0) {
            return false;
        }
        channel.read(entry, out);
        return true;
    }

    /**
     * Copies the position of the newest stimulus that has not expired into {@code out}, or returns false if there is
     * none. A {@linkplain SenseTrait#dominant dominant} sense goes first; at equal times, sight does.
     */
    public boolean lastKnownPosition(AiActor actor, Vec out) {
        if (actor == located && !actor.isRemoved()) {
            out.set(locatedX, locatedY, locatedZ);
            return true;
        }
        boolean known = predictedPosition(actor, 0, out);
        if (known) {
            keepPosition(actor, out);
        }
        return known;
    }

    private void keepPosition(AiActor actor, Vec position) {
        for (Channel channel : channels) {
            // Plain sight follows what it sees with no change to its entry.
            if (channel.gaze == null && channel.trait instanceof Sight && channel.isHolding(perception.bodyOf(actor))) {
                return;
            }
            channel.quoted = true;
        }
        located = actor;
        locatedX = position.x;
        locatedY = position.y;
        locatedZ = position.z;
    }

    /**
     * As {@link #lastKnownPosition}, carried on to the present at the remembered velocity.
     *
     * @param maxSeconds the longest stretch of time to carry it over; not negative
     */
    public boolean predictedPosition(AiActor actor, double maxSeconds, Vec out) {
        Require.between("maxSeconds", maxSeconds, 0, Double.POSITIVE_INFINITY);
        Stimulus best = actor.isRemoved() ? null : Recollection.best(this, actor, true);
        if (best != null) {
            out.set(best.position).addScaled(best.velocity, Math.min(maxSeconds, Ticks.toSeconds(now() - best.time)));
        }
        return best != null;
    }

    /** Copies the last noise, with its place, time, level and tag, however long ago it was; false if it has never heard one. */
    public boolean lastHeard(Stimulus out) {
        Stimulus lastHeard = lastNoise();
        if (lastHeard.time > 0) {
            out.set(lastHeard);
        }
        return lastHeard.time > 0;
    }

    /**
     * How near sight is to detecting the actor, from 0 to 1. It is between the two for a suspect, and 1 from detection
     * until sight of the actor expires.
     */
    public double awareness(AiActor actor) {
        if (knows(actor, Sense.SIGHT)) {
            return 1;
        }
        Pair pair = suspicionOf(actor);
        return pair == null ? 0 : pair.level;
    }

    /** The highest {@linkplain #awareness(AiActor) awareness} of any living hostile: the meter above a guard's head. */
    public double awareness() {
        if (next(HOSTILES_SEEN, null) != null) {
            return 1;
        }
        AiActor suspect = suspect(HOSTILES_SEEN.attitudes);
        return suspect == null ? 0 : awareness(suspect);
    }

    /** The suspect of whom it is most aware, if it has any. A suspect is not {@linkplain #knows known} by sight. */
    public @Nullable AiActor suspect() {
        return suspect(Attitudes.ALL);
    }

    private @Nullable AiActor suspect(int attitudes) {
        Gaze gaze = gaze();
        AiActor most = null;
        double highest = 0;
        for (Pair pair = gaze == null ? null : gaze.first; pair != null; pair = pair.next) {
            AiActor actor = perception.bodies.actor(pair.body);
            if (pair.level > highest
                    && actor != null
                    && !actor.isRemoved()
                    && Attitudes.admit(attitudes, agent.actor(), actor)) {
                highest = pair.level;
                most = actor;
            }
        }
        return most;
    }

    /** Copies where a suspect was last glimpsed into {@code out}, or returns false if the actor is no suspect. */
    public boolean glimpsePosition(AiActor actor, Vec out) {
        Pair pair = suspicionOf(actor);
        if (pair != null) {
            out.set(pair.glimpse.position);
        }
        return pair != null;
    }

    private @Nullable Pair suspicionOf(AiActor actor) {
        Gaze gaze = gaze();
        return gaze == null || actor.isRemoved() ? null : gaze.suspect(perception.bodyOf(actor));
    }

    /**
     * Copies where it watched the actor hide into {@code out}. Returns false if it did not, has seen the actor since, or
     * its sight of the actor has expired.
     */
    public boolean hidingPlace(AiActor actor, Vec out) {
        Stimulus last = perception.scratch;
        boolean watched = stimulus(actor, Sense.SIGHT, last) && last.tag != null;
        if (watched) {
            out.set(last.position);
        }
        return watched;
    }

    /** Replaces the contents of {@code out} with the actors that match, in order of id. */
    public void find(Recall recall, List<AiActor> out) {
        out.clear();
        for (AiActor actor = next(recall, null); actor != null; actor = next(recall, actor)) {
            out.add(actor);
        }
    }

    /** How many actors match. */
    public int count(Recall recall) {
        int count = 0;
        for (AiActor actor = next(recall, null); actor != null; actor = next(recall, actor)) {
            count++;
        }
        return count;
    }

    /** The matching actor whose last known position is nearest to the agent, if any matches. */
    public @Nullable AiActor nearest(Recall recall) {
        return best(recall, TargetChoice.NEAREST);
    }

    /** The matching actor with the highest score, if any matches and is not ruled out. */
    public @Nullable AiActor best(Recall recall, TargetChoice choice) {
        AiActor best = null;
        double highest = Double.NEGATIVE_INFINITY;
        for (AiActor actor = next(recall, null); actor != null; actor = next(recall, actor)) {
            double score = choice.score(this, actor);
            if (score > highest) {
                highest = score;
                best = actor;
            }
        }
        return best;
    }

    /** The distance from the agent to the actor's last known position; infinite if there is none. */
    public double distanceTo(AiActor actor) {
        Vec here = agent.actor().position(perception.here);
        Stimulus best = actor.isRemoved() ? null : Recollection.best(this, actor, true);
        return best == null ? Double.POSITIVE_INFINITY : here.distanceTo(best.position);
    }

    /** Forgets an actor at once. If a sense still perceives it, it is gained again in the next update. */
    public void forget(AiActor actor) {
        erase(perception.bodyOf(actor), Loss.ERASED);
        perception.announcer.flush();
    }

    /** Forgets every actor and suspect, and the last noise. */
    public void forgetAll() {
        forgetAll(Loss.ERASED);
    }

    /** The dead sense nothing and remember nothing. */
    void deathChanged() {
        boolean dead = agent.actor().isDead();
        for (Channel channel : channels) {
            channel.on = channel.enabled && !dead;
        }
        if (dead) {
            forgetAll(Loss.SENSE_OFF);
        }
        for (Watch watch = watches; watch != null; watch = watch.next) {
            watch.wake();
        }
    }

    private void forgetAll(Loss why) {
        for (int body = Recollection.nextBody(this, Bodies.UNKNOWN);
                body != Bodies.UNKNOWN;
                body = Recollection.nextBody(this, body)) {
            erase(body, why);
        }
        Gaze gaze = gaze();
        if (gaze != null) {
            gaze.dropAll(why);
            gaze.clue.clear();
        }
        perception.noise.clear();
        setLastNoise(perception.noise);
        perception.announcer.flush();
    }

    /** Whether the agent has this sense, and it is switched on. */
    public boolean isEnabled(Sense sense) {
        Channel channel = channel(sense);
        return channel != null && channel.enabled;
    }

    /**
     * Switches a sense off or on. What it perceived is lost at once, and then expires as usual.
     *
     * @throws IllegalArgumentException if the agent is active and does not have the sense
     */
    public void setEnabled(Sense sense, boolean on) {
        Channel channel = channel(Require.notNull("sense", sense));
        if (channel == null && agent.isActive()) {
            throw new IllegalArgumentException(agent + " has no " + sense + ": give it with possess or Agent.add");
        }
        if (channel != null && channel.enabled != on) {
            channel.enabled = on;
            channel.on = on && !agent.actor().isDead();
            channel.loseAll(Loss.SENSE_OFF, 0, now());
            if (channel.gaze != null) {
                channel.gaze.dropAll(Loss.SENSE_OFF);
            }
            perception.roster.invalidate();
            perception.announcer.flush();
        }
    }

    /** The agent's present sight, if it has any. Pass a changed copy to {@link Agent#add} to retune it. */
    public @Nullable Sight sight() {
        Channel channel = channel(Sense.SIGHT);
        return channel == null ? null : (Sight) channel.trait;
    }

    /** The agent's present hearing, if it has any. */
    public @Nullable Hearing hearing() {
        Channel channel = channel(Sense.HEARING);
        return channel == null ? null : (Hearing) channel.trait;
    }

    Channel tune(SenseTrait<?> trait) {
        Channel channel = channel(trait.sense);
        if (channel == null) {
            channel = trait instanceof Hearing hearing ? new Ear(this, hearing) : new Channel(this, trait);
            channels = Arrays.copyOf(channels, channels.length + 1);
            channels[channels.length - 1] = channel;
            Arrays.sort(channels, Comparator.comparing(each -> each.sense.name()));
        } else if (channel.sense.isContinuous() != trait.sense.isContinuous()) {
            throw new IllegalArgumentException(
                    "sense '" + trait.sense + "' is both continuous and instant: rename one");
        }
        located = null;
        channel.trait = trait;
        channel.due = 0;
        perception.roster.add(this);
        return channel;
    }

    @Nullable
    Channel channel(Sense sense) {
        for (Channel channel : channels) {
            if (channel.sense.equals(sense)) {
                return channel;
            }
        }
        return null;
    }

    /** In an object that the next call reuses. Its time is 0 until something has been heard. */
    Stimulus lastNoise() {
        perception.noise.clear();
        return channel(Sense.HEARING) instanceof Ear ear ? ear.last(perception.noise) : perception.noise;
    }

    void setLastNoise(Stimulus noise) {
        if (channel(Sense.HEARING) instanceof Ear ear) {
            ear.setLast(noise);
        }
    }

    @Nullable
    Gaze gaze() {
        Channel channel = channel(Sense.SIGHT);
        return channel == null ? null : channel.gaze;
    }

    private int entry(@Nullable Channel channel, AiActor actor) {
        int body = channel == null || actor.isRemoved() ? Bodies.UNKNOWN : perception.bodyOf(actor);
        return channel == null || body == Bodies.UNKNOWN ? -1 : channel.find(body);
    }

    /** Walks the actors that match, in order of id. Null starts and ends the walk. */
    private @Nullable AiActor next(Recall recall, @Nullable AiActor previous) {
        int body = previous == null ? Bodies.NOBODY : perception.bodyOf(previous);
        while (body != Bodies.UNKNOWN && (body = Recollection.nextBody(this, body)) != Bodies.UNKNOWN) {
            AiActor actor = perception.bodies.actor(body);
            if (actor != null && matches(recall, actor)) {
                return actor;
            }
        }
        return null;
    }

    boolean isKnownBesides(Channel excepted, int body) {
        for (Channel channel : channels) {
            if (channel != excepted && channel.find(body) >= 0) {
                return true;
            }
        }
        return false;
    }

    void erase(int body, Loss why) {
        for (Channel channel : channels) {
            int entry = body == Bodies.UNKNOWN ? -1 : channel.find(body);
            if (entry >= 0) {
                channel.erase(entry, why, now());
            }
            if (channel.gaze != null) {
                channel.gaze.drop(body, why);
            }
        }
    }

    /** Drops every sense and all that it knows, and tells nobody. */
    void discard() {
        for (Channel channel : channels) {
            channel.discard();
        }
        channels = NO_CHANNELS;
        located = null;
        watches = null;
        listed = false;
    }

    private long now() {
        return agent.world().exactTime();
    }
}
