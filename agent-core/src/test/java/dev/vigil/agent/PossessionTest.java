package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Composites.guarded;
import static dev.vigil.agent.Composites.parallel;
import static dev.vigil.agent.Conditions.hasTag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PossessionTest extends KernelFixture {
    enum Caller {
        ENTER,
        TICK,
        EXIT,
        LEASE,
        CONDITION,
        SERVICE,
        OBSERVER,
        TRACE,
        OTHER_AGENT,
        SYSTEM,
        ERROR_HANDLER
    }

    enum Change {
        RELEASE,
        REMOVE,
        REPOSSESS,
        REPLACE_ACTOR,
        SWAP,
        TRANSFER
    }

    @Test
    void anActorFoundByItsIdCanBePossessedOnceItsPawnsClassIsNamed() {
        AiWorld world = AiWorld.builder(Space.XY).build();
        world.add(7, "pawn", PoseAccess.pushed(), Faction.of("side"));
        assertThat(world.actor(7).as(String.class).possess(idle()).pawn()).isEqualTo("pawn");
        assertThatThrownBy(() -> world.actor(7).as(Integer.class)).hasMessageContaining("is a java.lang.String");
    }

    static Stream<Object[]> everyChangeFromEveryCallback() {
        return Arrays.stream(Caller.values())
                .flatMap(caller -> Arrays.stream(Change.values()).map(change -> new Object[] {caller, change}));
    }

    @ParameterizedTest
    @MethodSource("everyChangeFromEveryCallback")
    void changesAreSafeFromAnyCallback(Caller caller, Change change) {
        List<Runnable> pending = new ArrayList<>();
        Consumer<Caller> at = place -> {
            if (place == caller && !pending.isEmpty()) {
                pending.remove(0).run();
            }
        };
        use(builder()
                .onError(failure -> {
                    at.accept(Caller.ERROR_HANDLER);
                    assertThat(failure.getCause()).hasMessage("planned");
                    return ErrorHandler.Recovery.RESTART;
                })
                .with(new AiSystem("s") {
                    @Override
                    protected void settle() {
                        at.accept(Caller.SYSTEM);
                    }
                }));
        Behavior<Object> work = calls.task("A")
                .succeedsOn(1)
                .onEnter(c -> {
                    c.hold(() -> at.accept(Caller.LEASE));
                    at.accept(Caller.ENTER);
                })
                .onTick(c -> {
                    c.set(AMMO, c.get(AMMO) + 1);
                    at.accept(Caller.TICK);
                    if (caller == Caller.ERROR_HANDLER && !pending.isEmpty()) {
                        throw new IllegalStateException("planned");
                    }
                })
                .onExit(c -> at.accept(Caller.EXIT));
        Condition<Object> asked = Condition.of("asked", facts -> {
            at.accept(Caller.CONDITION);
            return true;
        });
        Agent<AiActor> agent = test.spawn(parallel(
                calls.task("B").holdsLease(),
                parallel(Service.every(0, "s", c -> at.accept(Caller.SERVICE)), guarded(asked, work, idle()))));
        test.spawn(action("other", c -> at.accept(Caller.OTHER_AGENT)));
        agent.observe(AMMO, () -> at.accept(Caller.OBSERVER));
        agent.trace(record -> at.accept(Caller.TRACE));
        test.step();
        ActorOf<AiActor> actor = agent.actor();
        pending.add(() -> {
            switch (change) {
                case RELEASE -> agent.release();
                case REMOVE -> actor.remove();
                case REPOSSESS -> {
                    agent.release();
                    actor.possess(idle());
                }
                case REPLACE_ACTOR -> {
                    actor.remove();
                    world.add(actor.id(), RED).possess(idle());
                }
                case SWAP -> agent.setBehavior(idle());
                case TRANSFER -> {
                    agent.transferTo(world.add(RED));
                    actor.remove();
                    agent.setBehavior(idle());
                }
            }
        });
        test.step();
        List<String> log = calls.take();
        assertThat(pending).isEmpty();
        for (String name : List.of("A", "B")) {
            assertThat(log.stream().filter(call -> call.startsWith("exit " + name)))
                    .hasSize(Collections.frequency(log, "enter " + name));
        }
        assertThat(world.leaseCount()).isZero();
        test.step(2);
        calls.expect();
        assertThat(world.agents().stream().filter(a -> a.isRunning("idle")))
                .hasSize(change == Change.RELEASE || change == Change.REMOVE ? 0 : 1);
        assertThat(world.restore(world.save()).isExact()).isTrue();
    }

    @Test
    void releasingExitsEveryTaskAndLeavesTheActor() {
        Agent<AiActor> agent = started(parallel(calls.task("A"), calls.task("B")));
        agent.release();
        agent.release();
        calls.expect("exit B stopped", "exit A stopped");
        assertThat(world.actors()).containsExactly(agent.actor());
        assertThat(agent.actor().agent()).isNull();
        refused(() -> agent.setBehavior(idle()), "has ended");
    }

    @Test
    void aTaskThatRemovesItsOwnActorIsNotReenteredAndNothingFollowsIt() {
        test.spawn(sequence(
                calls.task("A").succeedsOn(1).onTick(c -> {
                    c.actor().remove();
                    calls.add("returning");
                }),
                calls.task("B")));
        test.step(2);
        calls.expect("enter A", "tick A", "returning", "exit A succeeded");
        assertThat(world.actors()).isEmpty();
    }

    @Test
    void aBehaviorRefusesAnAgentThatLacksWhatItNeeds() {
        Behavior<Object> shoot = Composites.node("shoot", assembly -> {
            assembly.requires(agent -> agent.board().isSet(AMMO), "a gun");
            return TaskContext::sleep;
        });
        ActorOf<AiActor> actor = world.add(RED);
        refused(() -> actor.possess(shoot), "'shoot'", "needs a gun");
        assertThat(actor.agent()).isNull();
        Trait gun = agent -> agent.board().set(AMMO, 1);
        assertThat(actor.possess(shoot, gun).isActive()).isTrue();
        refused(() -> test.spawn(idle()).setBehavior(shoot), "needs a gun");
    }

    @Test
    void anActorHasOneAgent() {
        refused(() -> test.spawn(idle()).actor().possess(idle()), "already has an agent");
    }

    @Test
    void anAgentMovesToAnotherActorWithItsBoard() {
        Agent<AiActor> agent = started(calls.task("A").onExit(c -> calls.add("in " + c.actor())));
        agent.board().set(AMMO, 3);
        ActorOf<AiActor> horse = world.add(RED).named("horse");
        agent.transferTo(horse);
        test.step();
        calls.expect("exit A stopped", "in actor 1", "enter A", "tick A");
        assertThat(horse.agent()).isSameAs(agent);
        assertThat(world.actor(1).agent()).isNull();
        assertThat(agent.board().get(AMMO)).isEqualTo(3);
    }

    @Test
    void theOldBehaviorExitsBeforeTheNewOneEnters() {
        started(calls.task("A")).setBehavior(calls.task("B"));
        test.step();
        calls.expect("exit A stopped", "enter B", "tick B");
    }

    @Test
    void keysThatPointAtARemovedActorBecomeUnsetAndObserversHear() {
        AiActor prey = world.add(BLUE);
        Agent<AiActor> agent = test.spawn(sequence(waitUntil(TARGET.isUnset()), calls.task("A")));
        agent.board().set(TARGET, prey);
        agent.observe(TARGET, () -> calls.add("heard"));
        test.step();
        prey.remove();
        test.step();
        calls.expect("heard", "enter A", "tick A");
        agent.board().set(TARGET, prey);
        assertThat(agent.board().isSet(TARGET)).isFalse();
    }

    @Test
    void anEndedAgentRefusesWhateverWouldSetItGoing() {
        Agent<AiActor> agent = started(idle());
        agent.release();
        List<Runnable> uses = List.of(
                () -> agent.add(own -> {}),
                () -> agent.requireFit(idle()),
                () -> agent.transferTo(world.add(RED)),
                () -> agent.thinkEvery(1),
                () -> agent.setSquad(world.squad("s")),
                () -> agent.trace(record -> {}));
        uses.forEach(use -> refused(use, "has ended"));
    }

    @Test
    void aTransferredAgentSeesThePawnAndTheTagsOfItsNewActor() {
        Agent<AiActor> agent = started(sequence(waitUntil(hasTag(HIT)), task("look", c -> {
            calls.add(c.pawn() + " " + c.actor());
            return Status.RUNNING;
        })));
        ActorOf<AiActor> other = world.add(RED).named("other");
        other.addTag(HIT);
        agent.transferTo(other);
        test.step(2).calls().expect("other other", "other other");
    }

    @Test
    void withoutPerceptionAnAgentKnowsEveryOtherActorThatIsInTheWorld() {
        Agent<AiActor> agent = started(idle());
        AiActor there = world.add(BLUE);
        AiActor gone = world.add(BLUE);
        gone.remove();
        List<AiActor> known = new ArrayList<>(List.of(gone));
        agent.findKnown(known);
        assertThat(known).containsExactly(there);
        assertThat(List.of(there, gone))
                .map(agent::perceives, actor -> agent.locate(actor, new Vec()))
                .containsExactly(tuple(true, true), tuple(false, false));
    }

    @Test
    void anAgentCannotMoveIntoAnActorThatIsTaken() {
        Agent<AiActor> agent = started(idle());
        refused(() -> agent.transferTo(started(idle()).actor()), "already has an agent");
    }

    @Test
    void aReleaseBeforeATransferIsCarriedOutLeavesBothActorsFree() {
        ActorOf<AiActor> other = world.add(RED);
        Agent<AiActor> agent = test.spawn(idle());
        ActorOf<AiActor> own = agent.actor();
        test.spawn(action("meddle", c -> {
            agent.transferTo(other);
            agent.release();
        }));
        test.step();
        assertThat(own.agent()).isNull();
        assertThat(other.agent()).isNull();
    }

    @Test
    void anEndedAgentKeepsNothingAndItsWaitingEventsAreTracedAsDropped() {
        Agent<AiActor> agent = started(idle());
        test.trace();
        agent.board().set(AMMO, 1);
        agent.send(NOISE);
        agent.release();
        assertThat(agent.behavior()).isNull();
        assertThat(agent.board().isSet(AMMO)).isFalse();
        assertThat(traced(TraceRecord.EventDropped.class))
                .singleElement()
                .asString()
                .contains("noise", "was released");
    }

    @Test
    void aTaskThatEndsItsAgentInEnterOrInExitIsFollowedByNothing() {
        test.spawn(calls.task("A").onEnter(c -> c.agent().release()));
        test.step().calls().expect("enter A", "exit A stopped");
        Agent<AiActor> agent = started(Composites.guarded(
                ALARM.isTrue(),
                calls.task("C"),
                calls.task("B").onExit(c -> c.agent().release())));
        agent.board().set(ALARM, true);
        test.step().calls().expect("exit B aborted");
    }

    @Test
    void aTaskThatEndsItsAgentInTickStopsTheTaskBesideIt() {
        test.spawn(Composites.parallel(calls.task("A").onTick(c -> c.agent().release()), calls.task("B")));
        test.step().calls().expect("enter A", "tick A", "exit A stopped");
    }

    @Test
    void aWorldKeepsTheBehaviorsInUseAndTheLatestSixtyFourOthers() {
        Agent<AiActor> fickle = started(named("job 0", idle()));
        List<byte[]> saves = new ArrayList<>();
        for (int job = 1; job <= 65; job++) {
            AiWorld other = builder().build();
            other.add(RED).possess(named("job " + (job - 1), idle()));
            saves.add(other.save());
            fickle.setBehavior(named("job " + job, idle()));
            test.step();
        }
        refused(() -> world.restore(saves.get(0)), "'job 0'");
        assertThat(world.restore(saves.get(1)).isExact()).isTrue();
    }
}
