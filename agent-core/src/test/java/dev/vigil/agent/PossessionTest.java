package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Composites.guarded;
import static dev.vigil.agent.Composites.parallel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
}
