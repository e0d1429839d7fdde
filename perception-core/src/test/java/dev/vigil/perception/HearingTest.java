package dev.vigil.perception;

import static dev.vigil.perception.Stage.GUARDS;
import static dev.vigil.perception.Stage.HEROES;
import static dev.vigil.perception.Stage.STEP;
import static dev.vigil.perception.Stage.lastKnown;
import static dev.vigil.perception.Stage.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AgentException;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class HearingTest {
    private static final Noise SHOUT = Noise.of("voice.shout").decibels(60, 1);

    private final Stage stage = new Stage();

    /** NaN if it is not heard. */
    private double level(Memory memory, Noise noise, double x) {
        Stimulus heard = new Stimulus();
        stage.perception.emit(noise, new Vec(x, 0), null);
        stage.step();
        return memory.lastHeard(heard) && heard.time() == stage.world.time() ? heard.strength() : Double.NaN;
    }

    @Test
    void theSimplestUseNeedsOnlyAnInclusiveRange() {
        Memory memory = stage.give(Hearing.range(15));
        assertThat(level(memory, STEP, -15)).isZero();
        assertThat(level(memory, STEP, 15.00001)).isNaN();
    }

    @Test
    void theLevelFallsSixDecibelsForEachDoublingDownToTheThreshold() {
        Memory memory = stage.give(Hearing.range(100).thresholdDecibels(42));
        assertThat(level(memory, SHOUT, 0)).isEqualTo(60);
        assertThat(level(memory, SHOUT, 2)).isCloseTo(54, within(1e-9));
        assertThat(level(memory, SHOUT, 8)).isCloseTo(42, within(1e-9));
        assertThat(level(memory, SHOUT, 8.01)).isNaN();
        assertThat(level(memory, STEP, 90)).isZero();
    }

    @Test
    void theTraceSaysWhyANoiseInRangeWasNotHeard() {
        Memory memory = stage.give(Hearing.range(20).thresholdDecibels(42));
        List<String> missed = new ArrayList<>();
        stage.world.trace(record -> {
            if (record instanceof NoiseMissed) {
                missed.add(record.describe() + ": " + record.cause());
            }
        });
        level(memory, SHOUT, 8);
        level(memory, SHOUT, 21);
        assertThat(missed).as("heard, and out of range").isEmpty();

        level(memory, SHOUT, 16);
        stage.perception.wallLoss(line -> 15);
        level(memory, SHOUT, 2);
        stage.perception.wallLoss(line -> Double.POSITIVE_INFINITY);
        level(memory, STEP, 2);
        stage.perception.pathDistance(line -> 25);
        level(memory, SHOUT, 2);
        assertThat(missed)
                .containsExactly(
                        "did not hear voice.shout: 36 dB from 16 away is under the threshold of 42",
                        "did not hear voice.shout: 39 dB from 2 away, after 15 lost to walls, is under the threshold of 42",
                        "did not hear " + STEP + ": walls shut it out",
                        "did not hear voice.shout: its way is 25 long, and the range is 20");
    }

    @Test
    void theLevelFollowsTheLogarithmAtAnyDistance() {
        Noise noise = STEP.decibels(100, 0.3);
        for (double distance = 0.3; distance < 1e9; distance *= 1.01) {
            assertThat(Math.abs(noise.settings.levelAt(distance) - (100 - 6 * Math.log(distance / 0.3) / Math.log(2))))
                    .isLessThan(1e-11);
        }
    }

    @Test
    void rangesAndPlacesOfAnySizeAreServed() {
        double[] ranges = {1e-200, 0.5, 3, 1e6, 1e150, Double.MAX_VALUE};
        for (double origin : new double[] {0, -7, 3e7, -1e100}) {
            Stage far = new Stage();
            for (double range : ranges) {
                far.add("listener", GUARDS, origin, origin).possess(Hearing.range(range));
            }
            far.perception.emit(STEP, new Vec(origin, origin), null);
            assertThat(far.step().take()).hasSize(ranges.length);
        }
    }

    @Test
    void theGameCanSubtractForWalls() {
        stage.perception.wallLoss(line -> line.to().x > 0 ? 10 : Double.POSITIVE_INFINITY);
        Memory memory = stage.give(Hearing.range(100).thresholdDecibels(42));
        assertThat(level(memory, SHOUT, 2)).isCloseTo(44, within(1e-9));
        assertThat(level(memory, SHOUT, 4)).isNaN();
        assertThat(level(memory, STEP, -1)).isNaN();
        assertThat(level(memory, SHOUT, 0)).as("no line of zero length").isEqualTo(60);
    }

    @Test
    void theGameCanGiveTheDistanceByPath() {
        stage.perception.pathDistance(line -> 4 * line.to().x);
        Memory memory = stage.give(Hearing.range(10));
        assertThat(level(memory, SHOUT, 2)).isCloseTo(42, within(1e-9));
        assertThat(level(memory, SHOUT, 3)).isNaN();
        assertThatThrownBy(() -> level(memory, SHOUT, -1))
                .isInstanceOf(AgentException.class)
                .hasMessageContaining("the path distance must be");
    }

    @Test
    void aStoneDrawsTheListenerToTheStoneWhichStaysReadable() {
        Memory memory = stage.give(Hearing.range(10).forgetAfter(1));
        move(stage.player, 50, 0);
        stage.perception.emit(Noise.of("stone"), new Vec(0, 3), stage.player);
        stage.step();
        assertThat(lastKnown(memory, stage.player)).isEqualTo(new Vec(0, 3));
        stage.until(9);
        Stimulus last = new Stimulus();
        assertThat(memory.knows(stage.player)).isFalse();
        assertThat(memory.lastHeard(last)).isTrue();
        assertThat(last.position(new Vec())).isEqualTo(new Vec(0, 3));
    }

    @Test
    void eachNoiseIsReportedInTheOrderEmittedButNotOnesOwnOrAFriends() {
        stage.give(Hearing.range(10).detecting(Attitude.HOSTILE, Attitude.NEUTRAL));
        AiActor victim = stage.add("victim", HEROES, -9, 0);
        stage.perception.emit(STEP, stage.player);
        stage.perception.emit(STEP, stage.guard);
        stage.perception.emit(STEP, stage.add("friend", GUARDS, 1, 0));
        stage.perception.emit(SHOUT, victim);
        stage.perception.emit(STEP, stage.player);
        victim.remove();
        stage.step().expect("0.25 GAINED hearing player", "0.25 GAINED hearing null", "0.25 GAINED hearing player");
    }

    @Test
    void aBehaviorCanWaitForOneKindOfNoise() {
        Agent<AiActor> guard = stage.guard.possess(
                Behaviors.sequence(Behaviors.waitFor(Hearing.heard(GameTag.of("voice"))), Behaviors.idle()),
                Hearing.range(10));
        level(Memory.of(guard), STEP, 1);
        assertThat(guard.isRunning("idle")).isFalse();
        level(Memory.of(guard), SHOUT, 1);
        assertThat(guard.isRunning("idle")).isTrue();
    }

    @Test
    void aListenerWhosePoseIsNotFiniteHearsNothingUntilItIs() {
        List<SensePhase> phases = new ArrayList<>();
        Perception perception = Perception.in(Occlusion.NONE).listen(event -> phases.add(event.phase()));
        AiWorld world = AiWorld.builder(Space.XY).with(perception).build();
        Vec pawn = new Vec(0, Double.NaN);
        world.add(pawn, PoseAccess.<Vec>readOnly((at, pose) -> pose.at(at.x, at.y)), GUARDS)
                .possess(Hearing.range(5));
        perception.emit(STEP, new Vec(1, 0), null);
        world.update(0.1);
        assertThat(phases).isEmpty();

        pawn.y = 0;
        perception.emit(STEP, new Vec(1, 0), null);
        world.update(0.1);
        assertThat(phases).containsExactly(SensePhase.GAINED);
    }

    @Test
    void agreesWithTestingEveryPairInEverySpace() {
        Random random = new Random(5);
        Supplier<Vec> anywhere = () -> new Vec(random.nextDouble(200), random.nextDouble(200), random.nextDouble(20));
        for (Space space : Space.values()) {
            List<String> heard = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            Perception perception = Perception.in(Occlusion.NONE)
                    .listen(event -> heard.add(event.agent() + " " + event.position(new Vec())));
            AiWorld world = AiWorld.builder(space).with(perception).build();
            List<Vec> noises = new ArrayList<>();
            for (int i = 0; i < 100; i++) {
                Vec at = anywhere.get();
                noises.add(space.point(at.x, at.y, at.z, at));
                perception.emit(STEP, at, null);
            }
            for (int i = 0; i < 200; i++) {
                double range = i == 0 ? 1e9 : 1 + random.nextDouble(25);
                Vec at = anywhere.get();
                Pose pose = new Pose();
                space.point(at.x, at.y, at.z, pose.position);
                Agent<AiActor> agent = world.add(GUARDS).possess(Hearing.range(range));
                agent.actor().setPose(pose);
                noises.stream()
                        .filter(noise -> noise.distanceTo(pose.position) <= range)
                        .forEach(noise -> expected.add(agent + " " + noise));
            }
            world.update(1);
            assertThat(heard).hasSizeGreaterThan(200).isEqualTo(expected);
        }
    }
}
