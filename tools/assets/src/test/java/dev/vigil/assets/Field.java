package dev.vigil.assets;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Trait;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.perception.Perception;

/** Open ground with an enemy on it. */
final class Field {
    final AiWorld world = AiWorld.builder(Space.XY)
            .seed(3)
            .with(Perception.in(Occlusion.NONE))
            .with(Movement.on(Navigator.open(Space.XY)))
            .build();
    final AiActor enemy = world.add(Faction.of("raiders"));

    Field() {
        enemy.setPose(new Pose().at(5, 1));
    }

    ActorOf<AiActor> recruit() {
        ActorOf<AiActor> actor = world.add(Faction.of("guards"));
        actor.setPose(new Pose().at(0, 0).facing(1, 0));
        return actor;
    }

    void run(double seconds) {
        for (int update = 0; update < seconds * 20; update++) {
            world.update(0.05);
        }
    }

    static long hashAfterRun(Behavior<Object> behavior, Trait... traits) {
        Field field = new Field();
        field.recruit().possess(behavior, traits);
        field.run(7.3);
        return field.world.hash();
    }
}
