package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Trait;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.sense.AttitudeMask;
import dev.vigil.perception.internal.sense.DefinitionCodec;
import dev.vigil.perception.internal.sense.SenseBasics;
import dev.vigil.perception.internal.sense.SenseSettings;
import java.util.List;

/**
 * The settings that every sense has. They are immutable: each method returns a changed copy. Giving an agent new
 * settings for a sense that it has, with {@link Agent#add}, retunes that sense and keeps what it remembers.
 *
 * @param <S> the class of the settings
 */
public abstract class SenseTrait<S extends SenseTrait<S>> implements Trait {
    /** Saves and loads each kind. */
    static final DefinitionCodec CODEC = new DefinitionCodec() {
        @Override
        public Object identity(SenseTrait<?> trait) {
            return List.of(trait.sense, trait.basics, trait.own());
        }

        @Override
        public void save(SenseTrait<?> trait, SnapshotWriter out) {
            out.writeString(trait.sense.name());
            trait.basics.save(out);
            trait.saveOwn(out);
        }

        @Override
        public SenseSettings load(SnapshotReader in) {
            String name = in.readString();
            SenseBasics basics = SenseBasics.load(in);
            SenseTrait<?> own = loadKind(name, in);
            SenseTrait<?> whole = own.with(basics);
            return whole.settings;
        }
    };

    final Sense sense;
    final SenseBasics basics;
    private final SenseSettings settings;

    SenseTrait(Sense sense, SenseBasics basics) {
        this(sense, basics, SenseSettings.Plain::new);
    }

    SenseTrait(Sense sense, SenseBasics basics, SenseSettings.Maker maker) {
        this.sense = sense;
        this.basics = basics;
        settings = maker.make(this, basics, sense.messages);
    }

    abstract S with(SenseBasics changed);

    /** Writes the settings that only this sense has. */
    void saveOwn(SnapshotWriter out) {}

    /** Those settings, as a value that is equal to another if they are written alike. */
    Object own() {
        return sense;
    }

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
        return with(new SenseBasics(maxAge, basics.attitudes(), basics.dominant()));
    }

    /** Sets whom it perceives, by the agent's attitude toward them. By default it perceives only hostile actors. */
    public final S detecting(Attitude first, Attitude... more) {
        return with(new SenseBasics(basics.maxAge(), AttitudeMask.of(first, more), basics.dominant()));
    }

    /** Makes it perceive hostile, neutral and friendly actors alike. */
    public final S detectingEveryone() {
        return with(new SenseBasics(basics.maxAge(), AttitudeMask.ALL, basics.dominant()));
    }

    /** Makes this sense give the last known position until it expires, even when another has a newer stimulus. */
    public final S dominant() {
        return with(new SenseBasics(basics.maxAge(), basics.attitudes(), true));
    }

    /** The sense that these settings are for. */
    public final Sense sense() {
        return sense;
    }

    /** The forget timer in seconds; infinite if it never forgets. */
    public final double forgetAfter() {
        return Ticks.toSeconds(basics.maxAge());
    }

    @Override
    public final void applyTo(Agent<?> agent) {
        Memory.of(agent).senses.tune(agent, settings);
    }

    private static SenseTrait<?> loadKind(String name, SnapshotReader in) {
        if (name.equals(Sense.SIGHT.name())) {
            return Sight.loadOwn(in);
        }
        if (name.equals(Sense.HEARING.name())) {
            return Hearing.loadOwn(in);
        }
        if (name.equals(Sense.DAMAGE.name())) {
            return DamageSense.create();
        }
        return name.equals(Sense.TEAM.name()) ? TeamSense.create() : CustomSense.loadOwn(name, in);
    }
}
