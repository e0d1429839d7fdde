package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.perAgent;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.set;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Conditions.and;
import static dev.vigil.agent.Conditions.every;
import static dev.vigil.agent.Conditions.or;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The snippets of docs/world.md, tasks.md, blackboard.md, saving.md and debugging.md. */
class KernelManualTest {
    static final class Guard {
        double x;
        double y;
        int coins;
    }

    static final PoseAccess<Guard> POSE = PoseAccess.readOnly((guard, pose) -> pose.at(guard.x, guard.y));
    static final Faction GUARDS = Faction.of("guards");

    static final ActorKey TARGET = Key.actor("target");
    static final DoubleKey HEALTH = Key.number("health").withDefault(1);
    static final PointKey RALLY = Key.point("rally").shared();

    static final GameTag NOISE = GameTag.of("noise");

    private final AiWorld world = AiWorld.builder(Space.XY).build();
    private final Guard guard = new Guard();

    private Agent<Guard> run(Behavior<? super Guard> behavior) {
        Agent<Guard> agent = world.add(guard, POSE, GUARDS).named("bob").possess(behavior);
        world.update(0.5);
        return agent;
    }

    @Test
    void world() {
        AiWorld world = AiWorld.builder(Space.XY).seed(42).build();
        Agent<Guard> agent = world.add(new Guard(), POSE, GUARDS).named("bob").possess(waitSeconds(3));

        world.update(1.0 / 60);
        assertThat(agent.isRunning("wait")).isTrue();
    }

    @Test
    void errors() {
        AiWorld world = AiWorld.builder(Space.XY)
                .onError(failure -> ErrorHandler.Recovery.PAUSE)
                .build();
        Agent<AiActor> agent = world.add(GUARDS).possess(task("broken", context -> null));
        world.update(1);
        assertThat(agent.isPaused()).isTrue();
    }

    static final class Dig extends SharedTask<Guard> {
        private final Slot.Timer done = perRun().timer();
        private final Slot.OfInt holes = perAgent().intSlot();

        Dig() {
            super("dig");
        }

        @Override
        public void enter(TaskContext<Guard> context) {
            done.start(context, 2);
        }

        @Override
        public Status tick(TaskContext<Guard> context) {
            if (!done.isDue(context)) {
                return done.sleep(context);
            }
            return holes.add(context, 1) % 3 == 0 ? Status.SUCCESS : context.fail("nothing here");
        }
    }

    @Test
    void tasks() {
        Behavior<Guard> earn = task("earn", context -> ++context.pawn().coins < 3 ? Status.RUNNING : Status.SUCCESS);
        Agent<Guard> agent = run(sequence(earn, new Dig()));
        world.update(0.5);
        world.update(0.5);
        assertThat(agent.isRunning("dig")).isTrue();
        world.update(2);
        assertThat(agent.isRunning("dig")).isFalse();
    }

    static final class While<P> extends Behavior<P> {
        private final Condition<? super P> condition;
        private final Behavior<? super P> body;

        While(Condition<? super P> condition, Behavior<? super P> body) {
            super("while");
            this.condition = condition;
            this.body = body;
        }

        @Override
        protected Task<P> assemble(Assembly<P> assembly) {
            Check check = assembly.check(condition);
            Child child = assembly.child(body);
            return context -> {
                if (!check.watch() && child.mayInterrupt()) {
                    return Status.FAILURE;
                }
                Status status = child.tick();
                return status == Status.RUNNING ? context.sleep() : status;
            };
        }
    }

    @Test
    void conditions() {
        Condition<Object> wounded = and(TARGET.isSet(), HEALTH.lessThan(0.3));
        Condition<Guard> rich = every(0.5, Condition.<Guard>of("rich", facts -> facts.pawn().coins > 9));
        guard.coins = 10;
        Agent<Guard> agent = run(new While<Guard>(or(wounded, rich), idle()));
        assertThat(agent.isRunning("idle")).isTrue();
        guard.coins = 0;
        world.update(0.5);
        assertThat(agent.isRunning("idle")).isFalse();
    }

    @Test
    void boardsAndEvents() {
        Behavior<Guard> listen = task("listen", context -> {
            AiEvent noise = context.nextEvent(NOISE);
            if (noise == null) {
                return context.sleepUntil(NOISE);
            }
            context.set(TARGET, noise.actor());
            return Status.SUCCESS;
        });
        Agent<Guard> agent = run(listen);
        AiActor player = world.add(Faction.of("heroes"));
        agent.setSquad(world.squad("gate"));
        agent.board().set(RALLY, new Vec(4, 2, 0));
        agent.board().expireAfter(RALLY, 10);
        agent.send(NOISE).actor(player).number(0.8).because("{actor} kicked a bucket");
        world.update(0.5);
        assertThat(agent.board().get(TARGET)).isSameAs(player);
        assertThat(world.squad("gate").board().isSet(RALLY)).isTrue();
    }

    record Loot(int gold) {}

    @Test
    void saving() {
        Behavior<Guard> digger = new Dig();
        run(digger);
        Map<Long, Guard> guardsById = Map.of(1L, guard);
        byte[] snapshot = world.save();

        AiWorld loaded = AiWorld.builder(Space.XY).build();
        RestoreOptions options = new RestoreOptions().behaviors(digger).pawns(POSE, guardsById::get);
        RestoreReport report = loaded.restore(snapshot, options);
        assertThat(report.isExact()).isTrue();
        assertThat(loaded.hash()).isEqualTo(world.hash());
    }

    @Test
    void codecs() {
        Codec<Loot> codec = new Codec<>() {
            @Override
            public void write(Loot loot, SnapshotWriter out) {
                out.writeInt(loot.gold());
            }

            @Override
            public Loot read(SnapshotReader in) {
                return new Loot(in.readInt());
            }
        };
        AiWorld world =
                AiWorld.builder(Space.XY).codec("loot", Loot.class, codec).build();
        ObjectKey<Loot> key = Key.object("loot", Loot.class);
        Blackboard board = world.add(GUARDS).possess().board();
        board.set(key, new Loot(5));
        byte[] snapshot = world.save();
        board.clear(key);
        world.restore(snapshot);
        assertThat(board.get(key)).isEqualTo(new Loot(5));
    }

    @Test
    void debugging() {
        Agent<Guard> agent = run(sequence(set(HEALTH, 0.5), new Dig()));
        List<TraceRecord> records = new ArrayList<>();
        agent.trace(records::add);
        world.update(0.5);
        assertThat(agent.explain().lines())
                .containsExactly(
                        "bob at 1.00 s",
                        "  sequence, since 0.50 s",
                        "    dig, since 0.50 s: waits for another 1.50 s",
                        "  board: health = 0.5");
        world.update(1.5);
        assertThat(records.get(0)).hasToString("2.50 s bob exited sequence/dig (failed): nothing here");
    }
}
