package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.TARGET;
import static dev.vigil.assets.internal.vocabulary.StockKinds.BEHAVIOR;
import static dev.vigil.assets.internal.vocabulary.StockKinds.SENSE;
import static dev.vigil.assets.internal.vocabulary.StockKinds.TAG;

import dev.vigil.agent.Behavior;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.perception.Alert;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sense;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TargetChoice;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.Tracking;

/** The behaviors, conditions and events of perception. */
final class PerceptionVocabulary {
    private static final ParamSpec<Double> WITHIN =
            ParamSpec.of("within", StockValues.POSITIVE, "How far the alert carries.");
    private static final ParamSpec<Double> AFTER = ParamSpec.of(
                    "after", StockValues.NOT_NEGATIVE, "Seconds until it arrives.")
            .optional();
    private static final ParamSpec<Boolean> RELAYING =
            StockValues.flag("relaying", "It also passes on what it was only told.");

    private PerceptionVocabulary() {}

    static void addTo(TypeTable registry) {
        SenseVocabulary.addTo(registry);
        registry.type(
                        BEHAVIOR,
                        "track",
                        "Keeps a living hostile in a key, and sends `targetAcquired` and `targetLost`. It never ends.")
                .from(ParamSpec.of("target", StockValues.ACTOR_KEY, "The key that it writes."), Tracking::target)
                .option(
                        "clue",
                        StockValues.POINT_KEY,
                        "Gets the place of each noise and glimpse, and where the target was lost.",
                        Tracking::clue)
                .option(
                        "through",
                        SENSE.list(),
                        "The senses that find and keep a target. Without it, sight, damage and team.",
                        (tracking, senses) ->
                                tracking.through(StockValues.first(senses), StockValues.rest(senses, new Sense[0])))
                .option(
                        "ignoring",
                        StockKinds.TAG.list(),
                        "It takes and keeps no actor that has one of these tags.",
                        Each.of(Tracking::ignoring))
                .option(
                        "choosing",
                        StockKinds.TARGET_CHOICE,
                        "How it picks among hostiles. Without it, the nearest.",
                        Tracking::choosing);
        registry.type(BEHAVIOR, "alert", "Tells allies with a `teamSense` about someone.")
                .from(PerceptionVocabulary::alert, TARGET, WITHIN, AFTER, RELAYING);
        registry.type(StockKinds.CONDITION, "sees", "Holds while someone is in sight.")
                .from(TARGET, Sight::sees);
        registry.type(StockKinds.TARGET_CHOICE, "nearest", "The one whose last known position is nearest.")
                .is(TargetChoice.NEAREST);

        registry.type(SENSE, "sight", "Sight.").is(Sight.SENSE);
        registry.type(SENSE, "hearing", "Hearing.").is(Hearing.SENSE);
        registry.type(SENSE, "damage", "Being hurt.").is(DamageSense.SENSE);
        registry.type(SENSE, "team", "The alerts of allies.").is(TeamSense.SENSE);
        events(registry);
    }

    private static void events(TypeTable registry) {
        registry.type(TAG, "targetAcquired", "`track` has a new target.").is(Tracking.TARGET_ACQUIRED);
        registry.type(TAG, "targetLost", "`track` has lost its target.").is(Tracking.TARGET_LOST);
        registry.type(TAG, "seen", "Someone has come into sight.").is(Sight.SEEN);
        registry.type(TAG, "sightLost", "Someone has gone out of sight.").is(Sight.LOST);
        registry.type(TAG, "sawHide", "Someone hid while they were seen.").is(Sight.SAW_HIDE);
        registry.type(TAG, "sightExpired", "Someone has been out of sight for the forget time.")
                .is(Sight.EXPIRED);
        registry.type(TAG, "suspected", "A glimpse in a delayed zone has begun.")
                .is(Sight.SUSPECTED);
        registry.type(TAG, "cleared", "Awareness of a suspect is back at 0.").is(Sight.CLEARED);
        registry.type(TAG, "heard", "A noise was heard.").is(Hearing.HEARD);
        registry.type(TAG, "heardNoise", "A noise of one sort was heard.")
                .from(ParamSpec.of("noise", TAG, "The noise's tag, or one above it."), Hearing::heard);
        registry.type(TAG, "hearingExpired", "Nothing has been heard from someone for the forget time.")
                .is(Hearing.EXPIRED);
        registry.type(TAG, "hurt", "The `damageSense` has felt damage.").is(DamageSense.HURT);
        registry.type(TAG, "alerted", "The `teamSense` has received an alert.").is(TeamSense.ALERTED);
        registry.type(TAG, "forgotten", "No sense remembers someone any more.").is(Perception.FORGOTTEN);
        ParamSpec<Sense> sense =
                ParamSpec.of("sense", SENSE, "The sense. Without it, any.").optional();
        registry.type(TAG, "senseGained", "A sense has begun to perceive someone.")
                .from(given -> given.has(sense) ? given.get(sense).gained() : Perception.GAINED, sense);
        registry.type(TAG, "senseLost", "A sense has stopped perceiving someone.")
                .from(given -> given.has(sense) ? given.get(sense).lost() : Perception.LOST, sense);
        registry.type(TAG, "senseExpired", "A sense has forgotten someone.")
                .from(given -> given.has(sense) ? given.get(sense).expired() : Perception.EXPIRED, sense);
    }

    private static Behavior<Object> alert(Arguments given) {
        Alert alert = Alert.within(given.get(WITHIN));
        alert = given.has(AFTER) ? alert.after(given.get(AFTER)) : alert;
        return (given.get(RELAYING) ? alert.relaying() : alert).about(given.get(TARGET));
    }
}
