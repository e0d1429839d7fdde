package dev.vigil.assets;

import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.ABILITY;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.EFFECT;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.HAZARD;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.POOL;

import dev.vigil.agent.Occlusion;
import dev.vigil.assets.internal.reload.HeldRules;
import dev.vigil.assets.internal.type.DefinitionKeeper;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.vocabulary.TokenVocabulary;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Combat;
import dev.vigil.combat.Effect;
import dev.vigil.combat.Hazard;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/**
 * The abilities, effects, hazards, token pools and combat circle that some files define, from which a game makes the
 * systems of its worlds. It is immutable.
 */
public final class CombatRules {
    private final HeldRules held;

    private CombatRules(HeldRules held) {
        this.held = held;
    }

    /**
     * Reads the rules of these files, and of those that they include. Call it before loading their behaviors, and not
     * while another thread loads.
     *
     * <p>From then on, every load or reload with the loader's registry shares these very abilities and pools, and refuses a
     * file that changes or adds one. Calling it again replaces them, for worlds that are built afterwards.
     *
     * @throws BehaviorFileException if a file has an error, or two define one name differently; the earlier rules then stay
     */
    public static CombatRules load(BehaviorLoader<?> loader, String... paths) {
        TypeTable registry = loader.registry.table;
        DefinitionKeeper earlier = registry.rules;
        HeldRules held = new HeldRules();
        registry.rules = held;
        try {
            Arrays.stream(paths).forEach(loader::load);
        } catch (RuntimeException refused) {
            registry.rules = earlier;
            throw refused;
        }
        held.close();
        return new CombatRules(held);
    }

    /** A new system, for one world, that lists every ability, effect and hazard. The game can add its own, and sockets. */
    public Combat combat(Occlusion level) {
        return Combat.in(level)
                .abilities(held.all(ABILITY).toArray(new Ability[0]))
                .effects(held.all(EFFECT).toArray(new Effect[0]))
                .hazards(held.all(HAZARD).toArray(new Hazard[0]));
    }

    /**
     * A new system, for one world, with every pool of the files and then the game's own.
     *
     * @throws IllegalArgumentException if that makes no pool, or two with one tag
     */
    public Tokens tokens(TokenPool... more) {
        List<TokenPool> pools = held.all(POOL);
        Collections.addAll(pools, more);
        return Tokens.of(pools.toArray(new TokenPool[0]));
    }

    /**
     * A new system, for one world.
     *
     * @throws IllegalStateException unless the files define exactly one circle
     */
    public CombatCircle circle() {
        List<Supplier<CombatCircle>> circles = held.all(TokenVocabulary.CIRCLE);
        if (circles.size() != 1) {
            throw new IllegalStateException(
                    "a world has one combat circle, but the files define " + circles.size() + " under 'circles'");
        }
        return circles.get(0).get();
    }
}
