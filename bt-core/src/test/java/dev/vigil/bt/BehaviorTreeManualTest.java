package dev.vigil.bt;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.perAgent;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.Abort.SELF;
import static dev.vigil.bt.BehaviorTree.parallelAll;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.tree;
import static dev.vigil.bt.BehaviorTree.waitsItsTurn;
import static dev.vigil.bt.BehaviorTree.weight;
import static dev.vigil.bt.BehaviorTree.weightedSelector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static dev.vigil.bt.Decorators.cooldown;
import static dev.vigil.bt.Decorators.repeatForever;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Child;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.Decorator;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Service;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.testkit.TestWorld;
import org.junit.jupiter.api.Test;

/** The code of docs/behavior-trees.md. */
class BehaviorTreeManualTest {
    static final class Archer {
        int arrows = 2;
        int shots;
        double stamina = 100;
        double danger;
    }

    static final BoolKey THREAT = Key.bool("threat");

    static final Condition<Archer> HAS_ARROWS = Condition.of("has arrows", facts -> facts.pawn().arrows > 0);

    static final Service<Archer> LOOK =
            Service.every(0.5, "look", context -> context.set(THREAT, context.pawn().danger > 0), THREAT);

    static final Behavior<Archer> FIGHT =
            selector(when(HAS_ARROWS, BOTH, new Shoot()), action("curse", context -> context.pawn().stamina--));

    static final Behavior<Archer> ARCHER = tree(
            "archer",
            withService(
                    LOOK,
                    selector(
                            when(THREAT.isTrue(), BOTH, named("fight", FIGHT)),
                            named("patrol", repeatForever(waitSeconds(2, 4))))));

    static final class Shoot extends SharedTask<Archer> {
        private final Slot.Timer drawn = perRun().timer();

        Shoot() {
            super("shoot");
        }

        @Override
        public void enter(TaskContext<Archer> context) {
            drawn.start(context, 1);
        }

        @Override
        public Status tick(TaskContext<Archer> context) {
            if (!drawn.isDue(context)) {
                return drawn.sleep(context);
            }
            context.pawn().arrows--;
            return Status.SUCCESS;
        }
    }

    static final class AtMost<P> extends Decorator<P> {
        private final Slot.OfInt runs = perAgent().intSlot();
        private final int limit;

        AtMost(int limit, Behavior<? super P> child) {
            super("at most", child);
            this.limit = limit;
        }

        @Override
        protected Status tick(TaskContext<P> context, Child child) {
            if (!child.isRunning() && runs.add(context, 1) > limit) {
                return context.fail("it has had its turns");
            }
            Status status = child.tick();
            return status == Status.RUNNING ? context.sleep() : status;
        }
    }

    private final TestWorld test = new TestWorld().dt(0.5);
    private final Archer archer = new Archer();

    private Agent<Archer> possess(Behavior<? super Archer> behavior) {
        return test.world()
                .add(archer, PoseAccess.pushed(), Faction.of("archers"))
                .possess(behavior);
    }

    @Test
    void theArcherPatrolsShootsAndCurses() {
        Agent<Archer> agent = possess(ARCHER);
        assertThat(ARCHER.check()).isEmpty();
        test.step(2);
        assertThat(agent.explain()).contains("not fight: it needs threat to be true (threat is false)");
        assertThat(agent.isRunning("patrol")).isTrue();
        archer.danger = 1;
        test.step();
        assertThat(agent.isRunning("shoot")).isTrue();
        test.step(6);
        assertThat(archer.arrows).isZero();
        assertThat(archer.stamina).isEqualTo(99);
    }

    @Test
    void theDecoratorCountsAcrossRuns() {
        possess(new AtMost<>(1, new Shoot()));
        test.step(10);
        assertThat(archer.arrows).isOne();
    }

    @Test
    void lambdasLearnThePawnsTypeAtAnyDepth() {
        Behavior<Archer> tree = tree(
                "inline",
                withService(
                        Service.every(1, "rest", context -> context.pawn().stamina++),
                        selector(
                                waitsItsTurn(when(
                                        Condition.of("tired", facts -> facts.pawn().stamina < 10), SELF, idle())),
                                when(
                                        Conditions.and(
                                                THREAT.isTrue(),
                                                Condition.of("armed", facts -> facts.pawn().arrows > 0)),
                                        BOTH,
                                        idle()),
                                cooldown(
                                        1,
                                        weightedSelector(
                                                weight(
                                                        1,
                                                        new AtMost<>(
                                                                1, action("loose", context -> context.pawn().shots++))),
                                                weight(
                                                        2,
                                                        parallelAll(
                                                                waitSeconds(0),
                                                                task(
                                                                        "miss",
                                                                        context -> context.pawn().shots < 0
                                                                                ? Status.SUCCESS
                                                                                : Status.FAILURE))))))));
        possess(tree);
        test.step();
        assertThat(archer.shots).isOne();
        assertThat(archer.stamina).isEqualTo(101);
    }
}
