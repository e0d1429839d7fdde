package dev.vigil.statetree;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.GameTag;
import dev.vigil.testkit.ScriptedTask;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded random state trees that use every feature, with a script of events and writes. */
final class RandomTrees {
    private static final GameTag[] TAGS = {TreeFixture.GO, TreeFixture.BACK, TreeFixture.NOISE};
    private static final BoolKey[] KEYS = {TreeFixture.X, TreeFixture.Y};

    private final Random random;
    private final TestWorld test = new TestWorld().dt(1);
    private final Condition<Object> shared = TreeFixture.X.isTrue();
    private int names;

    private RandomTrees(long seed) {
        random = new Random(seed);
    }

    static TestWorld scenario(long seed, int updates) {
        RandomTrees maker = new RandomTrees(seed);
        Agent<AiActor> agent = maker.test.spawn(maker.tree(0));
        for (int update = 1; update <= updates; update++) {
            while (maker.random.nextInt(3) == 0) {
                GameTag tag = maker.pick(TAGS);
                BoolKey key = maker.pick(KEYS);
                boolean value = maker.random.nextBoolean();
                maker.test.before(
                        update,
                        maker.random.nextBoolean()
                                ? () -> agent.send(tag)
                                : () -> agent.board().set(key, value));
            }
        }
        return maker.test;
    }

    private <T> T pick(T[] options) {
        return options[random.nextInt(options.length)];
    }

    private StateTree<Object> tree(int nesting) {
        StateTree.Builder<Object> tree = StateTree.named("tree" + names++);
        if (random.nextInt(3) == 0) {
            tree.evaluator(task(2));
        }
        List<String> states = new ArrayList<>();
        List<Runnable> transitions = new ArrayList<>();
        fill(tree, 0, nesting, states, transitions, false);
        transitions.forEach(Runnable::run);
        return tree.build();
    }

    private void fill(
            StateScope<Object, ?> state,
            int depth,
            int nesting,
            List<String> states,
            List<Runnable> later,
            boolean hasNext) {
        for (int i = random.nextInt(depth == 0 ? 5 : 3); i > 0 && (depth > 0 || i == 4); i--) {
            if (random.nextInt(5) == 0) {
                state.background(task(nesting));
            } else {
                state.run(task(nesting));
            }
        }
        if (random.nextInt(5) == 0) {
            state.completeOnAll();
            state.select(pick(Selection.values()));
        }
        for (int i = random.nextInt(4); i > 0; i--) {
            later.add(() -> transition(state, states, hasNext));
        }
        for (int i = depth == 0 ? 2 + random.nextInt(2) : depth < 3 && random.nextInt(3) == 0 ? 2 : 0; i > 0; i--) {
            boolean more = i > 1;
            states.add("s" + names++);
            state.state(states.get(states.size() - 1), child -> {
                if (random.nextInt(4) == 0) {
                    child.enterIf(condition());
                }
                fill(child, depth + 1, nesting, states, later, more);
            });
        }
    }

    private Condition<Object> condition() {
        return switch (random.nextInt(9)) {
            case 0 -> Conditions.chance(0.5);
            case 1 ->
                Conditions.every(2, Condition.of("odd", facts -> facts.world().time() % 3 == 1));
            case 2 -> Conditions.every(3, shared);
            case 3 -> shared;
            case 4, 5 -> pick(KEYS).isFalse();
            default -> pick(KEYS).isTrue();
        };
    }

    private Behavior<Object> task(int nesting) {
        GameTag tag = pick(TAGS);
        BoolKey key = pick(KEYS);
        int ticks = 1 + random.nextInt(5);
        ScriptedTask task = test.calls().task("t" + names++);
        return switch (random.nextInt(nesting < 2 ? 14 : 11)) {
            case 0 -> task.holdsLease();
            case 1 -> task.failsOn(ticks);
            case 2 -> task.succeedsOn(ticks).onEnter(context -> context.send(tag));
            case 3 -> task.succeedsOn(ticks).onExit(context -> context.send(tag));
            case 4 -> task.succeedsOn(5).onTick(context -> context.set(key, context.elapsed() >= ticks - 1));
            case 5 ->
                task.succeedsOn(4).onTick(context -> {
                    if (context.elapsed() == ticks - 1) {
                        context.send(tag);
                    }
                });
            case 6 -> Behaviors.waitSeconds(ticks);
            case 7 -> Behaviors.waitFor(tag);
            case 8 -> Behaviors.waitUntil(condition());
            case 9, 10 -> task.succeedsOn(ticks);
            case 11 -> Behaviors.uninterruptible(4, task(nesting + 1));
            case 12 -> Behaviors.sequence(task(nesting + 1), task(nesting + 1));
            default -> tree(nesting + 2);
        };
    }

    private void transition(StateScope<Object, ?> state, List<String> states, boolean hasNext) {
        int trigger = random.nextInt(9);
        TransitionBuilder<Object, ?> transition = switch (trigger) {
            case 0 -> state.after(1 + random.nextInt(4));
            case 1 -> state.onSuccess();
            case 2 -> state.onFailure();
            case 3 -> state.onDone();
            case 4, 5 -> state.when(condition());
            default -> state.on(pick(TAGS));
        };
        int option = random.nextInt(12);
        switch (option) {
            case 0 -> transition.delayedBy(2);
            case 1 -> transition.onlyIf(condition()).heldFor(2);
            case 2 -> transition.onlyIf(condition());
            case 3, 4 -> transition.priority(pick(Priority.values()));
            case 5 -> transition.restart();
            default -> {}
        }
        int target = random.nextInt(16);
        if (target == 0) {
            transition.goToRoot();
        } else if (target == 1) {
            transition.goBack();
        } else if (target == 2 && hasNext) {
            transition.goToNext();
        } else if (target == 3) {
            transition.succeed();
        } else if (target == 4 && trigger != 0 && option > 1) {
            transition.swallow();
        } else {
            transition.goTo(pick(states.toArray(new String[0])));
        }
    }
}
