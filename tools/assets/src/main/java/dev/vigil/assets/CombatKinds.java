package dev.vigil.assets;

import dev.vigil.assets.internal.vocabulary.StockCombatKinds;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Effect;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Hazard;
import dev.vigil.combat.Heuristic;
import dev.vigil.combat.Strike;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.TokenScore;

/** The kinds of combat to which a game can add types, and whose definitions it can get from a file. */
public final class CombatKinds {
    public static final Kind<Ability> ABILITY = new Kind<>(StockCombatKinds.ABILITY);

    public static final Kind<Effect> EFFECT = new Kind<>(StockCombatKinds.EFFECT);

    /** A game's own strike takes the damage and the other settings as a stock one does. */
    public static final Kind<Strike> STRIKE = new Kind<>(StockCombatKinds.STRIKE);

    public static final Kind<Hazard> HAZARD = new Kind<>(StockCombatKinds.HAZARD);

    public static final Kind<GameAttribute> ATTRIBUTE = new Kind<>(StockCombatKinds.ATTRIBUTE);

    /** Typed for any pawn: declare one that needs the pawn with {@link Registry#heuristic}. */
    public static final Kind<Heuristic<Object>> HEURISTIC = new Kind<>(StockCombatKinds.HEURISTIC);

    public static final Kind<TokenPool> POOL = new Kind<>(StockCombatKinds.POOL);

    public static final Kind<TokenScore> TOKEN_SCORE = new Kind<>(StockCombatKinds.TOKEN_SCORE);

    private CombatKinds() {}
}
