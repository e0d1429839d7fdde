package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.task;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.testkit.CallLog;
import dev.vigil.testkit.TestWorld;
import java.util.List;

/** What most of the kernel's tests start from: an empty world at 10 Hz, and some keys and tags. */
public abstract class KernelFixture {
    static final Faction RED = Faction.of("red");
    static final Faction BLUE = Faction.of("blue");
    static final BoolKey ALARM = Key.bool("alarm");
    static final IntKey AMMO = Key.integer("ammo");
    static final IntKey ORDERS = Key.integer("orders").shared();
    static final DoubleKey HEALTH = Key.number("health");
    static final PointKey CLUE = Key.point("clue");
    static final ActorKey TARGET = Key.actor("target");
    static final ObjectKey<String> WORD = Key.string("word");
    static final ObjectKey<Mood> MOOD = Key.enumeration("mood", Mood.class);
    static final GameTag NOISE = GameTag.of("noise");
    static final GameTag HIT = GameTag.of("hit");

    enum Mood {
        CALM,
        ANGRY
    }

    /** A game's entity, which counts how often its pose is read. */
    static final class Body {
        static final PoseAccess<Body> POSE = PoseAccess.of(
                (body, pose) -> {
                    body.reads++;
                    pose.at(body.x, 0);
                },
                (body, pose) -> body.x = pose.position.x);
        double x;
        int reads;
    }

    TestWorld test;
    public AiWorld world;
    CallLog calls;

    public KernelFixture() {
        use(builder());
    }

    static AiWorld.Builder builder() {
        return AiWorld.builder(Space.XY);
    }

    final void use(AiWorld.Builder builder) {
        world = builder.build();
        test = new TestWorld(world).dt(0.1);
        calls = test.calls();
    }

    /** An agent that has had its first update, of which the log keeps nothing. */
    final Agent<AiActor> started(Behavior<Object> behavior) {
        Agent<AiActor> agent = test.spawn(behavior);
        test.step();
        calls.take();
        return agent;
    }

    /** Notes the number of each noise, and sleeps in between. */
    final Behavior<Object> listener(String name) {
        return task(name, context -> {
            for (AiEvent event; (event = context.nextEvent(NOISE)) != null; ) {
                calls.add(name + " " + (int) event.number());
            }
            return context.sleepUntil(NOISE);
        });
    }

    final List<String> traced(Class<? extends TraceRecord> kind) {
        return test.trace().stream()
                .filter(kind::isInstance)
                .map(record -> record.describe() + ": " + record.cause())
                .toList();
    }

    static void refused(Runnable call, String... words) {
        assertThatThrownBy(call::run).isInstanceOf(RuntimeException.class).hasMessageContainingAll(words);
    }
}
