package dev.vigil.movement;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The system that plans paths and moves agents. Give each agent that is to move a {@link Walk}, and run the tasks of
 * {@link Move}. Paths are planned in the settle phase and walked in the move phase of the same update.
 */
public final class Movement extends AiSystem {
    private record Binding(Class<?> pawns, Mover<Object> mover) {}

    // Tasks borrow the first two. The third is for the moment, and nothing may rely on it across a call.
    final Vec lentVec = new Vec();
    final PathRequest lentRequest = new PathRequest();
    final Vec spot = new Vec();
    final MoverDriver driver;
    final Crowd crowd;

    private final Navigator navigator;
    private final PathQueue queue;
    private final StockMover stockMover;
    private final List<Binding> movers = new ArrayList<>();
    private final List<Walker> walkers = new ArrayList<>();
    private boolean anyEnded;
    private boolean installed;

    private Movement(Navigator navigator) {
        super("movement");
        this.navigator = navigator;
        queue = new PathQueue(this, navigator);
        stockMover = new StockMover(navigator);
        driver = new MoverDriver(navigator.space());
        crowd = new Crowd(navigator.space());
    }

    /** Movement on this ground, which must be of the world's {@link Space}. */
    public static Movement on(Navigator navigator) {
        return new Movement(Require.notNull("navigator", navigator));
    }

    /**
     * Caps the search of one update. No search starts once so much {@linkplain NavPath#work work} is done, and those
     * who are left go first in the next update. A search is never cut short, so the last one may pass the cap. There is
     * none by default. It can be changed at any time, and is not part of a snapshot.
     */
    public Movement searchBudget(int workPerUpdate) {
        queue.budget = Require.atLeast("searchBudget", workPerUpdate, 1);
        return this;
    }

    /**
     * Has the game move the pawns of a class, in place of the stock mover. The first class that fits a pawn counts. Call
     * it before the world is built.
     */
    @SuppressWarnings("unchecked") // It is given only pawns of its class.
    public <P> Movement mover(Class<P> pawns, Mover<? super P> mover) {
        if (installed) {
            throw new IllegalStateException("give Movement its movers before the world is built");
        }
        movers.add(new Binding(Require.notNull("pawns", pawns), (Mover<Object>) Require.notNull("mover", mover)));
        return this;
    }

    public Navigator navigator() {
        return navigator;
    }

    /** The agent's trait, if it has one. To change it, {@linkplain Agent#add add} another. */
    public @Nullable Walk walkOf(Agent<?> agent) {
        Walker walker = walker(agent);
        return walker == null ? null : walker.walk;
    }

    /** The search work of the last update, for choosing a {@link #searchBudget}. */
    public long lastSearchWork() {
        return queue.lastWork;
    }

    @Nullable
    Walker walker(Agent<?> agent) {
        return (Walker) attached(agent);
    }

    /** 0 for an actor with no {@link Walk}. */
    double radiusOf(AiActor actor) {
        Agent<?> agent = actor.agent();
        Walk walk = agent == null ? null : walkOf(agent);
        return walk == null ? 0 : walk.radius();
    }

    void enrol(Agent<?> agent, Walk walk) {
        // A radius that the navigator cannot serve is refused now, not at the first move.
        navigator.moveAlong(agent.actor().position(spot), spot, walk.radius(), spot);
        Walker walker = walker(agent);
        if (walker == null) {
            walker = new Walker(this, agent, walk);
            chooseMover(walker);
            walker.requireMovable();
            admit(walker);
        }
        Course course = walker.course();
        if (course != null && course.isWalking() && walk.radius() != walker.walk.radius()) {
            course.retry();
        }
        walker.walk = walk;
    }

    private void admit(Walker walker) {
        walkers.add(walker);
        attach(walker.agent, walker);
    }

    private void chooseMover(Walker walker) {
        walker.mover = null;
        for (int i = 0; i < movers.size() && walker.mover == null; i++) {
            if (movers.get(i).pawns.isInstance(walker.agent.pawn())) {
                walker.mover = movers.get(i).mover;
            }
        }
    }

    /** Its tasks exit only when the phase is over, so a path that may be half written is dropped now. */
    void crash(Walker walker, String call, Throwable thrown) {
        Course course = walker.course();
        if (course != null) {
            course.stop();
        }
        fail(walker.agent, call, thrown);
    }

    @Override
    protected void installed() {
        installed = true;
        if (navigator.space() != world().space()) {
            throw new IllegalArgumentException(
                    "the navigator is of space " + navigator.space() + ", and the world of " + world().space());
        }
    }

    @Override
    protected void settle() {
        dropEnded();
        queue.settle(walkers);
    }

    private void dropEnded() {
        if (anyEnded) {
            anyEnded = false;
            walkers.removeIf(walker -> !walker.agent.isActive());
        }
    }

    @Override
    protected void move() {
        double dt = world().dt();
        crowd.resolve(walkers, dt);
        for (int i = 0; i < walkers.size(); i++) {
            Walker walker = walkers.get(i);
            if (walker.newest != null || walker.driven || walker.pushU != 0 || walker.pushV != 0) {
                try {
                    move(walker, dt);
                } catch (Throwable thrown) {
                    crash(walker, "moving it", thrown);
                }
            }
        }
    }

    private void move(Walker walker, double dt) {
        Mover<Object> mover = walker.mover;
        if (walker.agent.isPaused() || !walker.isPresent()) {
            driver.stop(walker);
        } else if (mover == null) {
            stockMover.move(walker, dt);
        } else {
            driver.move(walker, mover, dt);
        }
    }

    @Override
    protected void agentEnded(Agent<?> agent) {
        Walker walker = walker(agent);
        if (walker != null) {
            anyEnded = true;
            driver.stop(walker);
        }
    }

    @Override
    protected void agentTransferred(Agent<?> agent) {
        Walker walker = walker(agent);
        if (walker != null) {
            chooseMover(walker);
        }
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        Walker walker = walker(agent);
        if (walker != null) {
            MovementView.explain(walker, queue, out);
        }
    }

    @Override
    protected void draw(DebugDraw draw) {
        Vec from = new Vec();
        Vec to = new Vec();
        for (Walker walker : walkers) {
            if (walker.isPresent()) {
                MovementView.draw(walker, draw, from, to);
            }
        }
    }

    @Override
    protected void save(SnapshotWriter out) {
        dropEnded();
        navigator.save(out);
        out.writeInt(movers.size());
        movers.forEach(binding -> binding.mover.save(out));
        out.writeInt(walkers.size());
        walkers.forEach(walker -> walker.save(out));
        queue.save(out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        List<Runnable> steps = new ArrayList<>();
        steps.add(navigator.load(in));
        int savedMovers = in.readInt();
        if (savedMovers != movers.size()) {
            throw new SnapshotException(
                    "the snapshot was made with " + savedMovers + " movers, and this world has " + movers.size());
        }
        movers.forEach(binding -> steps.add(binding.mover.load(in)));
        Map<Agent<?>, Walker> byAgent = new HashMap<>();
        for (int count = in.readCount(); count > 0; count--) {
            Walker walker = Walker.load(this, in);
            in.require(byAgent.put(walker.agent, walker) == null, "walker");
            steps.add(() -> {
                chooseMover(walker);
                admit(walker);
            });
        }
        steps.add(queue.load(in, byAgent));
        return () -> steps.forEach(Runnable::run);
    }

    @Override
    protected void clear() {
        walkers.clear();
        queue.clear();
    }

    @Override
    protected void restored() {
        walkers.forEach(Walker::dropOrphans);
    }
}
