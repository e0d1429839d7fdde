package dev.vigil;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.bt.Abort;
import dev.vigil.bt.Decorators;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Collider;
import dev.vigil.combat.Combat;
import dev.vigil.combat.Effect;
import dev.vigil.combat.Fighter;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Hazard;
import dev.vigil.combat.Strike;
import dev.vigil.combat.circle.Circling;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.circle.Ring;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Route;
import dev.vigil.movement.Walk;
import dev.vigil.perception.CustomSense;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Memory;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sense;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Silhouette;
import dev.vigil.perception.Tracking;
import dev.vigil.perception.Zone;
import dev.vigil.query.Queries;
import dev.vigil.query.Query;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryGenerators;
import dev.vigil.query.QueryTests;
import dev.vigil.query.StockQueries;
import dev.vigil.utility.Brain;
import dev.vigil.utility.Considerations;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

/** A 2D game may keep anything in Z, such as a draw layer. */
class DrawLayersTest {
    private static final GameTag MELEE = GameTag.of("melee");
    private static final ActorKey TARGET = Key.actor("target");
    private static final PointKey MARK = Key.point("mark");
    private static final PointKey SPOT = Key.point("spot");
    private static final Sense TREMOR = Sense.instant("tremor");
    private static final Noise STEP = Noise.of("step");
    private static final Effect BLEEDING =
            Effect.named("bleeding").adding(GameAttribute.HEALTH, -1).every(0.5).lasting(2);
    private static final Hazard THORNS = Hazard.circle("thorns", 1, BLEEDING);
    private static final Strike SHOVE = Strike.byGame().damage(1, 60);
    private static final String MAP = """
            ................
            ................
            ...###..........
            ................
            ................
            ............#...
            ............#...
            ............#...
            ................
            ................
            ................
            ................
            """;

    private static final class Sprite {
        static final PoseAccess<Sprite> POSE =
                PoseAccess.of((sprite, out) -> out.set(sprite.pose), (sprite, pose) -> sprite.pose.set(pose));

        final Pose pose = new Pose();
        double layer;
    }

    /** Every system at work. The seed decides all but Z, which comes from the supplier. */
    private static final class Scene {
        final List<String> story = new ArrayList<>();
        final List<Sprite> sprites = new ArrayList<>();
        final GridNavigator level = new GridNavigator(GridMap.ofRows(MAP), Space.XY);
        final Perception perception = Perception.in(level);
        final Movement movement = Movement.on(level);
        final Queries queries = Queries.in(level);
        final Combat combat = Combat.in(level).effects(BLEEDING).hazards(THORNS);
        final Random random;
        final DoubleSupplier z;
        final AiWorld world;
        final AiActor player;

        Scene(long seed, DoubleSupplier z) {
            this.random = new Random(seed);
            this.z = z;
            Collider sword = Collider.capsule("hand", 0.2, 0.6)
                    .offset(0.6, 0, z.getAsDouble())
                    .normal(1, 0.5, z.getAsDouble());
            Ability chop = attack("chop", 1.6, Strike.colliders(sword));
            Ability slash = attack("slash", 1.6, Strike.swing(1.8, 120));
            Ability shoot = attack("shoot", 12, Strike.projectile(8, 20));
            combat.abilities(chop, slash, shoot);
            combat.socket(
                    "hand",
                    Sprite.class,
                    (sprite, out) -> out.at(sprite.pose.position.x, sprite.pose.position.y, z.getAsDouble())
                            .angleRadians(Math.atan2(sprite.pose.facing.y, sprite.pose.facing.x)));
            world = AiWorld.builder(Space.XY)
                    .seed(seed)
                    .with(perception)
                    .with(movement)
                    .with(queries)
                    .with(Tokens.of(TokenPool.perTarget(MELEE, 2)))
                    .with(CombatCircle.of(Ring.at(3, 6)))
                    .with(combat)
                    .build();
            player = add("heroes");
            combat.enlist(player, Fighter.health(5000));
            combat.place(THORNS, point());
            perception.setSilhouette(player, Silhouette.of(0.1, 0, z.getAsDouble()));
            for (Ability ability : List.of(chop, chop, slash, shoot)) {
                Behavior<Object> strike = sequence(
                        Abilities.choose(TARGET, Abilities.option(ability, 1)),
                        Abilities.approach(TARGET),
                        Abilities.use(TARGET));
                spawn(ability == shoot ? strike : AttackToken.of(MELEE, TARGET).run(strike, Circling.around(TARGET)));
            }
            others().forEach(this::spawn);
        }

        private static Ability attack(String name, double range, Strike strike) {
            return Ability.named(name).range(0, range).windUp(0.2).strike(0.3, strike.damage(5, 5));
        }

        private List<Behavior<Object>> others() {
            Vec post = point();
            Query nearMark = Query.of("near mark", QueryGenerators.points(point(), point(), point(), point()))
                    .score(-1, QueryTests.distanceTo(QueryContexts.of(MARK)).over(0, 20))
                    .score(0.5, QueryTests.dot(QueryContexts.of(MARK)))
                    .score(-0.2, QueryTests.pathLength(QueryContexts.querier()));
            return List.of(
                    Move.along(Route.loop(point(), point(), point())),
                    Move.along(Route.loop(post, new Vec(post.x, post.y, z.getAsDouble()))),
                    sequence(Move.to(point()), Move.faceDirection(direction()), Move.face(MARK), Move.home()),
                    sequence(Move.flee(MARK, 6), waitSeconds(0.3)),
                    Move.keepDistance(TARGET, 3, 5),
                    selector(
                            when(Conditions.inRange(MARK, 3), Abort.BOTH, Move.wander(3)),
                            when(Move.reachable(MARK), Abort.BOTH, Move.to(MARK))),
                    withService(nearMark.claiming(1).into(SPOT).sticky(0.1).every(0.5), Move.to(SPOT)),
                    StockQueries.cover(QueryContexts.of(MARK), 6)
                            .claiming(1.5)
                            .into(SPOT)
                            .then(Move.to(SPOT)),
                    Brain.named("nerve")
                            .action("go", Move.to(MARK), a -> a.consider(Considerations.distanceTo(MARK, 0, 10)))
                            .action(
                                    "chase",
                                    Move.chase(TARGET),
                                    a -> a.consider(Considerations.distanceTo(TARGET, 12, 0)))
                            .action("stay", idle(), a -> a.weight(0.2))
                            .build());
        }

        private Vec point() {
            Vec point = new Vec(0.5 + random.nextInt(16), 0.5 + random.nextInt(12), z.getAsDouble());
            return level.isWalkable(point) ? point : point();
        }

        private Vec direction() {
            double angle = 7 * random.nextDouble();
            return new Vec(Math.cos(angle), Math.sin(angle), z.getAsDouble());
        }

        private AiActor add(String faction) {
            Sprite sprite = new Sprite();
            sprite.pose.position.set(point());
            sprite.pose.facing.set(direction());
            sprite.layer = sprite.pose.position.z;
            sprites.add(sprite);
            return world.add(sprite, Sprite.POSE, Faction.of(faction));
        }

        private void spawn(Behavior<Object> behavior) {
            Zone ahead = Zone.box(14, 10, 1 + Math.abs(z.getAsDouble()))
                    .offset(0.5, 0, z.getAsDouble())
                    .detectAfter(0.1, 2);
            Agent<Sprite> agent = add("orcs")
                    .as(Sprite.class)
                    .possess(
                            withService(
                                    Tracking.target(TARGET),
                                    Decorators.repeatForever(Decorators.forceSuccess(behavior))),
                            random.nextBoolean()
                                    ? Sight.zones(ahead, Zone.sphere(4))
                                    : Sight.range(12).fovDegrees(200),
                            Hearing.range(7),
                            DamageSense.create(),
                            CustomSense.of(TREMOR),
                            Walk.speed(3).radius(0.3),
                            Fighter.health(500));
            agent.board().set(MARK, point());
            Pose home = new Pose();
            home.position.set(point());
            home.facing.set(direction());
            movement.setHome(agent, home);
        }

        Scene play(int updates) {
            for (int update = 0; update < updates; update++) {
                meddle(world.agents().get(random.nextInt(world.agents().size())));
                world.update(0.05);
                note();
            }
            return this;
        }

        private void meddle(Agent<?> agent) {
            Sprite sprite = sprites.get(random.nextInt(sprites.size()));
            sprite.layer = z.getAsDouble();
            sprite.pose.position.z = sprite.layer;
            switch (random.nextInt(30)) {
                case 0, 1 -> perception.emit(STEP, point(), player);
                case 2 -> perception.report(agent, TREMOR, player, point(), 1, null);
                case 3 -> perception.reportDamage(agent.actor(), player, point(), 1, null);
                case 4, 5, 6 -> agent.board().set(MARK, point());
                case 7 -> agent.board().set(SPOT, point());
                case 8 -> combat.hit(player, agent.actor(), SHOVE, point(), direction());
                case 9, 10 -> movement.push(player, direction(), 0.2);
                default -> {}
            }
        }

        private void note() {
            List<AiActor> near = new ArrayList<>();
            world.findActors(point(), 4, near);
            story.add(near + " " + queries.claimant(point()));
            for (AiActor actor : world.actors()) {
                Vec at = actor.position(new Vec());
                story.add(actor + " at " + at.x + ", " + at.y + " facing " + actor.facing(new Vec()) + ", "
                        + actor.distanceTo(player) + " away, health " + combat.value(actor, GameAttribute.HEALTH));
            }
            for (Agent<?> agent : world.agents()) {
                Vec believed = new Vec();
                agent.locate(player, believed);
                story.add(agent + " believes " + believed + ", aware "
                        + Memory.of(agent).awareness(player));
            }
        }
    }

    @Test
    void aSceneWithAnyZPlaysAsOneWithNoneAndEveryPawnKeepsItsOwn() {
        for (int seed = 1; seed <= 6; seed++) {
            Random layers = new Random(-seed);
            Scene flat = new Scene(seed, () -> 0).play(300);
            Scene layered = new Scene(seed, () -> 40 * layers.nextDouble() - 20).play(300);
            for (int line = 0; line < flat.story.size(); line++) {
                assertThat(layered.story.get(line))
                        .as("seed %d, line %d", seed, line)
                        .isEqualTo(flat.story.get(line));
            }
            assertThat(layered.sprites).allMatch(sprite -> sprite.pose.position.z == sprite.layer);
            assertThat(flat.combat.value(flat.player, GameAttribute.HEALTH)).isLessThan(5000);
        }
    }

    @Test
    void setPoseChangesAPawnsLayerOnlyWhenGivenOneAndARestorePutsItBack() {
        AiWorld world = AiWorld.builder(Space.XY).build();
        Sprite sprite = new Sprite();
        AiActor actor = world.add(sprite, Sprite.POSE, Faction.of("orcs"));
        sprite.pose.at(1, 1, 3);
        actor.setPose(new Pose().at(2, 2));
        assertThat(sprite.pose.position).isEqualTo(new Vec(2, 2, 3));
        byte[] saved = world.save();
        actor.setPose(new Pose().at(4, 4, 5));
        assertThat(sprite.pose.position).isEqualTo(new Vec(4, 4, 5));
        assertThat(actor.position(new Vec())).isEqualTo(new Vec(4, 4));
        world.restore(saved);
        assertThat(sprite.pose.position).isEqualTo(new Vec(2, 2, 3));
    }
}
