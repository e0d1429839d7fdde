package dev.vigil.defaults;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Combat;
import dev.vigil.combat.Strike;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.perception.Perception;
import dev.vigil.query.Queries;
import dev.vigil.testkit.TestWorld;

/** Every system with its default settings, at 20 Hz, on 40 by 40 cells with a wall at x = 30. */
final class Yard {
    static final Faction GUARDS = Faction.of("guards");
    static final Faction HEROES = Faction.of("heroes");
    static final ActorKey TARGET = Key.actor("target");
    static final PointKey CLUE = Key.point("clue");
    static final double DT = 0.05;

    private static final GridMap MAP = GridMap.of(40, 40, (x, y) -> x == 30 ? GridCell.WALL : GridCell.OPEN);

    final GridNavigator level = new GridNavigator(MAP, Space.XY);
    final Perception perception = Perception.in(level);
    final Combat combat = Combat.in(level);
    final AiWorld world = AiWorld.builder(Space.XY)
            .with(perception)
            .with(Movement.on(level))
            .with(Queries.in(level))
            .with(combat)
            .build();
    final TestWorld test = new TestWorld(world).dt(DT);

    ActorOf<AiActor> add(Faction faction, double x, double y) {
        ActorOf<AiActor> actor = world.add(faction);
        move(actor, x, y);
        return actor;
    }

    static void move(AiActor actor, double x, double y) {
        actor.setPose(new Pose().at(x, y));
    }

    /** Of the default 100 poise, a loss of 50 staggers and one of 100 knocks down. */
    void hit(AiActor attacker, AiActor victim, double poise) {
        combat.hit(attacker, victim, Strike.thrust(1).damage(1, poise), new Vec(), new Vec(-1, 0));
    }
}
