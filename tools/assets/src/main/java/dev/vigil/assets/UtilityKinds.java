package dev.vigil.assets;

import dev.vigil.agent.AiActor;
import dev.vigil.assets.internal.vocabulary.StockUtilityKinds;
import dev.vigil.utility.Candidates;
import dev.vigil.utility.Consideration;
import dev.vigil.utility.Curve;

/** The kinds of utility scoring to which a game can add types, and whose definitions it can get from a file. */
public final class UtilityKinds {
    public static final Kind<Curve> CURVE = new Kind<>(StockUtilityKinds.CURVE);

    /** Typed for any pawn: declare one that needs the pawn with {@link Registry#consideration}. */
    public static final Kind<Consideration<Object>> CONSIDERATION = new Kind<>(StockUtilityKinds.CONSIDERATION);

    /** Typed for any pawn: declare one that needs the pawn with {@link Registry#candidates}. */
    public static final Kind<Candidates<Object, AiActor>> CANDIDATES = new Kind<>(StockUtilityKinds.CANDIDATES);

    private UtilityKinds() {}
}
