package dev.vigil.bt;

import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitSeconds;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Child;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.Decorator;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.Service;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.bt.Shape.Moment;
import dev.vigil.testkit.ScriptedTask;
import dev.vigil.testkit.TestWorld;
import java.util.Arrays;
import java.util.Locale;

/** A world with one agent that runs the real tree of a {@link Shape}. */
final class Stage {
    private static final BoolKey[] KEYS = {Key.bool("flag0"), Key.bool("flag1"), Key.bool("flag2")};
    private static final ObjectKey<String> PICK = Key.string("pick");
    private static final GameTag SHARED = GameTag.of("shared");

    final TestWorld test = new TestWorld().dt(1);
    final Agent<?> agent;

    private final boolean timed;
    private boolean gameFlag;

    /** @param timed whether some conditions are polled on an interval or rolled, which the reference does not model */
    Stage(Shape shape, boolean timed) {
        this.timed = timed;
        agent = test.spawn(build(shape));
        Arrays.stream(KEYS).forEach(key -> agent.board().set(key, false));
        pick(0);
        test.gameState(() -> gameFlag, saved -> gameFlag = saved);
    }

    void flip(int flag) {
        if (flag == Shape.KEYS) {
            gameFlag = !gameFlag;
        } else {
            agent.board().set(KEYS[flag], !agent.board().get(KEYS[flag]));
        }
    }

    void pick(int option) {
        agent.board().set(PICK, "option" + option);
    }

    @SuppressWarnings("unchecked")
    private Behavior<Object> build(Shape shape) {
        Behavior<Object>[] all = shape.children.stream().map(this::build).toArray(Behavior[]::new);
        int number = shape.number;
        return switch (shape.kind) {
            case TASK -> task(shape);
            case NAP -> new Nap(shape);
            case WAIT -> waitSeconds(number);
            case SELECTOR -> BehaviorTree.selector(all);
            case SHUFFLED_SELECTOR -> BehaviorTree.shuffledSelector(all);
            case WEIGHTED_SELECTOR ->
                BehaviorTree.<Object>weightedSelector(Arrays.stream(all)
                        .map(child -> BehaviorTree.weight(child == all[0] ? number : 1, child))
                        .toArray(Weighted[]::new));
            case SEQUENCE -> sequence(all);
            case SHUFFLED_SEQUENCE -> BehaviorTree.shuffledSequence(all);
            case PARALLEL -> BehaviorTree.parallel(number, all);
            case SIMPLE_PARALLEL ->
                shape.positive
                        ? BehaviorTree.simpleParallelDelayed(all[0], all[1])
                        : BehaviorTree.simpleParallel(all[0], all[1]);
            case DYNAMIC -> BehaviorTree.dynamic(PICK, named("option0", all[0]), named("option1", all[1]));
            case GUARD -> BehaviorTree.when(condition(shape), shape.abort, all[0]);
            case COOLDOWN -> Decorators.cooldown(cooldown(shape), all[0]);
            case TIME_LIMIT -> Decorators.timeLimit(number, all[0]);
            case DELAY -> Decorators.delay(number, all[0]);
            case REPEAT -> number == 0 ? Decorators.repeatForever(all[0]) : Decorators.repeat(number, all[0]);
            case RETRY -> number == 0 ? Decorators.untilSuccess(all[0]) : Decorators.retry(number, all[0]);
            case UNTIL_FAILURE -> Decorators.untilFailure(all[0]);
            case INVERT -> Decorators.invert(all[0]);
            case FORCE -> shape.positive ? Decorators.forceSuccess(all[0]) : Decorators.forceFailure(all[0]);
            case UNINTERRUPTIBLE -> uninterruptible(number, all[0]);
            case RESTART -> BehaviorTree.restartOnChange(KEYS[shape.flag], all[0]);
            case SERVICE -> BehaviorTree.withService(service(shape), all[0]);
            case PROBE -> new Probe(shape, all[0]);
        };
    }

    private Behavior<Object> task(Shape shape) {
        ScriptedTask task = test.calls()
                .task(shape.name)
                .onEnter(context -> flip(context, shape, shape.flips == Moment.ENTER))
                .onTick(context -> flip(context, shape, shape.flips == Moment.TICK))
                .onExit(context -> flip(context, shape, shape.flips == Moment.EXIT));
        return shape.number == 0 ? task : shape.positive ? task.succeedsOn(shape.number) : task.failsOn(shape.number);
    }

    private Service<Object> service(Shape shape) {
        return Service.every(shape.number, shape.name, context -> {
            test.calls().add("serve " + shape.name);
            flip(context, shape, shape.positive);
        });
    }

    private static void flip(TaskContext<?> context, Shape shape, boolean wanted) {
        if (wanted) {
            context.set(KEYS[shape.flag], !context.get(KEYS[shape.flag]));
        }
    }

    private Condition<Object> condition(Shape shape) {
        if (shape.flag == Shape.KEYS) {
            Condition<Object> polled = Condition.of("the game's flag", facts -> gameFlag == shape.positive);
            return !timed ? polled : shape.variant ? Conditions.chance(0.5) : Conditions.every(shape.number, polled);
        }
        BoolKey key = KEYS[shape.flag];
        if (shape.variant) {
            Condition<Object> polled = Condition.of("polled " + key, facts -> facts.get(key) == shape.positive);
            return timed && shape.number > 2 ? Conditions.every(2, polled) : polled;
        }
        return shape.positive ? key.isTrue() : key.isFalse();
    }

    private static Cooldown cooldown(Shape shape) {
        Cooldown cooldown = Cooldown.of(shape.number);
        cooldown = shape.positive ? cooldown.fromEntry() : cooldown;
        cooldown = shape.variant ? cooldown.sharedBy(SHARED) : cooldown;
        return shape.abort == Abort.LOWER_PRIORITY || shape.abort == Abort.BOTH
                ? cooldown.abortsLowerPriority()
                : cooldown;
    }

    private void noteExit(Shape shape, ExitReason reason) {
        test.calls().add("exit " + shape.name + " " + reason.name().toLowerCase(Locale.ROOT));
    }

    private final class Nap extends SharedTask<Object> {
        private final Shape shape;

        Nap(Shape shape) {
            super(shape.name);
            this.shape = shape;
        }

        @Override
        public void enter(TaskContext<Object> context) {
            test.calls().add("enter " + shape.name);
            flip(context, shape, shape.flips == Moment.ENTER);
        }

        @Override
        public Status tick(TaskContext<Object> context) {
            test.calls().add("tick " + shape.name);
            flip(context, shape, shape.flips == Moment.TICK);
            if (context.elapsed() == 0) {
                return context.sleep(shape.number);
            }
            return shape.positive ? Status.SUCCESS : Status.FAILURE;
        }

        @Override
        public void exit(TaskContext<Object> context, ExitReason reason) {
            noteExit(shape, reason);
            flip(context, shape, shape.flips == Moment.EXIT);
        }
    }

    private final class Probe extends Decorator<Object> {
        private final Shape shape;

        Probe(Shape shape, Behavior<Object> child) {
            super(shape.name, child);
            this.shape = shape;
        }

        @Override
        protected void enter(TaskContext<Object> context) {
            test.calls().add("enter " + shape.name);
        }

        @Override
        protected Status tick(TaskContext<Object> context, Child child) {
            Status status = child.tick();
            return status == Status.RUNNING && !shape.variant ? context.sleep() : status;
        }

        @Override
        protected void exit(TaskContext<Object> context, ExitReason reason) {
            noteExit(shape, reason);
        }
    }
}
