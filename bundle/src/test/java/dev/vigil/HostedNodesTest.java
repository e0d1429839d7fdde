package dev.vigil;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.succeed;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.BehaviorTree.parallelAll;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.simpleParallel;
import static dev.vigil.bt.BehaviorTree.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Finding;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Lease;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.bt.Decorators;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.movement.Move;
import dev.vigil.statetree.StateTree;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import dev.vigil.utility.Brain;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Guards and lease holders under each kind of stock node. */
class HostedNodesTest {
    private static final BoolKey THREAT = Key.bool("threat");
    private static final ActorKey TARGET = Key.actor("target");
    private static final Behavior<Object> FIGHT = when(THREAT.isTrue(), BOTH, named("fight", idle()));
    private static final AttackToken MELEE = AttackToken.of(GameTag.of("melee"), TARGET);

    private static Behavior<Object> states(Behavior<Object> task) {
        return StateTree.named("states")
                .state("busy", s -> s.run(task))
                .state("calm", s -> s.run(idle()).enterIf(THREAT.isFalse()))
                .when(TARGET.isSet())
                .goTo("calm")
                .build();
    }

    private static Behavior<Object> brain(Behavior<Object> action) {
        return Brain.named("brain")
                .action("busy", action, a -> a.weight(2))
                .action("calm", idle(), a -> a.weight(1))
                .build();
    }

    private static List<String> aborts(Behavior<Object> root) {
        return root.check().stream()
                .map(Finding::message)
                .filter(message -> message.contains("lower-priority"))
                .toList();
    }

    private static void expectHidden(Behavior<Object> host, String words) {
        assertThat(aborts(selector(host, idle()))).singleElement().asString().contains("can never fire " + words);
    }

    @Test
    void aGuardThatAStockNodeHidesFromItsSelectorGetsAFinding() {
        expectHidden(states(FIGHT), "from inside a state tree");
        expectHidden(brain(FIGHT), "from inside a brain");
        expectHidden(Move.facing(TARGET, FIGHT), "through 'facing target'");
        expectHidden(MELEE.run(FIGHT, idle()), "through 'with melee token'");
    }

    @Test
    void aGuardThatHasNothingElseToAbortOrIsSeenGetsNone() {
        assertThat(List.of(
                        states(FIGHT),
                        brain(FIGHT),
                        Move.facing(TARGET, FIGHT),
                        selector(MELEE.run(FIGHT), idle()),
                        selector(states(selector(FIGHT, idle())), idle())))
                .allSatisfy(tree -> assertThat(aborts(tree)).isEmpty());
    }

    @Test
    void aHolderThatIsAbortedUnderAnyParentRunsAgainAndSaves() {
        Lease lease = () -> {};
        Behavior<Object> holder = new SharedTask<>("holder") {
            @Override
            public void enter(TaskContext<Object> context) {
                context.hold(lease);
            }

            @Override
            public void restored(TaskContext<Object> context) {
                context.hold(lease);
            }

            @Override
            public Status tick(TaskContext<Object> context) {
                return context.sleep();
            }
        };
        List<UnaryOperator<Behavior<Object>>> parents = List.of(
                child -> child,
                child -> sequence(succeed(), child),
                child -> selector(FIGHT, child),
                child -> parallelAll(idle(), child),
                child -> simpleParallel(idle(), child),
                child -> Decorators.cooldown(9, child),
                child -> Decorators.repeatForever(child),
                HostedNodesTest::states,
                HostedNodesTest::brain);
        for (UnaryOperator<Behavior<Object>> parent : parents) {
            Behavior<Object> behavior = parent.apply(holder);
            Supplier<TestWorld> scenario = () -> {
                TestWorld test = new TestWorld().dt(0.25);
                Agent<?> agent = test.spawn(behavior);
                return test.before(3, () -> agent.abort(lease, "it fell"));
            };
            new Sweep(6, scenario).restores().interruptions();

            TestWorld test = new TestWorld().dt(0.25);
            Agent<?> agent = test.spawn(behavior);
            test.step(2);
            assertThat(agent.abort(lease, "it fell")).isTrue();
            assertThat(agent.isRunning("holder")).isFalse();
            assertThat(test.world().restore(test.world().save()).isExact()).isTrue();
            test.step(3);
            assertThat(agent.wake(lease)).as(behavior.name()).isTrue();
        }
    }
}
