package dev.vigil.agent;

import dev.vigil.agent.internal.debug.Histogram;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.world.SystemHooks;
import dev.vigil.agent.internal.world.UpdateTimer;
import dev.vigil.agent.internal.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.function.ObjLongConsumer;

/**
 * Measures a world's updates: how long they take, which system the time goes to, and how much work each does. It changes
 * nothing in the world, is no part of a snapshot, and allocates nothing once it has seen an update.
 */
public final class Profiler {
    private static final double NANOSECOND = 1e-9;

    private final World world;
    private final UpdateTimer timer = new Timer();
    private final LongSupplier clock;
    private final Histogram durations = new Histogram();
    private final Meter whole = new Meter("update");
    private final Meter behaviors = new Meter("behaviors");
    private final Meter thinks = new Meter("thinks");
    /** Each system at its index, and then the behaviors. */
    private final List<Meter> times = new ArrayList<>();

    private final List<Meter> counts = new ArrayList<>();
    private final ObjLongConsumer<String> counter = this::add;
    private long updates;
    private long started;
    private long lapped;
    private long thinksBefore;

    private Profiler(World world, LongSupplier clock) {
        this.world = world;
        this.clock = clock;
        for (SystemHooks system : world.systems.hooks) {
            times.add(new Meter(system.name()));
        }
        times.add(behaviors);
        counts.add(thinks);
    }

    /**
     * Measures each update from the next one on, until {@link #stop}.
     *
     * @param nanoClock usually {@code System::nanoTime}; it is read four times an update for each system, and six more
     * @throws IllegalStateException if the world has a profiler already, or is in an update
     */
    public static Profiler start(AiWorld world, LongSupplier nanoClock) {
        World own = (World) Require.notNull("world", world);
        own.requireBetweenUpdates("Profiler.start");
        if (own.systems.timer != null) {
            throw new IllegalStateException("the world has a profiler already: stop it first");
        }
        Profiler profiler = new Profiler(own, Require.notNull("nanoClock", nanoClock));
        own.systems.timer = profiler.timer;
        return profiler;
    }

    /** Measures no more. The figures stay. */
    public void stop() {
        if (world.systems.timer == timer) {
            world.systems.timer = null;
        }
    }

    /** Forgets what was measured so far, as after a loading screen. */
    public void reset() {
        updates = 0;
        durations.clear();
        whole.reset();
        times.forEach(Meter::reset);
        counts.forEach(Meter::reset);
    }

    /** How many updates were measured. One with a {@code dt} of 0 is not. */
    public long updates() {
        return updates;
    }

    /** The seconds of a whole update, without its {@link WorldListener}s. */
    public Meter time() {
        return whole;
    }

    /**
     * The seconds that so many percent of the updates stayed within, to 1%.
     *
     * @param percent from 0 to 100: 50 gives the median
     */
    public double percentile(double percent) {
        if (!(percent >= 0 && percent <= 100)) {
            throw new IllegalArgumentException("percent must be from 0 to 100, but is " + percent);
        }
        return Math.min(whole.max(), durations.quantile(percent / 100) * NANOSECOND);
    }

    /**
     * The seconds of each system, in the order of installation, and last of the {@code behaviors}. They add up to {@link
     * #time}. What a task asks of a system while it thinks counts as behavior.
     */
    public List<Meter> times() {
        return Collections.unmodifiableList(times);
    }

    /** The work: {@code thinks}, and from the first update on whatever the systems {@linkplain AiSystem#count count}. */
    public List<Meter> counts() {
        return Collections.unmodifiableList(counts);
    }

    /** A table of all the figures. */
    @Override
    public String toString() {
        StringBuilder out = new StringBuilder(String.format(
                Locale.ROOT,
                "%d updates: median %.2f ms, 99th percentile %.2f ms, longest %.2f ms",
                updates,
                percentile(50) * 1e3,
                percentile(99) * 1e3,
                whole.max() * 1e3));
        for (Meter part : times) {
            double share = whole.mean() == 0 ? 0 : 100 * part.mean() / whole.mean();
            out.append(String.format(Locale.ROOT, "\n  %-14s %9.2f ms %5.1f%%", part.name(), part.mean() * 1e3, share));
        }
        for (Meter work : counts) {
            out.append(String.format(
                    Locale.ROOT, "\n  %-14s %9.1f an update, at most %.0f", work.name(), work.mean(), work.max()));
        }
        return out.toString();
    }

    private final class Timer implements UpdateTimer {

        @Override
        public void begin() {
            thinksBefore = world.run.think().thinks();
            started = clock.getAsLong();
            lapped = started;
        }

        @Override
        public void lap(int system) {
            lap(times.get(system));
        }

        @Override
        public void lapBehaviors() {
            lap(behaviors);
        }

        private void lap(Meter part) {
            long now = clock.getAsLong();
            long passed = Math.max(0, now - lapped);
            part.add(passed * NANOSECOND);
            lapped += passed;
        }

        @Override
        public void end() {
            lapBehaviors();
            durations.add(lapped - started);
            whole.add((lapped - started) * NANOSECOND);
            thinks.add((double) (world.run.think().thinks() - thinksBefore));
            world.systems.count(counter);
            updates++;
            whole.close(updates);
            closeAll(times);
            closeAll(counts);
        }
    }

    private void closeAll(List<Meter> meters) {
        for (int i = 0; i < meters.size(); i++) {
            meters.get(i).close(updates);
        }
    }

    private void add(String name, long amount) {
        int at = 0;
        while (at < counts.size() && !counts.get(at).name().equals(name)) {
            at++;
        }
        if (at == counts.size()) {
            counts.add(new Meter(Require.notNull("the name of a count", name)));
        }
        counts.get(at).add((double) amount);
    }
}
