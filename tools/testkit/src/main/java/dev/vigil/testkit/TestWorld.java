package dev.vigil.testkit;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Trait;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A world that a test steps by hand, with a script of what the game does before each update. Updates are numbered from
 * 1. A {@link Sweep} replays the script, so put every action of the game's into it.
 */
public final class TestWorld {
    private static final Faction FACTION = Faction.of("test");

    private final AiWorld world;
    private final CallLog calls = new CallLog();
    private final List<IntConsumer> script = new ArrayList<>();
    private double dt = 1.0 / 60;
    private @Nullable List<TraceRecord> trace;

    int updates;
    final List<GameState<?>> gameState = new ArrayList<>();
    final List<Runnable> finalChecks = new ArrayList<>();
    RestoreOptions restoreOptions = new RestoreOptions();

    record GameState<T>(Supplier<T> save, Consumer<T> load) {
        @SuppressWarnings("unchecked") // It comes from the same call in another run of the same scenario.
        void restore(Object saved) {
            load.accept((T) saved);
        }
    }

    /** An empty 2D world with no systems, stepped at 60 Hz. */
    public TestWorld() {
        this(AiWorld.builder(Space.XY).build());
    }

    /** A world of your own, stepped at 60 Hz. */
    public TestWorld(AiWorld world) {
        this.world = world;
    }

    public AiWorld world() {
        return world;
    }

    /** Makes scripted tasks, and notes the calls that they get. */
    public CallLog calls() {
        return calls;
    }

    /** Sets the length of an update, in seconds. */
    public TestWorld dt(double seconds) {
        dt = Require.positive("dt", seconds);
        return this;
    }

    /** Adds an actor with no pawn at the origin, in the faction "test", and possesses it. */
    public Agent<AiActor> spawn(Behavior<? super AiActor> behavior, Trait... traits) {
        return world.add(FACTION).possess(behavior, traits);
    }

    /** Scripts something that the game does just before the update of this number. */
    public TestWorld before(int update, Runnable action) {
        Require.atLeast("the update's number", update, updates + 1);
        return beforeEach(next -> {
            if (next == update) {
                action.run();
            }
        });
    }

    /** Scripts something that the game does before every update. It gets the update's number. */
    public TestWorld beforeEach(IntConsumer action) {
        script.add(Require.notNull("action", action));
        return this;
    }

    /** Tells {@link Sweep#restores} how to carry state that the game keeps outside the world. {@code save} must copy it. */
    public <T> TestWorld gameState(Supplier<T> save, Consumer<T> load) {
        gameState.add(new GameState<>(save, load));
        return this;
    }

    /** Tells {@link Sweep#restores} where to find pawns and behaviors that come and go during the scenario. */
    public TestWorld restoreWith(RestoreOptions options) {
        restoreOptions = options;
        return this;
    }

    /** Adds a check that {@link Sweep#interruptions} runs once every agent has been released. */
    public TestWorld whenStopped(Runnable check) {
        finalChecks.add(check);
        return this;
    }

    public TestWorld step() {
        playScript();
        update();
        return this;
    }

    void playScript() {
        updates++;
        for (int i = 0; i < script.size(); i++) {
            script.get(i).accept(updates);
        }
    }

    void update() {
        world.update(dt);
    }

    public TestWorld step(int count) {
        for (int i = 0; i < count; i++) {
            step();
        }
        return this;
    }

    /** Steps until so many more seconds have passed. */
    public TestWorld run(double seconds) {
        long end = Ticks.after(world.exactTime(), Ticks.of(Require.notNegative("seconds", seconds)));
        while (world.exactTime() < end) {
            step();
        }
        return this;
    }

    /** Steps until the condition holds and returns the world's time then, or fails after {@code limit} more seconds. */
    public double runUntil(BooleanSupplier condition, double limit) {
        long end = Ticks.after(world.exactTime(), Ticks.of(Require.notNegative("limit", limit)));
        while (!condition.getAsBoolean()) {
            if (world.exactTime() >= end) {
                StringBuilder message = new StringBuilder("the condition did not hold within " + Text.seconds(limit));
                world.agents().stream()
                        .limit(5)
                        .forEach(agent -> message.append('\n').append(agent.explain()));
                throw new AssertionError(message.toString());
            }
            step();
        }
        return world.time();
    }

    /** The number of updates so far. */
    public int updates() {
        return updates;
    }

    /** A live list of the trace of every agent, from the first call of this method on. */
    public List<TraceRecord> trace() {
        if (trace == null) {
            trace = new ArrayList<>();
            world.trace(trace::add);
        }
        return trace;
    }
}
