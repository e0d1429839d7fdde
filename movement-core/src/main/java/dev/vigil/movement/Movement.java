package dev.vigil.movement;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The system that plans paths and moves agents. Give each agent that is to move a {@link Walk}, and run the tasks of
 * {@link Move}. Paths are planned in the settle phase and walked in the move phase of the same update.
 */
public final class Movement extends AiSystem {
    // Tasks borrow the first two. The third is for the moment, and nothing may rely on it across a call.
    final Vec lentVec = new Vec();
    final PathRequest lentRequest = new PathRequest();
    final Vec spot = new Vec();
    final Vec otherSpot = new Vec();
    /** For conditions, which must leave what tasks borrow alone. */
    final PathRequest probe = new PathRequest();

    final AvoidedAreas areas = new AvoidedAreas(this);
    final PathQueue queue;
    final Escape escape;
    final MoverDriver driver;
    final Crowd crowd;
    final Movers movers = new Movers();
    GameTag[] holds = {};
    final Scout scout = new Scout();

    private final Navigator navigator;
    private final Knockbacks knockbacks;
    private final StockMover stockMover;
    private final AbandonedMotion abandoned = new AbandonedMotion(this);
    private final List<Walker> walkers = new ArrayList<>();
    /** Put off until every system and task has put back the areas that it keeps itself. */
    private @Nullable Runnable restoreAreas;

    private boolean anyEnded;
    private boolean anyHomeless;
    private boolean installed;

    private Movement(Navigator navigator) {
        super("movement");
        this.navigator = navigator;
        queue = new PathQueue(this, navigator);
        stockMover = new StockMover(navigator);
        driver = new MoverDriver(navigator.space());
        crowd = new Crowd(navigator.space(), navigator.floorSpacing());
        knockbacks = new Knockbacks(this, navigator.space());
        escape = new Escape(navigator);
    }

    /** Movement on this ground, which must be of the world's {@link Space}. */
    public static Movement on(Navigator navigator) {
        return new Movement(Require.notNull("navigator", navigator));
    }

    /**
     * Caps the search of one update. No search starts once so much {@linkplain NavPath#work work} is done, and those
     * who are left go first in the next update. A search is never cut short, so the last one may pass the cap; choosing
     * where to flee, back off or wander to counts as one. {@link Move#reachable} is not capped. There is no cap by
     * default. It can be changed at any time. A restore does not put it back, but notes a difference.
     */
    public Movement searchBudget(int workPerUpdate) {
        queue.budget = Require.atLeast("searchBudget", workPerUpdate, 1);
        return this;
    }

    /**
     * Has the game move the pawns of a class, in place of the stock mover. The first class that fits a pawn counts. Call
     * it before the world is built.
     */
    public <P> Movement mover(Class<P> pawns, Mover<? super P> mover) {
        if (installed) {
            throw new IllegalStateException("give Movement its movers before the world is built");
        }
        movers.add(Require.notNull("pawns", pawns), Require.notNull("mover", mover));
        return this;
    }

    /**
     * Has any agent whose actor has this tag, or one below it, neither walk nor turn: for a stun or a snare. Its tasks run
     * on, it does not count as stuck, and a {@link #push} still carries it. A restore notes a difference in these tags.
     */
    public Movement holdWhile(GameTag tag) {
        Require.notNull("tag", tag);
        holds = Arrays.copyOf(holds, holds.length + 1);
        holds[holds.length - 1] = tag;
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

    /**
     * Has every path in the world keep out of an area, such as a fire. Paths that it cuts are planned again, and a body
     * that is inside can walk out. A snapshot holds the stock shapes, and an area of your own class if it has a codec or is a
     * constant. Put any other back before a restore, in its saved shape.
     */
    public Movement avoid(Area area) {
        areas.add(Require.notNull("area", area));
        return this;
    }

    /**
     * Undoes {@link #avoid}. It does nothing for an area that is not avoided. One that a restore has brought back is also found
     * by another object of the same shape.
     */
    public void stopAvoiding(Area area) {
        areas.remove(Require.notNull("area", area));
    }

    /** A new list of the areas that are avoided, as after a load. */
    public List<Area> avoidedAreas() {
        return new ArrayList<>(areas.all);
    }

    byte @Nullable [] formOf(Area area) {
        return savedFormOf(area);
    }

    /**
     * Says that an avoided area has moved or changed its size. Paths that are now cut, that bend, or that fell short are
     * planned again. An area that is switched off can give an infinite distance.
     */
    public void areasChanged() {
        areas.changed(AvoidedAreas.Change.ANY);
    }

    /**
     * Fills in a request as an actor's moves would: from its position to the same place, with its radius (0 if it has
     * no {@link Walk}) and the avoided areas. Set its goal, and give it to the {@link #navigator}.
     */
    public PathRequest request(AiActor actor, PathRequest out) {
        out.to().set(actor.position(out.from()));
        return describe(radiusOf(actor), MoveOptions.DEFAULTS, out);
    }

    PathRequest describe(double radius, MoveOptions options, PathRequest request) {
        request.clearAreas().radius(radius).allowPartial(false).straighten(true);
        areas.addTo(request);
        for (Area area : options.areas) {
            request.avoid(area);
        }
        return request;
    }

    /**
     * Knocks an actor along the ground at an even speed, from the next move phase on. It slides along walls and stays on
     * walkable ground, but areas do not stop it. It does not walk meanwhile, and then finds its way anew. A push on top
     * of another adds to what is left of it. The actor needs no agent, and a paused one is pushed too.
     *
     * @param displacement in the game's units; its height is ignored
     * @param seconds 0 for all of it in one update
     * @return false, doing nothing, if the actor is removed, or its pose is read-only and its pawn has no {@link #mover}
     */
    public boolean push(AiActor actor, Vec displacement, double seconds) {
        return push(actor, displacement, seconds, radiusOf(Require.notNull("actor", actor)));
    }

    /** The same, keeping this far from walls in place of its {@link Walk#radius}, for an actor that has none. */
    public boolean push(AiActor actor, Vec displacement, double seconds, double radius) {
        Require.finite(
                "the displacement of a push",
                Require.notNull("displacement", displacement).length());
        Require.notNegative("the time of a push", seconds);
        Require.notNegative("radius", radius);
        Require.inWorld("actor", actor, world());
        if (actor.isRemoved() || !(actor.isMovable() || movers.of(actor.pawn()) != null)) {
            return false;
        }
        requireServed(actor, radius);
        Knockback push = (Knockback) attached(actor);
        if (push == null) {
            push = new Knockback(actor);
            attach(actor, push);
        }
        knockbacks.add(push, displacement, seconds, radius);
        return true;
    }

    /** Whether a {@link #push} on the actor has some way left to go. */
    public boolean isPushed(AiActor actor) {
        return attached(actor) instanceof Knockback push && push.active;
    }

    /**
     * Sets where {@link Move#home} goes and {@link Move#wander} stays near. Until then it is the agent's pose in its
     * first update with a {@link Walk}.
     */
    public void setHome(Agent<?> agent, Pose home) {
        Require.finite("home", Require.notNull("home", home).position.length() + home.facing.length());
        Walker walker = walker(Require.notNull("agent", agent));
        if (walker == null) {
            throw new IllegalStateException(agent + " needs " + MoveTask.NEED);
        }
        walker.setHome(home);
        for (Trip trip = walker.newest; trip != null; trip = trip.older) {
            trip.wake();
        }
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
        requireServed(agent.actor(), walk.radius());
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

    /** A radius that the navigator cannot serve is refused now, not at the first move. */
    private void requireServed(AiActor actor, double radius) {
        navigator.moveAlong(actor.position(spot), spot, radius, spot);
    }

    private void admit(Walker walker) {
        anyHomeless |= !walker.hasHome();
        walkers.add(walker);
        attach(walker.agent, walker);
    }

    private void chooseMover(Walker walker) {
        walker.mover = movers.of(walker.agent.pawn());
    }

    void crash(AiActor actor, String call, Throwable thrown) {
        fail(actor, call, thrown);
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
    protected void sense() {
        if (anyHomeless) {
            anyHomeless = false;
            for (int i = 0; i < walkers.size(); i++) {
                Walker walker = walkers.get(i);
                anyHomeless |= walker.agent.isActive() && walker.home() == null;
            }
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
        knockbacks.advance(dt);
        for (int i = 0; i < walkers.size(); i++) {
            scout.ahead(walkers, i);
            Walker walker = walkers.get(i);
            if (walker.carried) {
                walker.carried = false;
            } else if (walker.newest != null || walker.driven || walker.pushU != 0 || walker.pushV != 0) {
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
        if (walker.isHeld() || !walker.isPresent()) {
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
    protected void actorRemoving(AiActor actor) {
        try {
            if (attached(actor) instanceof Knockback push) {
                knockbacks.stop(push);
            }
            Walker walker = movers.of(actor.pawn()) == null ? null : walkerIn(actor);
            if (walker != null) {
                driver.stop(walker);
            }
        } catch (Throwable thrown) {
            crash(actor, "stopping it", thrown);
        }
    }

    /** Also finds one whose agent was released or transferred in the present callback, and has yet to stop the body. */
    private @Nullable Walker walkerIn(AiActor actor) {
        Agent<?> agent = actor.agent();
        Walker own = agent == null || agent.actor() != actor ? null : walker(agent);
        if (own != null && own.driven) {
            return own;
        }
        for (int i = 0; i < walkers.size(); i++) {
            if (walkers.get(i).driven && walkers.get(i).agent.actor() == actor) {
                return walkers.get(i);
            }
        }
        return null;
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
        if (attached(agent.actor()) instanceof Knockback push && push.active) {
            MovementView.explain(push, out);
        }
    }

    @Override
    protected void count(ObjLongConsumer<String> out) {
        out.accept("search work", queue.lastWork);
        out.accept("paths waiting", queue.size());
    }

    @Override
    protected void draw(DebugDraw draw) {
        navigator.draw(draw);
        Vec from = new Vec();
        Vec to = new Vec();
        for (Walker walker : walkers) {
            if (walker.isPresent()) {
                MovementView.draw(walker, draw, from, to);
            }
        }
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        setup.uses("navigator", navigator);
        setup.setting("searchBudget", queue.budget == Long.MAX_VALUE ? "unlimited" : queue.budget);
        setup.setting(
                "list of holdWhile tags",
                Arrays.stream(holds).map(GameTag::name).distinct().sorted().toArray());
        setup.setting("list of avoided areas with no codec", areas.saved.unsaved());
    }

    @Override
    protected void save(SnapshotWriter out) {
        dropEnded();

        movers.save(out);
        out.writeInt(walkers.size());
        walkers.forEach(walker -> walker.save(out));
        queue.save(out);
        knockbacks.save(out);
        out.writeEnum(areas.change);
        areas.saved.save(out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        List<Runnable> steps = new ArrayList<>();
        if (in.version() < 2) {
            // Later formats hold it outside any system.
            steps.add(navigator.load(in));
        }
        movers.load(in, steps);
        Map<Agent<?>, Walker> byAgent = new LinkedHashMap<>();
        for (int count = in.readCount(); count > 0; count--) {
            Walker walker = Walker.load(this, in);
            in.require(byAgent.put(walker.agent, walker) == null, "walker");
            steps.add(() -> {
                chooseMover(walker);
                admit(walker);
            });
        }
        steps.add(queue.load(in, byAgent));
        List<Knockback> pushes = Knockbacks.load(in);
        abandoned.expect(byAgent.values(), pushes);
        for (Knockback push : pushes) {
            steps.add(() -> {
                attach(push.actor, push);
                knockbacks.list(push);
            });
        }
        AvoidedAreas.Change change = in.readEnum(AvoidedAreas.Change.values());
        Runnable savedAreas = areas.saved.load(in);
        steps.add(() -> restoreAreas = () -> {
            savedAreas.run();
            // Areas that were put back for this restore are no news to the saved paths.
            areas.changed(change);
        });
        return () -> steps.forEach(Runnable::run);
    }

    @Override
    protected void clear() {
        abandoned.stopBefore(walkers, knockbacks.pushes);
        walkers.clear();
        queue.clear();
        knockbacks.clear();
    }

    @Override
    protected void restored() {
        abandoned.stopAfter(walkers, knockbacks.pushes);
        walkers.forEach(Walker::dropOrphans);
        if (restoreAreas != null) {
            restoreAreas.run();
            restoreAreas = null;
        }
    }
}
