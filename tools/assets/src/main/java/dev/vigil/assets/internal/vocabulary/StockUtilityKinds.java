package dev.vigil.assets.internal.vocabulary;

import dev.vigil.agent.AiActor;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.utility.Candidates;
import dev.vigil.utility.Consideration;
import dev.vigil.utility.Curve;

/** The kinds of utility scoring. */
public final class StockUtilityKinds {
    public static final KindSpec<Curve> CURVE = KindSpec.<Curve>of(
                    "curve", "Turns a raw score x, from 0 to 1, into what it is worth.")
            .definedUnder("curves")
            .standIn(Curve.linear())
            .option(
                    "inverted",
                    StockValues.BOOLEAN,
                    "Turns it upside down.",
                    (curve, on) -> on ? curve.inverted() : curve)
            .option(
                    "between",
                    NumberPair.VALUE,
                    "Moves its results onto this part of 0 to 1, after any inversion. Above 0, it sways a score and never vetoes.",
                    (curve, span) -> curve.between(span.from(), span.to()));

    public static final KindSpec<Consideration<Object>> CONSIDERATION = KindSpec.<Consideration<Object>>of(
                    "consideration",
                    "A score from 0 to 1. An action multiplies its considerations, so one 0 vetoes it.")
            .definedUnder("considerations")
            .standIn(Consideration.of("broken", facts -> 1))
            .option("name", StockValues.NAME, "What explanations call it.", Consideration::named)
            .option("curve", CURVE, "What the raw score is worth, in place of its own curve.", Consideration::curved);

    public static final KindSpec<Candidates<Object, AiActor>> CANDIDATES =
            KindSpec.of("set of candidates", "The actors for each of whom an action is scored.");

    private StockUtilityKinds() {}
}
