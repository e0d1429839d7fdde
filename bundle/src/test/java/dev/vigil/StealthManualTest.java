package dev.vigil;

import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridDoor;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Alert;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.CustomSense;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Memory;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sense;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.Tracking;
import dev.vigil.perception.Zone;
import dev.vigil.statetree.StateTree;
import dev.vigil.testkit.TestWorld;
import org.junit.jupiter.api.Test;

/** The examples of docs/stealth.md. */
class StealthManualTest {
    static final Faction GUARDS = Faction.of("guards");
    static final ActorKey TARGET = Key.actor("target");
    static final PointKey CLUE = Key.point("clue");

    static final Zone NEAR = Zone.cone(3, 120);
    static final Zone FAR = Zone.cone(12, 80).detectAfter(1, 3);
    static final Sight EYES = Sight.zones(NEAR, FAR).decayOver(4).seeingThrough(Concealment.COVER, 1.5);

    static final Noise SNEAK = Noise.of("step.sneak").decibels(30, 1);
    static final Noise RUN = Noise.of("step.run").decibels(55, 1);
    static final Noise STONE = Noise.of("stone").decibels(60, 1);
    static final Hearing EARS = Hearing.range(20).thresholdDecibels(32);

    static final Alert SHOUT = Alert.within(20).after(0.5);

    static final Sense SMELL = Sense.continuous("smell");
    static final CustomSense NOSE = CustomSense.of(SMELL).range(6);
    static final Tracking SNIFFING = Tracking.target(TARGET).through(Sight.SENSE, SMELL);

    static final Tracking TRACKING = Tracking.target(TARGET).clue(CLUE);

    static final Behavior<Object> PURSUE =
            Move.facing(TARGET, Move.chase(TARGET).asNearAsPossible());

    static final Behavior<Object> GUARD = StateTree.named("guard")
            .evaluator(TRACKING)
            .state(
                    "calm",
                    calm -> calm.on(Sight.SUSPECTED)
                            .goTo("suspicious")
                            .on(Hearing.HEARD)
                            .restart()
                            .goTo("search")
                            .state("post", s -> s.background(Move.home()))
                            .state("search", s -> s.run(sequence(Move.to(CLUE), Move.lookAround(3)))))
            .state(
                    "suspicious",
                    s -> s.background(Move.face(CLUE))
                            .on(Sight.CLEARED)
                            .goTo("post")
                            .on(Hearing.HEARD)
                            .goTo("search"))
            .state("chase", s -> s.background(SHOUT.about(TARGET)).background(PURSUE))
            .on(Tracking.TARGET_ACQUIRED)
            .goTo("chase")
            .on(Tracking.TARGET_LOST)
            .goTo("search")
            .build();

    private final GridNavigator level = new GridNavigator(
            GridMap.of(40, 40, (column, row) -> column == 28 && row > 20 ? GridCell.WALL : GridCell.OPEN), Space.XY);
    private final Perception perception = Perception.in(level);
    private final AiWorld world =
            AiWorld.builder(Space.XY).with(perception).with(Movement.on(level)).build();
    private final TestWorld test = new TestWorld(world).dt(0.05);
    private final AiActor player = add(Faction.of("thieves"), 1, 20);
    private final Agent<AiActor> guard = guard(20, 20);

    private ActorOf<AiActor> add(Faction faction, double x, double y) {
        ActorOf<AiActor> actor = world.add(faction);
        actor.setPose(new Pose().at(x, y));
        return actor;
    }

    private Agent<AiActor> guard(double x, double y) {
        ActorOf<AiActor> actor = add(GUARDS, x, y);
        return actor.possess(GUARD, EYES, EARS, TeamSense.create(), DamageSense.create(), Walk.speed(3));
    }

    private void go(double x, double y) {
        player.setPose(new Pose().at(x, y));
    }

    private double guardsDistanceTo(double x, double y) {
        return guard.actor().position(new Vec()).distanceTo(new Vec(x, y));
    }

    @Test
    void aGlimpseTurnsTheGuardAndLingeringBringsTheFaction() {
        Agent<AiActor> ally = guard(5, 20);
        go(28, 16);
        test.run(1);
        double meter = Memory.of(guard).awareness();
        assertThat(meter).isBetween(0.35, 0.45);
        assertThat(guard.isRunning("suspicious")).isTrue();
        assertThat(guard.actor().facing(new Vec()).y).isLessThan(-0.4);
        go(39, 1);
        test.run(2);
        assertThat(guard.isRunning("post")).isTrue();
        go(27, 18);
        test.runUntil(() -> guard.isRunning("chase"), 3);
        test.run(0.4);
        assertThat(ally.isRunning("post")).isTrue();
        test.run(0.2);
        assertThat(ally.isRunning("chase")).isTrue();
    }

    @Test
    void sneakingIsSilentRunningIsNotAndAStoneDrawsTheGuard() {
        go(15, 20);
        perception.emit(SNEAK, player);
        test.run(0.5);
        assertThat(guard.isRunning("post")).isTrue();
        Vec landing = new Vec(24, 14);
        perception.emit(STONE, landing, player);
        go(1, 39);
        test.runUntil(() -> guardsDistanceTo(24, 14) < 1, 5);
        test.runUntil(() -> guard.isRunning("post") && guardsDistanceTo(20, 20) < 1, 10);
        go(12, 20);
        perception.emit(RUN, player);
        test.step();
        assertThat(guard.isRunning("search")).isTrue();
    }

    @Test
    void aWallMufflesRunning() {
        perception.wallLoss(line -> level.blocks(line) ? 15 : 0);
        go(30, 24);
        perception.emit(RUN, player);
        test.step();
        assertThat(Memory.of(guard).knows(player)).isFalse();
        go(30, 16);
        perception.emit(RUN, player);
        test.step();
        assertThat(Memory.of(guard).knows(player)).isTrue();
    }

    @Test
    void grassHidesFromTheGuardButNotFromTheDog() {
        Agent<AiActor> dog = add(GUARDS, 19, 20).possess(SNIFFING, EYES, NOSE);
        go(22.5, 20);
        boolean inGrass = true;
        boolean crouching = true;
        perception.setConcealed(player, Concealment.COVER, inGrass);
        perception.setVisibility(player, crouching ? 0.5 : 1);
        test.run(5);
        assertThat(guard.isRunning("post")).isTrue();
        assertThat(dog.board().get(TARGET)).isSameAs(player);
    }

    @Test
    void aChaserGoesToWhereItLastSawTheTargetAndNotToWhereItIs() {
        go(22, 21);
        test.step();
        go(27, 23);
        test.step();
        go(30, 35);
        test.run(4);
        assertThat(guard.isRunning("chase")).isTrue();
        assertThat(guardsDistanceTo(27, 23)).isLessThan(1.5);
    }

    @Test
    void aNoiseDrawsAGuardThatIsSuspiciousOrAlreadyLookingAround() {
        go(28, 16);
        test.run(0.5);
        assertThat(guard.isRunning("suspicious")).isTrue();
        go(1, 39);
        perception.emit(STONE, new Vec(20, 15), player);
        test.runUntil(() -> guard.isRunning("look around"), 3);
        perception.emit(STONE, new Vec(15, 15), player);
        test.runUntil(() -> guardsDistanceTo(15, 15) < 1, 3);
    }

    @Test
    void aChaseGoesOnWhenAGateOpens() {
        GridDoor gate = level.door(21, 0, 1, 40, GridCell.PIT);
        gate.close();
        go(22.5, 20);
        test.run(2);
        gate.open();
        test.runUntil(() -> guard.actor().distanceTo(player) < 0.5, 1);
    }
}
