package dev.vigil.perception.internal.sense;

import dev.vigil.perception.Sense;
import dev.vigil.perception.SenseTrait;

/** What a {@code SenseTrait} hands down to the machinery. Immutable, and shared by the agents that have that trait. */
public abstract class SenseSettings {
    /** The settings of a sense whose trait shows all that is its own. */
    public static final class Plain extends SenseSettings {
        public Plain(SenseTrait<?> trait, SenseBasics basics, SenseMessages messages) {
            super(trait, basics, messages);
        }
    }

    /** Lets a trait choose the class of its settings, which point back at it. */
    public interface Maker {
        SenseSettings make(SenseTrait<?> trait, SenseBasics basics, SenseMessages messages);
    }

    public final SenseTrait<?> trait;
    public final Sense sense;
    public final SenseMessages messages;
    public final long maxAge;
    public final int attitudes;
    public final boolean dominant;

    protected SenseSettings(SenseTrait<?> trait, SenseBasics basics, SenseMessages messages) {
        this.trait = trait;
        this.messages = messages;
        sense = messages.sense;
        maxAge = basics.maxAge();
        attitudes = basics.attitudes();
        dominant = basics.dominant();
    }
}
