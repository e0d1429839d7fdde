package dev.vigil.examples.crowd;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Space;
import dev.vigil.combat.Combat;
import dev.vigil.combat.CombatListener;
import dev.vigil.combat.Hit;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.circle.Ring;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Perception;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's world, with its caps. They grow with the cast, so that a trooper waits as long in a war of any size. */
public final class War {
    static final List<Faction> SIDES =
            Stream.of("red", "blue", "green", "yellow").map(Faction::of).toList();
    static final GameTag MELEE = GameTag.of("melee");

    /** Neutral to all, so that nobody keeps a corpse as its target. */
    private static final Faction FALLEN = Faction.of("fallen");

    private static final Noise CLASH = Noise.of("clash");

    public static AiWorld world(GridNavigator level, AiSystem camera, int troopers, long seed) {
        Perception perception = Perception.in(level).sightAtThinkRate(true).rayBudget(200 + troopers / 5);
        Combat combat = Combat.in(level).abilities(TrooperAi.CUT, TrooperAi.LUNGE);
        combat.listen(new CombatListener() {
            @Override
            public void hit(Hit hit) {
                perception.emit(CLASH, hit.attacker());
            }

            @Override
            public void died(AiActor fighter, @Nullable AiActor killer) {
                fighter.setFaction(FALLEN);
            }
        });
        AiWorld world = AiWorld.builder(Space.XY)
                .seed(seed)
                .with(camera)
                .with(perception)
                .with(Tokens.of(TokenPool.perTarget(MELEE, 2)))
                .with(CombatCircle.of(Ring.at(2.8, 6)))
                .with(Movement.on(level).searchBudget(500 + troopers))
                .with(combat)
                .build();
        SIDES.forEach(side -> world.setAttitude(side, FALLEN, Attitude.NEUTRAL));
        return world;
    }

    private War() {}
}
