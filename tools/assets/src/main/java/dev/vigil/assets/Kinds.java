package dev.vigil.assets;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Score;
import dev.vigil.agent.Trait;
import dev.vigil.assets.internal.vocabulary.StockKinds;
import dev.vigil.perception.Sense;
import dev.vigil.perception.TargetChoice;

/** The stock kinds. A behavior or condition is typed for any pawn here; {@link Registry} keeps track of the real one. */
public final class Kinds {
    public static final Kind<Behavior<Object>> BEHAVIOR = new Kind<>(StockKinds.BEHAVIOR);

    public static final Kind<Condition<Object>> CONDITION = new Kind<>(StockKinds.CONDITION);

    public static final Kind<GameTag> TAG = new Kind<>(StockKinds.TAG);

    public static final Kind<Trait> TRAIT = new Kind<>(StockKinds.TRAIT);

    public static final Kind<Score<Object>> SCORE = new Kind<>(StockKinds.SCORE);

    public static final Kind<Sense> SENSE = new Kind<>(StockKinds.SENSE);

    public static final Kind<TargetChoice> TARGET_CHOICE = new Kind<>(StockKinds.TARGET_CHOICE);

    private Kinds() {}
}
