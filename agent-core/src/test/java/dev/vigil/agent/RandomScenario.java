package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.play;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitFor;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Composites.guarded;
import static dev.vigil.agent.Composites.parallel;
import static dev.vigil.agent.Conditions.chance;
import static dev.vigil.agent.Conditions.every;
import static dev.vigil.agent.Conditions.or;

import dev.vigil.testkit.ScriptedTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Three agents that run one random behavior while the game pokes them, all from a seed. */
final class RandomScenario extends KernelFixture {
    private static final Behavior<Object> BYSTANDER = waitFor(HIT);

    private final Random random;
    private final List<Long> handles = new ArrayList<>();
    private int names;

    RandomScenario(long seed) {
        random = new Random(seed * 7919);
        use(builder().seed(seed).eventLimit(6));
        Behavior<Object> behavior = behavior(4);
        List<Agent<AiActor>> agents = List.of(test.spawn(behavior), test.spawn(behavior), test.spawn(behavior));
        agents.get(0).setSquad(world.squad("pair"));
        agents.get(1).setSquad(world.squad("pair"));
        agents.get(2).thinkEvery(0.25);
        test.restoreWith(new RestoreOptions().behaviors(BYSTANDER));
        test.beforeEach(update -> poke(agents, new Random(seed * 1000003 + update * 7919L)));
    }

    private void poke(List<Agent<AiActor>> agents, Random dice) {
        Agent<AiActor> agent = agents.get(dice.nextInt(3));
        switch (dice.nextInt(14)) {
            case 0, 1 -> agent.send(NOISE).number(dice.nextInt(9)).actor(agent.actor());
            case 2 -> agent.board().set(ALARM, dice.nextBoolean());
            case 3 -> agent.board().set(ORDERS, dice.nextInt(2));
            case 4 -> agent.pause();
            case 5, 6 -> agents.forEach(Agent::resume);
            case 7 -> handles.forEach(handle -> world.complete(handle, Status.SUCCESS));
            case 8 -> {
                if (agent.isActive()) {
                    agent.thinkEvery(dice.nextInt(3) == 0 ? 0.25 : 0);
                }
            }
            case 9 -> {
                if (dice.nextInt(4) == 0) {
                    world.add(RED).possess(BYSTANDER);
                } else {
                    world.agents().stream()
                            .skip(3)
                            .limit(1)
                            .forEach(extra -> extra.actor().remove());
                }
            }
            default -> {}
        }
    }

    private Behavior<Object> behavior(int depth) {
        return named(
                "n" + names++,
                switch (depth == 0 ? -1 : random.nextInt(10)) {
                    case 0, 1, 2 -> sequence(behavior(depth - 1), behavior(depth - 1), behavior(depth - 1));
                    case 3, 4 -> parallel(behavior(depth - 1), behavior(depth - 1));
                    case 5, 6 -> guarded(condition(), behavior(depth - 1), behavior(depth - 1));
                    case 7 -> uninterruptible(0.4, behavior(depth - 1));
                    case 8 -> watcher(random.nextInt(3), behavior(depth - 1));
                    default -> leaf();
                });
    }

    /** A parent that sleeps on an event, a key or a handle, and gives up its child when that comes. */
    private Behavior<Object> watcher(int kind, Behavior<Object> inner) {
        return Composites.node("watcher", assembly -> {
            Child child = assembly.child(inner);
            return new Task<>() {
                @Override
                public void enter(TaskContext<Object> c) {
                    restored(c);
                }

                @Override
                public void restored(TaskContext<Object> c) {
                    handles.add(c.handle());
                }

                @Override
                public Status tick(TaskContext<Object> c) {
                    if (kind == 0
                            ? c.nextEvent(NOISE) != null
                            : kind == 1 ? c.get(ALARM) : c.await() != Status.RUNNING) {
                        return c.fail("it gave up");
                    }
                    Status status = child.tick();
                    return status != Status.RUNNING
                            ? status
                            : kind == 0 ? c.sleepUntil(NOISE) : kind == 1 ? c.sleepUntilChanged(ALARM) : c.sleep();
                }
            };
        });
    }

    private Condition<Object> condition() {
        return switch (random.nextInt(6)) {
            case 0 -> every(0.4, chance(0.5));
            case 1 -> every(0.3, ALARM.isFalse());
            case 2 -> ORDERS.is(1);
            case 3 -> or(chance(0.1), AMMO.isSet());
            default -> ALARM.isTrue();
        };
    }

    private Behavior<Object> leaf() {
        int ticks = 1 + random.nextInt(6);
        int when = random.nextInt(ticks);
        Consumer<TaskContext<Object>> deed = deed();
        ScriptedTask busy = calls.task("t" + names)
                .onExit(c -> calls.add("left after " + c.dt()))
                .onTick(c -> {
                    calls.add(c.actor() + " " + c.dt() + " " + c.roll());
                    if (Math.round(c.elapsed() * 10) == when) {
                        deed.accept(c);
                    }
                });
        return switch (random.nextInt(14)) {
            case 0 -> waitSeconds(0, 0.6);
            case 1 -> waitFor(NOISE);
            case 2 -> waitUntil(condition());
            case 3 -> listener("l" + names);
            case 4 -> Service.every(0.3, 0.1, "service", deed);
            case 5 -> play("play", (pawn, handle) -> handles.add(handle), pawn -> calls.add("stop"));
            case 6 -> busy.failsOn(ticks);
            default -> busy.holdsLease().succeedsOn(ticks);
        };
    }

    private Agent<?> anyone(TaskContext<Object> context) {
        List<Agent<?>> agents = world.agents();
        return agents.get(context.random().nextInt(agents.size()));
    }

    private Consumer<TaskContext<Object>> deed() {
        return switch (random.nextInt(14)) {
            case 0, 1 -> c -> c.set(ALARM, !c.get(ALARM));
            case 2, 3 -> c -> c.send(NOISE);
            case 4 -> c -> world.agents().forEach(other -> other.send(NOISE));
            case 5 -> c -> c.set(ORDERS, c.random().nextInt(2));
            case 6 ->
                c -> {
                    c.set(AMMO, 1);
                    c.expireAfter(AMMO, 0.3);
                };
            case 7 ->
                c -> {
                    c.sleepUntilChanged(ALARM);
                    c.sleepUntil(NOISE);
                    c.sleep(0.3);
                };
            case 8 -> c -> c.agent().interrupt("it tripped");
            case 9 -> c -> handles.forEach(handle -> world.complete(handle, Status.SUCCESS));
            case 10 -> c -> anyone(c).interrupt("it was pushed");
            case 11 -> c -> anyone(c).pause();
            case 12 -> c -> anyone(c).resume();
            default -> c -> {};
        };
    }
}
