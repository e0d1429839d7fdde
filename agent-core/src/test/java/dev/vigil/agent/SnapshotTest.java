package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.perAgent;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.set;
import static dev.vigil.agent.Behaviors.succeed;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.versioned;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Conditions.every;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SnapshotTest extends KernelFixture {
    private static final ObjectKey<Loot> LOOT = Key.object("loot", Loot.class);

    private record Loot(int gold) {}

    private static final class Steps implements Task<Object>, Saveable {
        private int count;

        @Override
        public Status tick(TaskContext<Object> context) {
            context.set(AMMO, ++count);
            return Status.RUNNING;
        }

        @Override
        public void save(SnapshotWriter out) {
            out.writeInt(count);
        }

        @Override
        public void load(SnapshotReader in) {
            count = in.readInt();
        }
    }

    /** Goes on in a new world, as another process would. */
    private RestoreReport reload(Behavior<?>... behaviors) {
        byte[] snapshot = world.save();
        use(builder());
        return world.restore(snapshot, new RestoreOptions().behaviors(behaviors));
    }

    private Blackboard board() {
        return world.agents().get(0).board();
    }

    @Test
    void anEmptyWorldTakesOnEverything() {
        use(builder().seed(9));
        Behavior<Object> behavior = waitSeconds(1, 2);
        Body body = new Body();
        Agent<Body> agent = world.add(4, body, Body.POSE, RED).named("bob").possess(behavior);
        agent.actor().addTag(HIT);
        agent.setSquad(world.squad("s"));
        world.setAttitude(RED, BLUE, Attitude.NEUTRAL);
        test.step();
        body.x = 5;
        Blackboard board = agent.board();
        board.set(ORDERS, 1);
        board.set(MOOD, Mood.ANGRY);
        board.set(CLUE, new Vec(1, 2, 0));
        board.set(TARGET, agent.actor());
        board.expireAfter(CLUE, 1);
        agent.send(NOISE);
        AiWorld copy = builder().build();
        Body twin = new Body();
        assertThat(copy.restore(
                                world.save(),
                                new RestoreOptions().behaviors(behavior).pawns(Body.POSE, id -> twin))
                        .isExact())
                .isTrue();
        assertThat(twin.x).isEqualTo(5);
        assertThat(copy.actor(4).hasTag(HIT)).isTrue();
        assertThat(copy.attitude(BLUE, RED)).isEqualTo(Attitude.NEUTRAL);
        assertThat(copy.actor(4).agent().board().get(MOOD)).isEqualTo(Mood.ANGRY);
        for (int update = 0; update < 50; update++) {
            assertThat(copy.save()).isEqualTo(world.save());
            assertThat(copy.actor(4).agent().explain()).isEqualTo(agent.explain());
            copy.update(0.1);
            world.update(0.1);
        }
    }

    @Test
    void rollingBackCallsNeitherEnterNorExitAndKeepsHandles() {
        Agent<AiActor> agent = started(sequence(calls.task("A").succeedsOn(3), calls.task("B")));
        byte[] snapshot = world.save();
        Agent<AiActor> later = test.spawn(calls.task("C"));
        test.step(5).calls().take();
        world.restore(snapshot);
        calls.expect();
        assertThat(world.agents()).containsExactly(agent);
        assertThat(later.isActive()).isFalse();
        assertThat(later.actor().isRemoved()).isTrue();
        test.step(2);
        calls.expect("tick A", "tick A", "exit A succeeded", "enter B", "tick B");
    }

    @Test
    void rollingBackBringsBackARemovedActorUnderANewHandle() {
        Agent<AiActor> agent = started(idle());
        agent.board().set(TARGET, agent.actor());
        byte[] snapshot = world.save();
        agent.actor().remove();
        world.restore(snapshot);
        assertThat(board().get(TARGET)).isSameAs(world.actor(1)).isNotSameAs(agent.actor());
        assertThat(agent.isActive()).isFalse();
    }

    @Test
    void anEventsRemovedActorKeepsItsLastPose() {
        Behavior<Object> mourn =
                action("mourn", c -> c.set(HEALTH, c.nextEvent(HIT).actor().position(new Vec()).x));
        Agent<AiActor> agent = test.spawn(mourn);
        AiActor victim = world.add(BLUE);
        victim.setPose(new Pose().at(7, 0));
        agent.send(HIT).actor(victim);
        victim.remove();
        reload(mourn);
        test.step();
        assertThat(board().get(HEALTH)).isEqualTo(7);
    }

    @Test
    void aSaveableTaskGoesOn() {
        Behavior<Object> steps = perAgent("steps", Steps::new);
        started(steps);
        assertThat(reload(steps).isExact()).isTrue();
        test.step();
        assertThat(board().get(AMMO)).isEqualTo(2);
        refused(() -> task("steps", new Steps()), "use perAgent");
    }

    @Test
    void anyOtherSuppliedTaskRestartsAndIsNamed() {
        Behavior<Object> behavior = sequence(action("once", c -> calls.add("once")), perAgent("own", () -> {
            Steps steps = new Steps();
            return context -> steps.tick(context);
        }));
        started(behavior);
        assertThat(reload(behavior).notes()).singleElement().asString().contains("actor 1", "sequence/own");
        test.step();
        calls.expect();
        assertThat(board().get(AMMO)).isEqualTo(1);
    }

    @Test
    void aLeaseThatIsNotTakenUpAgainIsReported() {
        Behavior<Object> holder = calls.task("A").onEnter(c -> c.hold(() -> {}));
        started(holder);
        assertThat(reload(holder).notes()).singleElement().asString().contains("lease");
    }

    @Test
    void anObjectWithNoCodecIsAnErrorThatNamesItsKey() {
        test.spawn(idle()).board().set(LOOT, new Loot(1));
        refused(world::save, "key 'loot'", "codec");
    }

    @Test
    void aConstantComesBackAsItselfAndMustBeRegisteredToLoad() {
        Loot crown = new Loot(99);
        use(builder().constant("crown", crown));
        test.spawn(idle()).board().set(LOOT, crown);
        world.restore(world.save());
        assertThat(board().get(LOOT)).isSameAs(crown);
        refused(() -> reload(idle()), "'crown'");
    }

    @Test
    void whatTheGameFailedToSupplyIsNamed() {
        world.add(new Body(), Body.POSE, RED).named("bob").possess(idle());
        byte[] snapshot = world.save();
        refused(() -> builder().build().restore(snapshot), "no pawn", "bob");
        refused(
                () -> builder().build().restore(snapshot, new RestoreOptions().pawns(Body.POSE, id -> new Body())),
                "'idle'");
        refused(() -> AiWorld.builder(Space.Y_UP).build().restore(snapshot), "Y_UP");
    }

    static Stream<Behavior<Object>> patches() {
        Behavior<Object> wait = waitUntil(ALARM.isTrue());
        return Stream.of(
                sequence(succeed(), wait, idle()),
                versioned(2, sequence(succeed(), wait)),
                sequence(succeed(), waitUntil(every(1, ALARM.isTrue()))));
    }

    @ParameterizedTest
    @MethodSource("patches")
    void aPatchedBehaviorRestartsWithItsBoardAndIsNamed(Behavior<Object> patched) {
        started(sequence(succeed(), waitUntil(ALARM.isTrue()))).board().set(AMMO, 3);
        assertThat(reload(patched).restarted()).hasSize(1).isEqualTo(world.agents());
        test.trace();
        test.step();
        assertThat(traced(TraceRecord.Entered.class).get(1)).contains("sequence/succeed");
        assertThat(board().get(AMMO)).isEqualTo(3);
    }

    @Test
    void aSlotThatHoldsAnotherClassOfObjectIsRefused() {
        started(new Holder<>(String.class, "text"));
        refused(() -> reload(new Holder<>(Integer.class, 1)), "bad object");
    }

    private static final class Holder<T> extends SharedTask<Object> {
        private final Slot.OfObject<T> slot;
        private final T value;

        Holder(Class<T> type, T value) {
            super("holder");
            slot = perRun().objectSlot(type);
            this.value = value;
        }

        @Override
        public Status tick(TaskContext<Object> context) {
            slot.set(context, value);
            return Status.RUNNING;
        }
    }

    @Test
    void anActorThatHasBeenGivenAPawnSinceTheSaveKeepsIt() {
        world.add(RED).named("bob");
        byte[] snapshot = world.save();
        use(builder());
        Body body = new Body();
        ActorOf<Body> bob = world.add(body, Body.POSE, RED).named("bob");
        assertThat(world.restore(snapshot).notes()).singleElement().asString().startsWith("bob: it had no pawn");
        assertThat(bob.pawn()).isSameAs(body);
    }

    @Test
    void keysAreMatchedByNameAndThoseThatNoLongerFitAreDropped() {
        test.spawn(idle());
        board().set(AMMO, 3);
        board().set(HEALTH, 0.5);
        board().set(MOOD, Mood.ANGRY);
        board().set(WORD, "kept");
        RestoreReport report = reload(named("idle", set(Key.bool("ammo"), true)));
        assertThat(report.notes()).anyMatch(note -> note.contains("key 'ammo'"));
        assertThat(board().isSet(Key.point("health"))).isFalse();
        assertThat(board().isSet(Key.enumeration("mood", Status.class))).isFalse();
        assertThat(board().get(WORD)).isEqualTo("kept");
    }

    @Test
    void theHashFollowsTheStateAndNotTheOrderInWhichKeysWereMet() {
        AiWorld other = builder().build();
        Blackboard theirs = other.add(RED).possess().board();
        world.add(RED).possess();
        theirs.set(AMMO, 1);
        theirs.set(ALARM, true);
        board().get(WORD);
        board().set(ALARM, true);
        assertThat(world.hash()).isNotEqualTo(other.hash());
        board().set(AMMO, 1);
        assertThat(world.hash()).isEqualTo(other.hash());
    }

    @Test
    void savingAndRestoringAreRefusedDuringAnUpdate() {
        byte[] snapshot = world.save();
        test.spawn(calls.task("A").onTick(c -> {
            refused(world::save, "during");
            refused(world::hash, "during");
            refused(() -> world.restore(snapshot), "during");
        }));
        test.step().calls().expect("enter A", "tick A");
    }

    @Test
    void theStockKindsOfObjectNeedNoCodecAndAConstantComesBeforeAny() {
        Vec home = new Vec(1, 2);
        use(builder().constant("home", home));
        ObjectKey<Object> thing = Key.object("thing", Object.class);
        AiActor actor = test.spawn(idle()).actor();
        for (Object value : List.of("text", true, 1, 1L << 40, 0.5f, 0.25, new Vec(3, 4), HIT, RED, actor, home)) {
            board().set(thing, value);
            world.restore(world.save());
            assertThat(board().get(thing)).isEqualTo(value);
        }
        assertThat(board().get(thing)).isSameAs(home);
    }

    @Test
    void flagsNumbersTheRateAndAPauseComeBack() {
        Behavior<Object> count = action("count", c -> c.set(AMMO, c.get(AMMO) + 1));
        Agent<AiActor> agent = test.spawn(count);
        board().set(ALARM, true);
        board().set(HEALTH, 0.5);
        agent.thinkEvery(1);
        agent.pause();
        reload(count);
        assertThat(board().get(ALARM)).isTrue();
        assertThat(board().get(HEALTH)).isEqualTo(0.5);
        test.run(2);
        world.agents().get(0).resume();
        test.run(3);
        assertThat(board().get(AMMO)).isEqualTo(3);
    }

    @Test
    void rollingBackTakesBackWhatCameAfterTheSave() {
        Agent<AiActor> agent = started(idle());
        byte[] snapshot = world.save();
        long drawn = agent.random().nextLong();
        board().set(AMMO, 1);
        agent.actor().setPose(new Pose().at(7, 0));
        long later = world.add(BLUE).id();
        world.restore(snapshot);
        assertThat(agent.random().nextLong()).isEqualTo(drawn);
        assertThat(board().isSet(AMMO)).isFalse();
        assertThat(agent.actor().position(new Vec())).isEqualTo(new Vec());
        assertThat(world.actor(later)).isNull();
    }

    @Test
    void rollingBackASwapFindsTheFormerBehaviorAmongItsNamesakes() {
        Behavior<Object> former = named("job", idle());
        Agent<AiActor> agent = started(former);
        byte[] snapshot = world.save();
        agent.setBehavior(named("job", sequence(succeed(), idle())));
        assertThat(world.restore(snapshot).isExact()).isTrue();
        assertThat(agent.behavior()).isSameAs(former);
    }

    @Test
    void aPatchedBehaviorThatNeedsMoreThanTheSavedAgentHasIsReported() {
        started(named("job", sequence(succeed(), idle())));
        Behavior<Object> needy = new Behavior<>("job") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                assembly.requires(agent -> true, "legs");
                assembly.requires(agent -> false, "wings");
                return TaskContext::sleep;
            }
        };
        assertThat(reload(needy).notes())
                .containsExactly(
                        "actor 1: 'job' has changed since the save, so it restarts from its root",
                        "actor 1: 'job' cannot run until it has wings");
    }

    @Test
    void aSquadsValueIsDroppedIfItsKeyHasChangedType() {
        world.squad("s").board().set(ORDERS, 1);
        reload();
        assertThat(world.squad("s").board().isSet(Key.bool("orders").shared())).isFalse();
    }

    @Test
    void aQueuedEventKeepsItsPointAndItsReason() {
        Behavior<Object> note =
                action("note", c -> c.set(WORD, c.nextEvent(NOISE).describe()));
        test.spawn(note).send(NOISE).at(new Vec(3, 4)).because("a crash at {point}");
        reload(note);
        test.step();
        assertThat(board().get(WORD)).isEqualTo("a crash at (3, 4)");
    }

    @Test
    void rollingBackRestoresTheAttitudesOfTheSave() {
        world.setAttitude(RED, RED, Attitude.HOSTILE);
        byte[] snapshot = world.save();
        world.setAttitude(RED, BLUE, Attitude.FRIENDLY);
        world.restore(snapshot);
        assertThat(world.attitude(RED, RED)).isEqualTo(Attitude.HOSTILE);
        assertThat(world.attitude(RED, BLUE)).isEqualTo(Attitude.HOSTILE);
    }

    private static final class Forgetful implements Task<Object>, Saveable {
        @Override
        public Status tick(TaskContext<Object> context) {
            return Status.RUNNING;
        }

        @Override
        public void save(SnapshotWriter out) {
            out.writeInt(1);
        }

        @Override
        public void load(SnapshotReader in) {}
    }

    @Test
    void aTaskThatReadsLessThanItWroteIsRefused() {
        started(perAgent("forgetful", Forgetful::new));
        refused(() -> world.restore(world.save()), "Saveable task", "not read as it was written");
    }

    @Test
    void aTaskThatIsNoLongerSaveableStartsAfresh() {
        started(perAgent("steps", Steps::new));
        Steps steps = new Steps();
        RestoreReport report = reload(perAgent("steps", () -> context -> steps.tick(context)));
        assertThat(report.isExact()).isFalse();
        test.step();
        assertThat(board().get(AMMO)).isOne();
    }

    @Test
    void aTaskThatThrowsWhenRestoredCrashesItsAgent() {
        started(task("fragile", new Task<Object>() {
            @Override
            public Status tick(TaskContext<Object> context) {
                return Status.RUNNING;
            }

            @Override
            public void restored(TaskContext<Object> context) {
                throw new IllegalStateException("oops");
            }
        }));
        refused(() -> world.restore(world.save()), "fragile", "oops");
        assertThat(world.agents().get(0).isRunning("fragile")).isFalse();
    }

    @Test
    void aLargeObjectComesBackWhole() {
        String saga = "saga ".repeat(20_000);
        Behavior<Object> holder = new Holder<>(String.class, saga);
        started(holder);
        byte[] snapshot = world.save();
        assertThat(reload(holder).isExact()).isTrue();
        assertThat(Arrays.equals(world.save(), snapshot)).isTrue();
    }

    @Test
    void rollingBackForgetsAnEventThatCameAfterTheSave() {
        Agent<AiActor> agent = started(listener("L"));
        agent.send(NOISE).number(1);
        byte[] snapshot = world.save();
        agent.send(NOISE).number(2);
        world.restore(snapshot);
        assertThat(world.save()).isEqualTo(snapshot);
        test.step().calls().expect("L 1");
    }

    /** With no {@code equals}, so it matters which one an agent holds. */
    private static final class Chest {
        static final Codec<Chest> CODEC = new Codec<>() {
            @Override
            public void write(Chest chest, SnapshotWriter out) {}

            @Override
            public Chest read(SnapshotReader in) {
                return new Chest();
            }
        };
    }

    @Test
    void anObjectInTwoPlacesComesBackAsOneEvenIfTheFirstPlaceIsGone() {
        ObjectKey<Chest> key = Key.object("chest", Chest.class);
        Chest shared = new Chest();
        use(builder().codec("chest", Chest.class, Chest.CODEC));
        started(new Holder<>(Chest.class, shared));
        for (Chest chest : List.of(shared, shared, new Chest())) {
            world.add(RED).possess().board().set(key, chest);
        }
        byte[] snapshot = world.save();
        world.restore(snapshot);
        assertThat(world.save()).isEqualTo(snapshot);
        world.restore(snapshot, new RestoreOptions().behaviors(named("holder", idle())));
        assertThat(world.actor(2).agent().board().get(key))
                .isNotSameAs(shared)
                .isSameAs(world.actor(3).agent().board().get(key))
                .isNotSameAs(world.actor(4).agent().board().get(key));
    }

    @Test
    void aRemovedActorThatTheGameMovedKeepsItsLastPoseToo() {
        Behavior<Object> mourn =
                action("mourn", c -> c.set(HEALTH, c.nextEvent(HIT).actor().position(new Vec()).x));
        AiActor victim = world.add("victim", PoseAccess.readOnly((pawn, pose) -> pose.at(7, 0)), BLUE);
        test.spawn(mourn).send(HIT).actor(victim);
        victim.remove();
        reload(mourn);
        test.step();
        assertThat(board().get(HEALTH)).isEqualTo(7);
    }

    @Test
    void aPawnWhosePoseWasNotFiniteIsNamed() {
        Body body = new Body();
        world.add(body, Body.POSE, RED);
        body.x = Double.NaN;
        assertThat(world.restore(world.save()).notes())
                .singleElement()
                .asString()
                .contains("not finite");
    }
}
