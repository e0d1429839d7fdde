package dev.vigil.perception;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.util.Interner;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.perception.internal.sense.SenseMessages;

/**
 * The name of a way of perceiving: a stock one such as {@link Sight#SENSE}, or one of the game's own. Keep it in a
 * constant. Senses of one name and kind are the same object, also after a load.
 */
public final class Sense {
    static final GameTag GAINED = GameTag.of("perception.gained");
    static final GameTag LOST = GameTag.of("perception.lost");
    static final GameTag EXPIRED = GameTag.of("perception.expired");
    static final Sense SIGHT = new Sense("sight", true, "saw {actor} at {point}");
    static final Sense HEARING = new Sense("hearing", false, "heard a noise at {point}");
    static final Sense DAMAGE = new Sense("damage", false, "was hurt by {actor} from {point}");
    static final Sense TEAM = new Sense("team", false, "was told of {actor} at {point}");

    private static final Interner<Sense> CONTINUOUS = new Interner<>(name -> custom(name, true));
    private static final Interner<Sense> INSTANT = new Interner<>(name -> custom(name, false));

    final SenseMessages messages;

    private final String name;
    private final boolean continuous;
    private final GameTag gained;
    private final GameTag lost;
    private final GameTag expired;

    private Sense(String name, boolean continuous, String gainedReason) {
        this.name = name;
        this.continuous = continuous;

        gained = GAINED.child(name);
        lost = LOST.child(name);
        expired = EXPIRED.child(name);
        messages = new SenseMessages(this, gained, gainedReason);
    }

    /**
     * A sense of the game's own that perceives an actor for as long as the game {@linkplain Perception#report reports}
     * it before each update, and loses it in the first update without a report.
     *
     * @param name one word, such as "smell"
     */
    public static Sense continuous(String name) {
        return CONTINUOUS.get(name);
    }

    /**
     * A sense of the game's own for which each {@linkplain Perception#report report} is an event, as a noise is.
     *
     * @param name one word, such as "touch"
     */
    public static Sense instant(String name) {
        return INSTANT.get(name);
    }

    private static Sense custom(String name, boolean continuous) {
        if (!Require.name("a sense's name", name).matches("[^.\\s]+") || isBuiltIn(name)) {
            throw new IllegalArgumentException(
                    "a sense's name must be one word other than sight, hearing, damage and team, but is '"
                            + Text.oneLine(name) + "'");
        }
        return new Sense(name, continuous, "sensed {actor} by " + name + " at {point}");
    }

    static boolean isBuiltIn(String name) {
        return name.equals(SIGHT.name)
                || name.equals(HEARING.name)
                || name.equals(DAMAGE.name)
                || name.equals(TEAM.name);
    }

    public String name() {
        return name;
    }

    /** Whether it perceives over a stretch of time, as sight does, and not in single stimuli, as hearing does. */
    public boolean isContinuous() {
        return continuous;
    }

    /** The event for {@link SensePhase#GAINED}, with the actor, the point, and the strength as its number. */
    public GameTag gained() {
        return gained;
    }

    /** The event for {@link SensePhase#LOST}, with the actor and where it was last perceived. */
    public GameTag lost() {
        return lost;
    }

    /** The event for {@link SensePhase#EXPIRED}, with the actor, the point, and the age in seconds as its number. */
    public GameTag expired() {
        return expired;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Sense sense && gained.equals(sense.gained);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
