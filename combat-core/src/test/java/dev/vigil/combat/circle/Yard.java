package dev.vigil.combat.circle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** A player who faces +X, on open ground or a grid, and a circle of two rings. */
final class Yard {
    static final ActorKey TARGET = Key.actor("target");
    static final Circling CIRCLE = Circling.around(TARGET);
    static final Faction FOES = Faction.of("foes");

    final CombatCircle circle;
    final AiWorld world;
    final TestWorld test;
    final AiActor player;
    final List<AiActor> foes = new ArrayList<>();
    private final Pose pose = new Pose();

    Yard() {
        this(Navigator.open(Space.XY), 0, 0);
    }

    Yard(Navigator ground, double u, double v) {
        this(CombatCircle.of(Ring.at(3, 6), Ring.at(5, 8)), ground, u, v);
    }

    Yard(CombatCircle circle, Navigator ground, double u, double v) {
        this.circle = circle;
        world = AiWorld.builder(ground.space())
                .with(Movement.on(ground))
                .with(circle)
                .build();
        test = new TestWorld(world).dt(1.0 / 30);
        player = world.add(Faction.of("heroes")).named("player");
        place(player, u, v, 0);
    }

    /** A grid of 30 by 30 cells. */
    static GridNavigator grid(BiPredicate<Integer, Integer> isWall) {
        String[] rows = new String[30];
        for (int row = 0; row < rows.length; row++) {
            StringBuilder cells = new StringBuilder();
            for (int column = 0; column < 30; column++) {
                cells.append(isWall.test(column, row) ? '@' : '.');
            }
            rows[row] = cells.toString();
        }
        return new GridNavigator(GridMap.ofRows(rows), Space.XY);
    }

    void place(AiActor actor, double u, double v, double angle) {
        world.space().point(u, v, 0, pose.position);
        world.space().point(Math.cos(angle), Math.sin(angle), 0, pose.facing);
        actor.setPose(pose);
    }

    AiActor foe(double u, double v) {
        return foe(u, v, CIRCLE);
    }

    AiActor foe(double u, double v, Behavior<Object> behavior) {
        ActorOf<AiActor> actor = world.add(FOES);
        place(actor, u, v, 0);
        actor.possess(behavior, Walk.speed(3).radius(0.3)).board().set(TARGET, player);
        foes.add(actor);
        return actor;
    }

    double offPlace(AiActor actor) {
        Vec place = new Vec();
        assertThat(circle.placeOf(actor, place)).isTrue();
        return place.distanceTo(actor.position(new Vec()));
    }

    /** Runs, and returns how near to the player any foe came. */
    double nearestDuring(double seconds) {
        double nearest = Double.POSITIVE_INFINITY;
        for (double end = world.time() + seconds; world.time() < end; ) {
            test.step();
            for (AiActor foe : foes) {
                nearest = Math.min(nearest, foe.distanceTo(player));
            }
        }
        return nearest;
    }

    long count(Class<? extends TraceRecord> kind) {
        return test.trace().stream().filter(kind::isInstance).count();
    }

    List<Integer> rings() {
        return foes.stream().map(circle::ringOf).toList();
    }
}
