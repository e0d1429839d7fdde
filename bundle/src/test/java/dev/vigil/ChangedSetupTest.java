package dev.vigil;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Stateful;
import dev.vigil.agent.Vec;
import dev.vigil.bt.Decorators;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Combat;
import dev.vigil.combat.Effect;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Hazard;
import dev.vigil.combat.Strike;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.circle.Ring;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.TokenScore;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.Area;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Route;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sense;
import dev.vigil.query.Queries;
import dev.vigil.query.Query;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryGenerators;
import dev.vigil.statetree.StateTree;
import dev.vigil.utility.Brain;
import dev.vigil.utility.Considerations;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever changes the run is either restored or noted. */
class ChangedSetupTest {
    private static final Faction SIDE = Faction.of("side");
    private static final GameTag MELEE = GameTag.of("melee");
    private static final ActorKey TARGET = Key.actor("target");
    private static final PointKey SPOT = Key.point("spot");
    private static final Sense SMELL = Sense.continuous("smell");

    private static GridNavigator grid() {
        return new GridNavigator(GridMap.ofRows("....\n...."), Space.XY);
    }

    private static AiWorld world(AiSystem... systems) {
        AiWorld.Builder builder = AiWorld.builder(Space.XY);
        Arrays.stream(systems).forEach(builder::with);
        return builder.build();
    }

    static Stream<Function<GridNavigator, AiSystem>> usersOfAGrid() {
        return Stream.of(
                Perception::in,
                Combat::in,
                Queries::in,
                Movement::on,
                grid -> Queries.create().navigator(grid),
                grid -> Tokens.of(TokenPool.worldWide(MELEE, 1)).sightBlockedBy(grid));
    }

    @ParameterizedTest
    @MethodSource("usersOfAGrid")
    void doorsAreSavedAndHashedWhicheverSystemHasTheGrid(Function<GridNavigator, AiSystem> user) {
        GridNavigator level = grid();
        AiWorld original = world(user.apply(level));
        long open = original.hash();
        level.door(1, 1).close();
        GridNavigator other = grid();
        other.door(2, 0).close();
        AiWorld loaded = world(user.apply(other));
        assertThat(loaded.restore(original.save()).notes()).isEmpty();
        assertThat(List.of(other.cell(1, 1), other.cell(2, 0))).containsExactly(GridCell.WALL, GridCell.OPEN);
        assertThat(loaded.hash()).isEqualTo(original.hash()).isNotEqualTo(open);
    }

    /** A level of the game's own, which counts how often it is restored. */
    private static final class Fog implements Occlusion, Stateful {
        boolean thick;
        int restores;

        @Override
        public boolean blocks(Sightline line) {
            return thick;
        }

        @Override
        public void save(SnapshotWriter out) {
            out.writeBoolean(thick);
        }

        @Override
        public Runnable load(SnapshotReader in) {
            boolean saved = in.readBoolean();
            return () -> {
                thick = saved;
                restores++;
            };
        }
    }

    @Test
    void aLevelIsRestoredOnceHoweverManySystemsShareIt() {
        Fog fog = new Fog();
        fog.thick = true;
        byte[] saved = world(Perception.in(fog), Combat.in(fog)).save();
        List<Fog> fogs = List.of(new Fog(), new Fog(), new Fog());
        assertThat(world(Perception.in(fogs.get(0)), Combat.in(fogs.get(0)))
                        .restore(saved)
                        .notes())
                .isEmpty();
        assertThat(world(Perception.in(fogs.get(1)), Combat.in(fogs.get(2)))
                        .restore(saved)
                        .notes())
                .isEmpty();
        assertThat(fogs).allMatch(each -> each.thick && each.restores == 1);
    }

    private static Arguments setting(String note, IntFunction<AiSystem> system) {
        return Arguments.of(note, (IntFunction<AiWorld>) n -> world(system.apply(n)));
    }

    static Stream<Arguments> settings() {
        Supplier<Perception> senses = () -> Perception.in(Occlusion.NONE);
        Supplier<Combat> combat = () -> Combat.in(Occlusion.NONE);
        IntFunction<Effect> burn = n -> Effect.named("burn").adding(GameAttribute.HEALTH, -n);
        return Stream.of(
                Arguments.of("eventLimit was 1 at the save, and is 2 now", (IntFunction<AiWorld>)
                        n -> AiWorld.builder(Space.XY).eventLimit(n).build()),
                Arguments.of("list of systems", (IntFunction<AiWorld>) n -> n == 1 ? world() : world(senses.get())),
                setting("searchBudget was 1", n -> Movement.on(grid()).searchBudget(n)),
                setting("holdWhile", n -> Movement.on(grid()).holdWhile(MELEE.child("n" + n))),
                setting("navigator is of another kind", n -> Movement.on(n == 1 ? grid() : Navigator.open(Space.XY))),
                setting("cell size", n -> Perception.in(new GridNavigator(grid().map(), Space.XY, n, new Vec()))),
                setting("level was given", n -> Perception.in(n == 1 ? line -> true : Occlusion.NONE)),
                setting("rayBudget was 1", n -> senses.get().rayBudget(n)),
                setting("sightAtThinkRate", n -> senses.get().sightAtThinkRate(n == 1)),
                setting("wallLoss", n -> n == 1 ? senses.get().wallLoss(line -> 3) : senses.get()),
                setting(
                        "pathDistance",
                        n -> n == 1 ? senses.get() : senses.get().pathDistance(line -> 3)),
                setting(
                        "list of probes",
                        n -> n == 1 ? senses.get() : senses.get().probe(SMELL, (nose, other) -> 1)),
                setting("budget was 1", n -> Queries.create().budget(n)),
                setting("eyeHeight", n -> Queries.create().eyeHeight(n)),
                setting("pool 'melee'", n -> Tokens.of(TokenPool.perTarget(MELEE, n))),
                setting(
                        "pool 'melee'",
                        n -> Tokens.of(TokenPool.perTarget(MELEE, 1).score(TokenScore.standard(n)))),
                setting("combat circle: its size", n -> CombatCircle.of(Ring.at(1, 4), Ring.at(1 + n, 4))),
                setting("friendlyFire", n -> combat.get().friendlyFire(n == 1)),
                setting(
                        "ability 'jab'",
                        n -> combat.get()
                                .abilities(Ability.named("jab")
                                        .strike(1, Strike.thrust(1).damage(n, 0)))),
                setting("effect 'burn'", n -> combat.get().effects(burn.apply(n))),
                setting("hazard 'fire'", n -> combat.get().hazards(Hazard.circle("fire", n, burn.apply(1)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("settings")
    void aSettingThatDiffersIsNoted(String note, IntFunction<AiWorld> build) {
        byte[] saved = build.apply(1).save();
        assertThat(build.apply(1).restore(saved).notes()).isEmpty();
        assertThat(build.apply(2).restore(saved).notes())
                .singleElement()
                .asString()
                .contains(note);
    }

    static Stream<IntFunction<Behavior<Object>>> tunables() {
        Behavior<Object> idle = Behaviors.idle();
        return Stream.of(
                n -> Move.along(Route.loop(new Vec(1, 1), new Vec(n, 0))),
                n -> Move.to(SPOT).within(n),
                n -> Move.to(SPOT).avoiding(Area.circle(0, 0, n)),
                n -> Move.lookAround(n),
                n -> Move.wander(n),
                n -> Move.flee(TARGET, n),
                n -> Behaviors.uninterruptible(n, idle),
                n -> Decorators.timeLimit(1 + n * 1e-6, idle),
                n -> Decorators.repeat(n, Behaviors.succeed()),
                n -> StateTree.named("tree")
                        .state("a", a -> a.run(idle).after(n).goTo("b"))
                        .state("b", b -> b.run(idle))
                        .build(),
                n -> Brain.named("brain")
                        .action("rest", idle, rest -> rest.consider(Considerations.distanceTo(SPOT, 0, n)))
                        .build(),
                n -> Query.of("near", QueryGenerators.ring(QueryContexts.querier(), n, 4))
                        .into(SPOT),
                n -> Query.of("foes", QueryGenerators.known().tagged(MELEE.child("n" + n)))
                        .into(TARGET));
    }

    @ParameterizedTest
    @MethodSource("tunables")
    void stockNodesAreToldApartByTheirSettings(IntFunction<Behavior<Object>> tuned) {
        Supplier<AiWorld> empty = () -> world(Movement.on(grid()), Queries.create());
        AiWorld original = empty.get();
        original.add(SIDE).possess(Behaviors.named("job", tuned.apply(1)), Walk.speed(1));
        original.add(SIDE).possess(Behaviors.named("job", tuned.apply(2)), Walk.speed(1));
        Behavior<Object> first = Behaviors.named("job", tuned.apply(1));
        Behavior<Object> second = Behaviors.named("job", tuned.apply(2));
        AiWorld loaded = empty.get();
        assertThat(loaded.restore(original.save(), new RestoreOptions().behaviors(second, first))
                        .notes())
                .isEmpty();
        assertThat(loaded.actor(1).agent().behavior()).isSameAs(first);
        assertThat(loaded.actor(2).agent().behavior()).isSameAs(second);
    }

    @Test
    void sensesAndAttributesAreTheSameObjectsForOneName() {
        assertThat(Sense.continuous("smell")).isSameAs(SMELL);
        assertThat(Sense.instant("smell").isContinuous()).isFalse();
        assertThat(GameAttribute.of("health")).isSameAs(GameAttribute.HEALTH);
    }
}
