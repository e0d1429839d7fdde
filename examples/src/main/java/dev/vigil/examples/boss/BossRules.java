package dev.vigil.examples.boss;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Space;
import dev.vigil.combat.Combat;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.circle.Ring;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import dev.vigil.examples.arena.Hero;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.perception.Perception;

/** The game's world. The hero and its abilities are the arena's. */
final class BossRules {
    static final Faction ENEMIES = Faction.of("enemies");
    static final GameTag MELEE = GameTag.of("melee");

    /** The hero faces the boss and one minion at a time, or three minions. */
    static final int TOKENS = 3;

    static final int BOSS_COST = 2;

    /** The boss goes first, however many minions have queued. Its fight is over before any of them is overdue. */
    private static final TokenPool POOL = TokenPool.perTarget(MELEE, TOKENS)
            .cooldown(0.8)
            .patience(90)
            .score(bid -> 100 * bid.cost() + 0.2 * bid.waited() - 0.1 * bid.distance());

    static AiWorld world(GridNavigator level, long seed) {
        Combat combat = Combat.in(level)
                .abilities(
                        BossAi.CLEAVE,
                        BossAi.LUNGE,
                        BossAi.ROAR,
                        BossAi.SLAM,
                        BossAi.BACKHAND,
                        BossAi.FLURRY,
                        BossAi.GORE)
                .abilities(MinionAi.BITE, Hero.GUARD, Hero.CUT, Hero.SMASH);
        return AiWorld.builder(Space.XY)
                .seed(seed)
                .with(Perception.in(level))
                .with(Tokens.of(POOL))
                .with(CombatCircle.of(Ring.at(3.2, 6), Ring.at(5.5, 10)))
                .with(Movement.on(level))
                .with(combat)
                .build();
    }

    private BossRules() {}
}
