package dev.vigil.assets.internal.vocabulary;

import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Effect;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Hazard;
import dev.vigil.combat.Heuristic;
import dev.vigil.combat.Strike;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.TokenScore;

/** The kinds of combat. */
public final class StockCombatKinds {
    public static final KindSpec<Ability> ABILITY =
            KindSpec.<Ability>of("ability", "Something that a fighter can do.").definedUnder("abilities");

    public static final KindSpec<Effect> EFFECT = KindSpec.<Effect>of(
                    "effect", "A change to a fighter's attributes and tags.")
            .definedUnder("effects");

    public static final KindSpec<Strike> STRIKE = StrikeVocabulary.kind(EFFECT);

    public static final KindSpec<Hazard> HAZARD = KindSpec.<Hazard>of(
                    "hazard", "A kind of dangerous ground, which the game places.")
            .definedUnder("hazards");

    public static final KindSpec<GameAttribute> ATTRIBUTE = KindSpec.<GameAttribute>of(
                    "attribute", "A quantity that fighters have, from 0 to a maximum.")
            .definedUnder("attributes");

    public static final KindSpec<Heuristic<Object>> HEURISTIC =
            KindSpec.of("heuristic", "A factor in the score of an ability.");

    public static final KindSpec<TokenPool> POOL =
            KindSpec.<TokenPool>of("pool", "Limits how many attack at once.").definedUnder("pools");

    public static final KindSpec<TokenScore> TOKEN_SCORE =
            KindSpec.of("token score", "Rates those who want a token, and those who hold one.");

    private StockCombatKinds() {}

    /** The world finds its abilities, effects, hazards and pools by name, so none can be written in place. */
    static String nameOf(Arguments given, KindSpec<?> kind) {
        String name = given.definedAs("");
        if (name.isEmpty()) {
            throw new IllegalArgumentException(
                    kind + " needs a name: define it under '" + kind.section + "', and write the name here");
        }
        return name;
    }
}
