package dev.vigil.perception;

import static dev.vigil.perception.Stage.GUARDS;
import static dev.vigil.perception.Stage.HEROES;
import static dev.vigil.perception.Stage.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.perception.internal.sense.AttitudeMask;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.SenseBasics;
import dev.vigil.perception.internal.sense.SenseWriter;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Clean-up, snapshots, determinism and allocation, on one busy scene. */
class PromisesTest {
    private static final Sense SMELL = Sense.continuous("smell");
    private static final Noise SHOUT = Noise.of("shout").decibels(60, 1);
    private static final Sight SIGHT =
            Sight.range(6).loseRange(7).fovDegrees(200).forgetAfter(0.75);
    private static final Hearing HEARING =
            Hearing.range(9).thresholdDecibels(40).forgetAfter(1);
    private static final Behavior<Object> BRAIN = TrackingTest.beside(TrackingTest.TRACKING, event -> {});

    /** Actors circle through a wall's shadow. It names them by id, so that it goes on after a restore. */
    private static final class Dance {
        final Perception perception = Perception.in(line -> (line.from().y > 2) != (line.to().y > 2));
        final AiWorld world = AiWorld.builder(Space.Z_UP).with(perception).build();
        final TestWorld test = new TestWorld(world).dt(0.25);
        final Pose pose = new Pose();
        int count;

        Dance(int count) {
            this.count = count;
            for (int id = 1; id <= count; id++) {
                join(id);
            }
            test.beforeEach(this::play);
        }

        void join(long id) {
            world.add(id, id % 2 == 0 ? GUARDS : HEROES)
                    .possess(BRAIN, SIGHT, HEARING, CustomSense.of(SMELL).forgetAfter(0.5));
        }

        void play(int update) {
            for (int id = 1; id <= count; id++) {
                AiActor actor = world.actor(id);
                AiActor next = world.actor(id % count + 1);
                if (actor == null || next == null) {
                    continue;
                }
                double angle = id + (id % 3 + 1) * (update % 20) * Math.PI / 10;
                actor.setPose(pose.at(id + 4 * Math.cos(angle), 4 * Math.sin(angle), 0)
                        .facing(-Math.sin(angle), Math.cos(angle)));
                if ((update + id) % 10 == 0) {
                    perception.emit(SHOUT, pose.position, id % 3 == 0 ? null : actor);
                }
                Agent<?> agent = actor.agent();
                if (agent != null && (update + id) % 10 < 3) {
                    perception.report(agent, SMELL, next, id);
                }
            }
        }

        TestWorld eventful() {
            to(
                    test,
                    1,
                    3,
                    agent -> perception.setSilhouette(
                            agent.actor(), Silhouette.of(0, 0, 1).and(0, 1, 0)));
            to(test, 2, 4, agent -> agent.thinkEvery(1.5));
            to(test, 3, 6, agent -> Memory.of(agent).setEnabled(Sight.SENSE, false));
            to(test, 3, 9, agent -> Memory.of(agent).setEnabled(Sight.SENSE, true));
            to(
                    test,
                    4,
                    10,
                    agent -> agent.add(
                            SIGHT.detectingEveryone().eyeHeight(1).neverForget().dominant()));
            to(test, 1, 12, agent -> agent.actor().setFaction(GUARDS));
            to(test, 4, 14, agent -> Memory.of(agent).forgetAll());
            return test;
        }

        TestWorld withComingsAndGoings() {
            test.before(5, () -> join(9));
            test.before(11, () -> Optional.ofNullable(world.actor(9)).ifPresent(AiActor::remove));
            test.before(11, () -> join(9));
            return eventful();
        }
    }

    @Test
    void survivesBeingInterruptedOrRestoredInAnyUpdate() {
        new Sweep(18, () -> new Dance(4).withComingsAndGoings()).interruptions().restores();
    }

    @Test
    void aWorldWithNoAgentsGoesOnFromASnapshotTakenWithSignalsAndRemovalsPending() {
        for (int update = 1; update < 16; update++) {
            Dance original = new Dance(6);
            original.eventful().step(update);
            original.play(update + 1);
            Objects.requireNonNull(original.world.actor(5)).remove();
            Dance copy = new Dance(0);
            copy.world.restore(original.world.save(), new RestoreOptions().behaviors(BRAIN));
            List<TraceRecord> expected = original.test.trace();
            List<TraceRecord> actual = copy.test.trace();
            expected.clear();
            for (int i = 0; i < 8; i++) {
                assertThat(copy.world.hash()).isEqualTo(original.world.hash());
                original.world.update(0.25);
                copy.world.update(0.25);
            }
            assertThat(actual.toString()).isEqualTo(expected.toString()).contains("sight");
        }
    }

    @Test
    void aMemorysHandleOutlastsARestore() {
        Stage stage = new Stage();
        Memory memory = stage.give(SIGHT);
        byte[] saved = stage.step().world.save();
        memory.forgetAll();
        stage.world.restore(saved);
        assertThat(memory.perceives(stage.player)).isTrue();
    }

    @Test
    void aSnapshotWithNonsenseSettingsIsRefusedAndChangesNothing() {
        AiSystem forger = new AiSystem("perception") {
            @Override
            protected void save(SnapshotWriter out) {
                out.writeBoolean(false);
                out.writeActor(null);
                out.writeActor(null);
                out.writeBoolean(true);
                out.writeAgent(world().agents().get(0));
                SenseWriter senses = new SenseWriter(out, 0, SenseTrait.CODEC);
                senses.writePercept(new Percept());
                out.writeInt(1);
                // The first settings in this snapshot.
                out.writeInt(0);
                SenseTrait.CODEC.save(SIGHT.with(new SenseBasics(-1, AttitudeMask.ALL, false)), out);
            }
        };
        AiWorld forged = AiWorld.builder(Space.XY).with(forger).build();
        forged.add(GUARDS).possess();
        Stage stage = new Stage();
        stage.give(SIGHT);
        long hash = stage.step().world.hash();
        assertThatThrownBy(() -> stage.world.restore(forged.save()))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("sense settings");
        assertThat(stage.world.hash()).isEqualTo(hash);
    }

    @Test
    void unrelatedAgentsAndDrawsChangeNothingForTheOthers() {
        Dance alone = new Dance(12);
        Dance crowded = new Dance(0);
        for (int i = 0; i < 40; i++) {
            ActorOf<AiActor> stranger = crowded.world.add(100 + i, Faction.of("strangers " + i));
            stranger.setPose(new Pose().at(-5000 - 3 * i, 777, 0));
            Agent<AiActor> agent = stranger.possess(Sight.range(0.1 + i % 2), Hearing.range(0.3));
            crowded.test.beforeEach(update -> agent.random().between(0, 1));
        }
        for (int id = 1; id <= 12; id++) {
            crowded.join(id);
        }
        crowded.count = 12;
        List<TraceRecord> expected = alone.test.trace();
        List<TraceRecord> actual = crowded.test.trace();
        alone.test.step(40);
        crowded.test.step(40);
        assertThat(expected).hasSizeGreaterThan(500);
        assertThat(actual.toString()).isEqualTo(expected.toString());
    }

    @Test
    void aWarmUpdateAndItsQueriesAllocateNothing() {
        Dance dance = new Dance(30);
        Memory memory = Memory.of(dance.world.agents().get(10));
        List<AiActor> found = new ArrayList<>(30);
        Stimulus stimulus = new Stimulus();
        Vec at = new Vec();
        int[] counts = {0, 0};
        dance.perception.listen(event -> counts[0]++);
        Runnable work = () -> {
            for (int i = 0; i < 200; i++) {
                dance.test.step();
                memory.find(Recall.KNOWN, found);
                AiActor nearest = memory.nearest(Recall.PERCEIVED);
                if (nearest != null && memory.predictedPosition(nearest, memory.age(nearest), at)) {
                    counts[1] += memory.stimulus(nearest, Sight.SENSE, stimulus) ? 1 : 0;
                }
            }
        };
        work.run();
        work.run();
        assertThat(Allocation.bytes(work)).isZero();
        assertThat(counts[0]).isGreaterThan(1000);
        assertThat(counts[1]).isPositive();
    }
}
