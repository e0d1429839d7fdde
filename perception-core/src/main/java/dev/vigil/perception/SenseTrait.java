package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Trait;
import dev.vigil.agent.internal.Require;

/**
 * The settings that every sense has. They are immutable: each method returns a changed copy. Giving an agent new
 * settings for a sense that it has, with {@link Agent#add}, retunes that sense and keeps what it remembers.
 *
 * @param <S> the class of the settings
 */
public abstract class SenseTrait<S extends SenseTrait<S>> implements Trait {
    /** {@code maxAge} is in ticks. */
    record Basics(long maxAge, int attitudes, boolean dominant) {
        static final Basics DEFAULT = new Basics(Ticks.of(5), Attitudes.of(Attitude.HOSTILE), false);
    }

    final Sense sense;
    final Basics basics;

    SenseTrait(Sense sense, Basics basics) {
        this.sense = sense;
        this.basics = basics;
    }

    abstract S with(Basics changed);

    /** Writes the settings that only this sense has. */
    void saveOwn(SnapshotWriter out) {}

    /**
     * Sets how long a stimulus is remembered, from the loss or from an instant sense's last stimulus; 5 s by default.
     *
     * @param seconds finite; with 0 it expires in the update in which the timer starts
     */
    public final S forgetAfter(double seconds) {
        if (seconds == Double.POSITIVE_INFINITY) {
            throw new IllegalArgumentException("forgetAfter must be finite: use neverForget()");
        }
        return withMaxAge(Ticks.of(Require.notNegative("forgetAfter", seconds)));
    }

    /** Makes what this sense perceived last until the actor is removed, or the game makes the agent forget it. */
    public final S neverForget() {
        return withMaxAge(Ticks.NEVER);
    }

    private S withMaxAge(long maxAge) {
        return with(new Basics(maxAge, basics.attitudes, basics.dominant));
    }

    /** Sets whom it perceives, by the agent's attitude toward them. By default it perceives only hostile actors. */
    public final S detecting(Attitude first, Attitude... more) {
        return with(new Basics(basics.maxAge, Attitudes.of(first, more), basics.dominant));
    }

    /** Makes it perceive hostile, neutral and friendly actors alike. */
    public final S detectingEveryone() {
        return with(new Basics(basics.maxAge, Attitudes.ALL, basics.dominant));
    }

    /** Makes this sense give the last known position until it expires, even when another has a newer stimulus. */
    public final S dominant() {
        return with(new Basics(basics.maxAge, basics.attitudes, true));
    }

    /** The sense that these settings are for. */
    public final Sense sense() {
        return sense;
    }

    /** The forget timer in seconds; infinite if it never forgets. */
    public final double forgetAfter() {
        return Ticks.toSeconds(basics.maxAge);
    }

    @Override
    public final void applyTo(Agent<?> agent) {
        Memory memory = Memory.of(agent);
        memory.perception.probes.requireFit(agent, this);
        memory.tune(this);
    }

    final void save(SnapshotWriter out) {
        out.writeString(sense.name());
        out.writeLong(basics.maxAge);
        out.writeInt(basics.attitudes);
        out.writeBoolean(basics.dominant);
        saveOwn(out);
    }

    static SenseTrait<?> load(SnapshotReader in) {
        String name = in.readString();
        Basics basics = new Basics(in.readLong(), in.readInt(), in.readBoolean());
        in.require(basics.maxAge >= 0 && basics.attitudes > 0 && basics.attitudes <= Attitudes.ALL, "sense settings");
        if (name.equals(Sense.SIGHT.name())) {
            return Sight.loadOwn(in).with(basics);
        }
        if (name.equals(Sense.HEARING.name())) {
            return Hearing.loadOwn(in).with(basics);
        }
        if (name.equals(Sense.DAMAGE.name())) {
            return DamageSense.create().with(basics);
        }
        if (name.equals(Sense.TEAM.name())) {
            return TeamSense.create().with(basics);
        }
        return CustomSense.loadOwn(name, in).with(basics);
    }
}
