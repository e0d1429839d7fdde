package dev.vigil.defaults;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitFor;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.bt.Decorators.repeatForever;
import static dev.vigil.defaults.Yard.GUARDS;
import static dev.vigil.defaults.Yard.HEROES;
import static dev.vigil.defaults.Yard.TARGET;
import static dev.vigil.perception.Hearing.HEARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Walk;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Tracking;
import dev.vigil.statetree.Priority;
import dev.vigil.statetree.StateTree;
import dev.vigil.testkit.Sweep;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Noise, in any amount, delays and displaces nothing else, and leaves no backlog. */
class SenseTrafficTest {
    private static final GameTag ORDER = GameTag.of("order");
    private static final List<Noise> NOISES = List.of(Noise.of("step"), Noise.of("cough"), Noise.of("clank"));

    private final Yard yard = new Yard();
    private final List<AiActor> crowd = new ArrayList<>();
    private final List<Double> times = new ArrayList<>();
    private final Behavior<Object> note =
            action("note", context -> times.add(context.world().time()));

    /** Hostiles behind the wall, who each make a noise in every update. */
    private static void gather(Yard yard, List<AiActor> crowd, int size) {
        while (crowd.size() < size) {
            crowd.add(yard.add(HEROES, 32, 8 + crowd.size() % 50 * 0.1));
        }
        yard.test.beforeEach(update -> {
            for (int i = 0; i < crowd.size(); i++) {
                yard.perception.emit(NOISES.get((i + update) % NOISES.size()), crowd.get(i));
            }
        });
    }

    private static Agent<AiActor> spawn(Yard yard, Behavior<Object> brain, double thinkInterval) {
        Agent<AiActor> agent = yard.add(GUARDS, 20, 10)
                .possess(brain, Sight.range(25), Hearing.range(40), DamageSense.create(), Walk.speed(1));
        agent.thinkEvery(thinkInterval);
        return agent;
    }

    private void nextThink(double interval) {
        yard.test.run(Math.max(Yard.DT, interval));
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "30, 0", "400, 0", "2, 0.25", "30, 0.25", "400, 1"})
    void everyGuardChasesInItsNextThink(int size, double interval) {
        gather(yard, crowd, size);
        List<Agent<AiActor>> guards = new ArrayList<>();
        for (ManualGuards guard : ManualGuards.values()) {
            guards.add(spawn(yard, guard.alone(), interval));
        }
        yard.test.run(3);
        AiActor player = yard.add(HEROES, 15, 12);
        nextThink(interval);
        assertThat(guards).allSatisfy(guard -> {
            assertThat(guard.board().get(TARGET)).isSameAs(player);
            assertThat(guard.isRunning("chase")).as(guard::explain).isTrue();
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.25})
    void anOrderABlowAndAConditionEachWinOverNoise(double interval) {
        gather(yard, crowd, 300);
        Behavior<Object> brain = StateTree.named("tree")
                .state(
                        "listen",
                        s -> s.on(HEARD)
                                .restart()
                                .goTo("listen")
                                .on(ORDER)
                                .goTo("react")
                                .on(DamageSense.HURT)
                                .goTo("react")
                                .when(TARGET.isSet())
                                .goTo("react"))
                .state("react", s -> s.terminal())
                .build();
        List<Agent<AiActor>> agents =
                List.of(spawn(yard, brain, interval), spawn(yard, brain, interval), spawn(yard, brain, interval));
        yard.test.run(2.1);
        agents.get(0).send(ORDER);
        yard.perception.reportDamage(agents.get(1).actor(), null, 1);
        agents.get(2).board().set(TARGET, crowd.get(0));
        nextThink(interval);
        assertThat(agents).allMatch(agent -> agent.isRunning("react"));
    }

    @Test
    void aNoiseDoesNotLeadAwayFromTheOnlyStateThatWouldHaveChased() {
        Agent<AiActor> guard = spawn(
                yard,
                StateTree.named("tree")
                        .evaluator(Tracking.target(TARGET))
                        .state(
                                "patrol",
                                s -> s.on(HEARD)
                                        .goTo("search")
                                        .on(Tracking.TARGET_ACQUIRED)
                                        .goTo("chase"))
                        .state("search", s -> s.run(waitSeconds(9)))
                        .state("chase", s -> s.terminal())
                        .build(),
                0);
        yard.test.step();
        yard.perception.emit(NOISES.get(0), yard.add(HEROES, 15, 10));
        yard.test.step();
        assertThat(guard.isRunning("chase")).isTrue();
    }

    @Test
    void anInnerTreeGetsItsOrderBeforeANoiseEndsIt() {
        Behavior<Object> inner = StateTree.named("inner")
                .state("wait", s -> s.on(ORDER).goTo("obey"))
                .state("obey", s -> s.run(note))
                .build();
        Agent<AiActor> agent = spawn(
                yard,
                StateTree.named("outer")
                        .state("duty", s -> s.run(inner).on(HEARD).goTo("search"))
                        .state("search", s -> s.terminal())
                        .build(),
                0);
        yard.test.step();
        agent.send(ORDER);
        yard.perception.emit(NOISES.get(0), new Vec(21, 10), null);
        yard.test.step();
        assertThat(times).hasSize(1);
        assertThat(agent.isRunning("search")).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "HIGH"})
    void aTaskGetsItsOrdersThoughNoiseRestartsItsStateInEveryThink(Priority priority) {
        gather(yard, crowd, 30);
        Agent<AiActor> agent = spawn(
                yard,
                StateTree.named("tree")
                        .state(
                                "wait",
                                s -> s.run(sequence(waitFor(ORDER), note))
                                        .on(HEARD)
                                        .priority(priority)
                                        .restart()
                                        .goTo("wait"))
                        .build(),
                0);
        yard.test.run(1);
        List.of(ORDER, ORDER, ORDER).forEach(agent::send);
        yard.test.step();
        assertThat(times).isNotEmpty();
        yard.test.run(1);
        assertThat(times).hasSize(3);
    }

    @Test
    void everyBlowIsFeltAmidTheNoise() {
        gather(yard, crowd, 300);
        Agent<AiActor> agent = spawn(yard, repeatForever(sequence(waitFor(DamageSense.HURT), note)), 0.25);
        yard.test.run(1);
        for (int i = 0; i < 5; i++) {
            yard.perception.reportDamage(agent.actor(), crowd.get(0), 1);
        }
        yard.test.run(2);
        assertThat(times).hasSize(5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5})
    void nothingReactsToNoiseOnceItHasStopped(double interval) {
        gather(yard, crowd, 100);
        spawn(yard, repeatForever(sequence(waitFor(HEARD), note)), interval);
        spawn(
                yard,
                task("one a tick", context -> {
                    if (context.nextEvent(HEARD) != null) {
                        times.add(context.world().time());
                    }
                    return context.sleepUntil(HEARD);
                }),
                interval);
        spawn(
                yard,
                StateTree.named("to and fro")
                        .state("to", s -> s.background(note).on(HEARD).goTo("fro"))
                        .state("fro", s -> s.background(note).on(HEARD).goTo("to"))
                        .build(),
                interval);
        yard.test.run(5);
        crowd.clear();
        yard.test.run(10);
        // At most the last noise of each tag is still owed.
        assertThat(times.get(times.size() - 1))
                .isBetween(4.5, 5.01 + (1 + NOISES.size()) * Math.max(Yard.DT, interval));
    }

    @Test
    void aRestartedStateIsGivenTheLatestNoise() {
        Vec heard = new Vec();
        spawn(
                yard,
                StateTree.named("tree")
                        .on(HEARD)
                        .restart()
                        .goTo("look")
                        .state("idle", s -> s.run(idle()))
                        .state(
                                "look",
                                s -> s.background(action(
                                        "look", context -> context.event().point(heard))))
                        .build(),
                0);
        yard.test.step();
        for (int x = 1; x <= 3; x++) {
            yard.perception.emit(NOISES.get(x - 1), new Vec(x, 1), null);
        }
        yard.test.step();
        assertThat(heard).isEqualTo(new Vec(3, 1));
    }

    @ParameterizedTest
    @CsvSource({"2, true", "60, false"})
    void aPausedGuardLooksIntoANoiseOnlyIfItIsRecent(double seconds, boolean searches) {
        Agent<AiActor> guard = spawn(yard, ManualGuards.README.alone(), 0);
        yard.test.step();
        guard.pause();
        yard.perception.emit(NOISES.get(0), new Vec(25, 10), null);
        yard.test.run(seconds);
        guard.resume();
        yard.test.step();
        assertThat(guard.isRunning("search")).isEqualTo(searches);
    }

    @Test
    void whatWaitsForAPausedOrBusyAgentStopsGrowingAndTakesNoRoomFromTheGame() {
        gather(yard, crowd, 50);
        Agent<AiActor> paused = spawn(yard, ManualGuards.STEALTH.alone(), 0);
        Agent<AiActor> busy = spawn(
                yard,
                StateTree.named("tree")
                        .state(
                                "cast",
                                s -> s.run(uninterruptible(99, idle()))
                                        .on(HEARD)
                                        .goTo("look"))
                        .state("look", s -> s.terminal())
                        .build(),
                0);
        List<TraceRecord> warnings = new ArrayList<>();
        paused.trace(record -> {
            if (record instanceof TraceRecord.Warning) {
                warnings.add(record);
            }
        });
        yard.test.step();
        paused.pause();
        yard.test.run(3);
        int size = yard.world.save().length;
        yard.test.run(9);
        assertThat(yard.world.save().length).isLessThan(size + size / 20);
        assertThat(List.of(paused.eventRoom(), busy.eventRoom())).containsOnly(256);
        assertThat(warnings).isEmpty();
    }

    @Test
    void ofWhatNothingListensForOneOfEachTagIsKept() {
        gather(yard, crowd, 50);
        Agent<AiActor> agent = spawn(yard, idle(), 0);
        yard.test.step();
        agent.pause();
        yard.test.run(3);
        List<TraceRecord> trace = yard.test.trace();
        crowd.clear();
        agent.resume();
        yard.test.step();
        assertThat(trace).filteredOn(TraceRecord.EventDropped.class::isInstance).hasSize(NOISES.size());
    }

    @Test
    void aNoisyHuntCanBeSavedInAnyUpdate() {
        new Sweep(24, () -> {
                    Yard scene = new Yard();
                    gather(scene, new ArrayList<>(), 40);
                    spawn(scene, ManualGuards.STEALTH.alone(), 0.25);
                    spawn(scene, ManualGuards.README.alone(), 0);
                    AiActor player = scene.add(HEROES, 35, 35);
                    return scene.test.before(12, () -> Yard.move(player, 15, 10));
                })
                .restores();
    }
}
