package dev.vigil.perception;

import static dev.vigil.perception.Stage.GUARDS;
import static dev.vigil.perception.Stage.HEROES;
import static dev.vigil.perception.Stage.STEP;
import static dev.vigil.perception.Stage.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.Vec;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackingTest {
    static final ActorKey TARGET = Key.actor("target");
    static final PointKey CLUE = Key.point("clue");
    static final Tracking TRACKING = Tracking.target(TARGET).clue(CLUE);
    private static final GameTag NEWS = GameTag.of("target");
    private static final Sight SIGHT = Sight.range(10).forgetAfter(3);

    private final Stage stage = new Stage();
    private final List<String> news = new ArrayList<>();

    /** Runs tracking beside a task that notes its events. */
    static Behavior<Object> beside(Tracking tracking, Consumer<AiEvent> note) {
        Behavior<Object> reader = Behaviors.task("reader", context -> {
            for (AiEvent event = context.nextEvent(NEWS); event != null; event = context.nextEvent(NEWS)) {
                note.accept(event);
            }
            return context.sleepUntil(NEWS);
        });
        return new Behavior<>("both") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                Child first = assembly.child(tracking);
                Child second = assembly.child(reader);
                return context -> {
                    first.tick();
                    second.tick();
                    return context.sleep();
                };
            }
        };
    }

    private Agent<AiActor> track(Tracking tracking) {
        return stage.guard.possess(
                beside(tracking, event -> news.add(stage.world.time() + " " + event.tag() + ": " + event.describe())),
                SIGHT,
                Hearing.range(20).forgetAfter(10));
    }

    private void expect(String... expected) {
        assertThat(news).containsExactly(expected);
        news.clear();
    }

    private static Vec clue(Agent<?> agent) {
        Vec clue = new Vec();
        assertThat(agent.board().get(CLUE, clue)).isTrue();
        return clue;
    }

    @Test
    void keepsItsTargetUntilSightExpiresAndThenTheNewerNoiseIsTheClue() {
        Agent<AiActor> guard = track(TRACKING);
        stage.until(0.75).hidden.add(stage.player);
        stage.until(1.75).perception.emit(STEP, new Vec(7, 7), stage.player);
        stage.until(3.75);
        assertThat(guard.board().get(TARGET)).isSameAs(stage.player);
        stage.until(4);
        expect("0.25 target.acquired: saw player at (5, 0)", "4.0 target.lost: sight of player expired");
        assertThat(guard.board().isSet(TARGET)).isFalse();
        assertThat(clue(guard)).isEqualTo(new Vec(7, 7));
    }

    @Test
    void aNoiseIsTheClueAtOnceAndANewerSightingReplacesItOnLoss() {
        Agent<AiActor> guard = track(TRACKING);
        stage.perception.emit(STEP, new Vec(1, 2), null);
        stage.step();
        assertThat(clue(guard)).isEqualTo(new Vec(1, 2));
        stage.step().hidden.add(stage.player);
        move(stage.player, 5, 9);
        stage.until(5);
        assertThat(clue(guard)).isEqualTo(new Vec(5, 0));
    }

    @Test
    void aPausedAgentStillGetsTheClueOfASightingThatItsMemoryHasDropped() {
        Agent<AiActor> guard = track(TRACKING);
        stage.step();
        guard.pause();
        move(stage.player, 6, 1);
        stage.step().hidden.add(stage.player);
        stage.until(9);
        guard.resume();
        stage.step();
        assertThat(news).endsWith("9.25 target.lost: sight of player expired");
        assertThat(clue(guard)).isEqualTo(new Vec(6, 1));
    }

    @Test
    void takesTheNearestKeepsItAndOnRemovalTakesAnother() {
        AiActor near = stage.add("near", HEROES, 2, 0);
        Agent<AiActor> guard = track(TRACKING);
        stage.step();
        move(stage.player, 1, 0);
        stage.step();
        expect("0.25 target.acquired: saw near at (2, 0)");
        near.remove();
        stage.step();
        expect("0.75 target.lost: near was removed", "0.75 target.acquired: saw player at (1, 0)");
        assertThat(clue(guard)).isEqualTo(new Vec(2, 0));
    }

    @Test
    void followsFactionsAndAttitudesEvenForAnActorThatIsOnlyRemembered() {
        track(TRACKING);
        stage.step().hidden.add(stage.player);
        stage.step().world.setAttitude(GUARDS, HEROES, Attitude.NEUTRAL);
        stage.step().player.setFaction(Faction.of("thieves"));
        stage.step();
        expect(
                "0.25 target.acquired: saw player at (5, 0)",
                "0.75 target.lost: player is no longer hostile",
                "1.0 target.acquired: remembered player at (5, 0)");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 40})
    void followsAChangeOfSideByEitherOfTheTwoHoweverManyOthersChange(int others) {
        AiActor model = stage.add("model", GUARDS, 0, 500).possess(SIGHT).actor();
        track(TRACKING);
        stage.step().hidden.add(stage.player);
        for (AiActor turncoat : List.of(stage.player, stage.guard, stage.guard)) {
            for (int i = 0; i < others; i++) {
                stage.add("other", HEROES, 0, -500).setFaction(model.faction());
            }
            turncoat.setFaction(turncoat.faction().equals(GUARDS) ? HEROES : GUARDS);
            stage.step();
        }
        expect(
                "0.25 target.acquired: saw player at (5, 0)",
                "0.5 target.lost: player is no longer hostile",
                "0.75 target.acquired: remembered player at (5, 0)",
                "1.0 target.lost: player is no longer hostile");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void anObserverThatChangesSideSeesItsFormerFriends(int turncoat) {
        stage.player.remove();
        List<Memory> pair = List.of(
                Memory.of(stage.guard.possess(SIGHT)),
                Memory.of(stage.add("second", GUARDS, 0, 1).possess(SIGHT)));
        AiActor friend = stage.add("friend", GUARDS, 4, 0);
        AiActor foe = stage.add("foe", HEROES, 4, 1);
        stage.step();
        pair.get(turncoat).agent().actor().setFaction(HEROES);
        stage.step();
        assertThat(List.of(friend, foe))
                .filteredOn(pair.get(turncoat)::perceives)
                .containsExactly(friend);
        assertThat(List.of(friend, foe))
                .filteredOn(pair.get(1 - turncoat)::perceives)
                .containsExactly(foe);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLastKnownPositionIsFreshHoweverOftenItIsAskedFor(boolean capped) {
        stage.perception.sightAtThinkRate(capped);
        Memory memory = stage.give(SIGHT, Hearing.range(50));
        for (int x = 5; x < 8; x++) {
            move(stage.player, x, 0);
            stage.step();
            assertThat(Stage.lastKnown(memory, stage.player)).isEqualTo(new Vec(x, 0));
        }
        move(stage.player, -20, 0);
        stage.step();
        assertThat(Stage.lastKnown(memory, stage.player)).isEqualTo(new Vec(7, 0));
        stage.perception.emit(STEP, stage.player);
        stage.step();
        assertThat(Stage.lastKnown(memory, stage.player)).isEqualTo(new Vec(-20, 0));
        memory.agent().add(SIGHT.dominant());
        assertThat(Stage.lastKnown(memory, stage.player)).isEqualTo(new Vec(7, 0));
        memory.forget(stage.player);
        assertThat(memory.lastKnownPosition(stage.player, new Vec())).isFalse();
    }

    @Test
    void letsGoOfOneWhoGetsAnIgnoredTagAndTakesItAgainWithout() {
        GameTag down = GameTag.of("down");
        AiActor near = stage.add("near", HEROES, 2, 0);
        track(TRACKING.ignoring(down).through(Sight.SENSE));
        stage.step();
        near.addTag(down.child("dead"));
        stage.world.restore(stage.step().world.save());
        stage.player.addTag(down);
        stage.step();
        near.removeTag(down.child("dead"));
        stage.world.restore(stage.world.save());
        stage.step();
        expect(
                "0.25 target.acquired: saw near at (2, 0)",
                "0.5 target.lost: near has a tag that it ignores",
                "0.5 target.acquired: saw player at (5, 0)",
                "0.75 target.lost: player has a tag that it ignores",
                "1.0 target.acquired: saw near at (2, 0)");
    }

    @Test
    void aRestoreAfterAStrangersDefectionChangesNothingForOneThatWaitsForRoom() {
        AiActor stranger = stage.add("stranger", HEROES, 99, 99);
        Agent<AiActor> guard = stage.guard.possess(TRACKING, SIGHT);
        stage.step().player.setFaction(GUARDS);
        while (guard.eventRoom() > 0) {
            guard.send(GameTag.of("junk"));
        }
        stage.step();
        guard.pause();
        stranger.setFaction(GUARDS);
        byte[] snapshot = stage.world.save();
        long hash = stage.step().world.hash();
        stage.world.restore(snapshot);
        assertThat(stage.step().world.hash()).isEqualTo(hash);
    }

    @Test
    void anIgnoredActorThatIsWrittenIntoTheKeyDoesNotStay() {
        GameTag dead = GameTag.of("dead");
        AiActor corpse = stage.add("corpse", HEROES, 2, 0);
        corpse.addTag(dead);
        Agent<AiActor> guard = track(TRACKING.ignoring(dead));
        stage.step();
        guard.board().set(TARGET, corpse);
        stage.step();
        assertThat(guard.board().get(TARGET)).isSameAs(stage.player);
    }

    @Test
    void aPatchThatIgnoresItsTargetOrDropsAHeldTagWakesIt() {
        GameTag cloaked = GameTag.of("cloaked");
        Agent<AiActor> guard = stage.guard.possess(TRACKING, SIGHT);
        stage.player.possess(Behaviors.task("thief", context -> {
            context.holdTag(cloaked);
            return context.sleep();
        }));
        stage.step().step();
        stage.world.restore(stage.world.save(), new RestoreOptions().behaviors(TRACKING.ignoring(cloaked)));
        stage.step();
        assertThat(guard.board().get(TARGET)).isNull();

        Behavior<Object> honest = Behaviors.named("thief", Behaviors.sequence(Behaviors.idle()));
        stage.step().world.restore(stage.world.save(), new RestoreOptions().behaviors(honest));
        stage.step();
        assertThat(guard.board().get(TARGET)).isSameAs(stage.player);
    }

    @Test
    void aSharedTargetKeyIsRefused() {
        assertThatThrownBy(() -> Tracking.target(Key.actor("quarry").shared()))
                .hasMessageContainingAll("quarry", "Alert");
    }

    @Test
    void picksUpAKnownTargetWhenItStartsAndKeepsTheSameOneWhenItRestarts() {
        Agent<AiActor> guard = stage.guard.possess(SIGHT);
        stage.step();
        guard.setBehavior(beside(TRACKING, event -> news.add(event.describe())));
        stage.step().add("nearer", HEROES, 1, 0);
        guard.interrupt("a stagger");
        stage.step();
        expect("saw player at (5, 0)", "saw player at (5, 0)");
    }

    @Test
    void aRestartClearsATargetThatExpiredMeanwhile() {
        Agent<AiActor> guard = track(TRACKING);
        stage.step().hidden.add(stage.player);
        guard.setBehavior(Behaviors.idle());
        stage.until(5);
        guard.setBehavior(TRACKING);
        stage.step();
        assertThat(guard.board().isSet(TARGET)).isFalse();
    }

    /** Tracks for the first second of every three. */
    private Agent<AiActor> trackWithGaps() {
        Behavior<Object> run = beside(TRACKING, event -> news.add(event.tag() + ": " + event.describe()));
        Behavior<Object> gaps = new Behavior<>("gaps") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                Child tracking = assembly.child(run);
                return context -> {
                    if (context.world().time() % 3 < 1) {
                        tracking.tick();
                    } else {
                        tracking.exit(ExitReason.ABORTED, "a gap");
                    }
                    return Status.RUNNING;
                };
            }
        };
        return stage.guard.possess(gaps, SIGHT.forgetAfter(1), Hearing.range(20).forgetAfter(0));
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true", "true, true"})
    void aTargetLostBetweenTwoRunsIsReportedOnceWithItsClue(boolean removed, boolean restored) {
        Agent<AiActor> guard = trackWithGaps();
        stage.until(0.5);
        move(stage.player, 6, 1);
        stage.until(1.25).hidden.add(stage.player);
        if (removed) {
            stage.player.remove();
        }
        stage.until(2.75);
        if (restored) {
            stage.world.restore(stage.world.save());
        }
        stage.until(10);
        assertThat(news)
                .hasSize(2)
                .last()
                .asString()
                .startsWith("target.lost")
                .contains(removed ? "removed" : "forgot");
        assertThat(guard.board().isSet(TARGET)).isFalse();
        assertThat(clue(guard)).isEqualTo(new Vec(6, 1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aNoiseBetweenTwoRunsIsTheClue(boolean targetLost) {
        Agent<AiActor> guard = trackWithGaps();
        stage.until(1.25);
        if (targetLost) {
            stage.hidden.add(stage.player);
        }
        stage.perception.emit(STEP, new Vec(7, 7), null);
        stage.until(4);
        assertThat(clue(guard)).isEqualTo(new Vec(7, 7));
    }

    @Test
    void aFullQueueDelaysNeitherTheTargetNorItsEvent() {
        Agent<AiActor> guard = track(TRACKING);
        stage.hidden.add(stage.player);
        stage.step().hidden.clear();
        while (guard.eventRoom() > 0) {
            guard.send(GameTag.of("chatter"));
        }
        stage.step();
        expect("0.5 target.acquired: saw player at (5, 0)");
    }

    @Test
    void sleepsWhileThereIsNoNews() {
        int[] asked = {0};
        track(TRACKING.choosing((memory, candidate) -> {
            asked[0]++;
            return Double.NaN;
        }));
        stage.until(5);
        assertThat(asked[0]).isOne();
        expect();
    }

    @Test
    void theChoiceAndTheSensesCanBeReplaced() {
        AiActor far = stage.add("far", HEROES, 15, 0);
        track(TRACKING.through(Sight.SENSE, Hearing.SENSE).choosing(Memory::distanceTo));
        stage.perception.emit(STEP, far);
        stage.until(10.25);
        expect(
                "0.25 target.acquired: heard a noise at (15, 0)",
                "10.25 target.lost: hearing of far expired",
                "10.25 target.acquired: saw player at (5, 0)");
    }

    @Test
    void theGameSwitchesTargetsByWritingTheKey() {
        AiActor other = stage.add("other", HEROES, 8, 0);
        Agent<AiActor> guard = track(TRACKING);
        stage.step();
        guard.board().set(TARGET, other);
        stage.step();
        assertThat(news).endsWith("0.5 target.acquired: saw other at (8, 0)");
        assertThat(guard.explain()).contains("the target is other");
    }

    @Test
    void saysSoWhenItHasNoSenseOrNoSystem() {
        Agent<AiActor> blind = stage.guard.possess(TRACKING);
        stage.step();
        assertThat(blind.explain()).contains("none of its senses is on: [damage, team, sight]");
        assertThatThrownBy(() -> new TestWorld().spawn(TRACKING)).hasMessageContaining("Perception");
        assertThatThrownBy(() -> new TestWorld().spawn(Behaviors.idle(), SIGHT)).hasMessageContaining("Perception");
    }
}
