package dev.vigil.perception.internal.sense;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.perception.Loss;
import dev.vigil.perception.Sense;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tags and reasons of one sense's events. They are made once, so that sending an event allocates nothing. */
public final class SenseMessages {
    public static final GameTag FORGOTTEN = GameTag.of("perception.forgotten");

    public final Sense sense;
    public final String gainedReason;
    public final String expiredReason;
    final GameTag gained;
    private final Map<Loss, String> lostReasons;

    public SenseMessages(Sense sense, GameTag gained, String gainedReason) {
        this(sense, gained, gainedReason, sense.name() + " of {actor} expired", new EnumMap<>(Loss.class));
        for (Loss loss : Loss.values()) {
            lostReasons.put(loss, sense.name() + " of {actor} was lost (" + Text.words(loss) + ")");
        }
    }

    private SenseMessages(
            Sense sense, GameTag gained, String gainedReason, String expiredReason, Map<Loss, String> lostReasons) {
        this.sense = sense;
        this.gained = gained;
        this.gainedReason = gainedReason;
        this.expiredReason = expiredReason;
        this.lostReasons = lostReasons;
    }

    /** A copy for one kind of stimulus, such as a noise. */
    public SenseMessages gainedAs(GameTag tag, String reason) {
        return new SenseMessages(sense, tag, reason, expiredReason, lostReasons);
    }

    String lostReason(Loss loss) {
        return Objects.requireNonNull(lostReasons.get(loss));
    }

    /** Why an actor was forgotten. The loss is null if its time ran out. */
    public static String forgottenReason(@Nullable Loss loss) {
        if (loss == null) {
            return "forgot {actor}";
        }
        return loss == Loss.REMOVED ? "{actor} was removed" : "was made to forget {actor}";
    }
}
