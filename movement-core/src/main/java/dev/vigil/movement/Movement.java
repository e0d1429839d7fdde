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
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.area.AvoidedAreas;
import dev.vigil.movement.internal.plan.PathQueue;
import dev.vigil.movement.internal.plan.RequestBuilder;
import dev.vigil.movement.internal.state.HoldTags;
import dev.vigil.movement.internal.state.MoveCrashes;
import dev.vigil.movement.internal.state.MoveSettings;
import dev.vigil.movement.internal.state.MoverBindings;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.Walker;
import dev.vigil.movement.internal.state.WalkerTable;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The system that plans paths and moves agents. Give each agent that is to move a {@link Walk}, and run the tasks of
 * {@link Move}. Paths are planned in the settle phase and walked in the move phase of the same update.
 */
public final class Movement extends AiSystem {
    private final Navigator navigator;
    private final AvoidedAreas areas = new AvoidedAreas(this::savedFormOf);
    private final MoverBindings movers = new MoverBindings();
    private final HoldTags holdTags = new HoldTags();
    private final MoveCrashes crashes = new Crashes();
    private final Vec point = new Vec();
    private long searchBudget = PathQueue.UNLIMITED;

    /** Null until the world is built. */
    private @Nullable MovementParts parts;

    private Movement(Navigator navigator) {
        super("movement");
        this.navigator = navigator;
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
        searchBudget = Require.atLeast("searchBudget", workPerUpdate, 1);
        if (parts != null) {
            parts.queue.setBudget(searchBudget);
        }
        return this;
    }

    /**
     * Has the game move the pawns of a class, in place of the stock mover. The first class that fits a pawn counts. Call
     * it before the world is built.
     */
    public <P> Movement mover(Class<P> pawns, Mover<? super P> mover) {
        if (parts != null) {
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
        holdTags.add(Require.notNull("tag", tag));
        if (parts != null) {
            parts.walkers.holdTagsChanged();
        }
        return this;
    }

    public Navigator navigator() {
        return navigator;
    }

    /** The agent's trait, if it has one. To change it, {@linkplain Agent#add add} another. */
    public @Nullable Walk walkOf(Agent<?> agent) {
        Walker walker = walker(agent);
        return walker == null ? null : walker.walk();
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
        return areas.all();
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
        return RequestBuilder.describe(areas, radiusOf(actor), MoveSettings.DEFAULTS, out);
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
        parts().knockbacks.add(actor, displacement, seconds, radius);
        return true;
    }

    /** Whether a {@link #push} on the actor has some way left to go. */
    public boolean isPushed(AiActor actor) {
        return parts != null && actor.world() == world() && parts.knockbacks.activeOn(actor) != null;
    }

    /**
     * Sets where {@link Move#home} goes and {@link Move#wander} stays near. Until then it is the agent's pose in its
     * first update with a {@link Walk}.
     */
    public void setHome(Agent<?> agent, Pose home) {
        Require.finite("home", Require.notNull("home", home).position.length() + home.facing.length());
        Walker walker = walker(Require.notNull("agent", agent));
        if (walker == null) {
            throw new IllegalStateException(agent + " needs " + Walker.NEED);
        }
        walker.setHome(home);
        for (TripState trip = walker.newestTrip(); trip != null; trip = trip.older()) {
            trip.announce(TripState.Wait.FAILURE);
        }
    }

    MovementParts parts() {
        return Objects.requireNonNull(parts);
    }

    private @Nullable Walker walker(Agent<?> agent) {
        return (Walker) attached(agent);
    }

    /** @param user the task or condition that needs it */
    Walker requireWalker(Agent<?> agent, String user) {
        Walker walker = walker(agent);
        if (walker == null) {
            throw new IllegalStateException("'" + user + "' needs " + Walker.NEED);
        }
        return walker;
    }

    /** 0 for an actor with no {@link Walk}. */
    private double radiusOf(AiActor actor) {
        Agent<?> agent = actor.agent();
        Walk walk = agent == null ? null : walkOf(agent);
        return walk == null ? 0 : walk.radius();
    }

    void enrol(Agent<?> agent, Walk walk) {
        requireServed(agent.actor(), walk.radius());
        WalkerTable walkers = parts().walkers;
        Walker walker = walker(agent);
        if (walker == null) {
            attach(agent, walkers.enrol(agent, walk, walk.settings));
            return;
        }
        int trip = walkers.walkingTrip(walker.row());
        if (trip != TripTable.NONE && walk.radius() != walker.walk().radius()) {
            parts().goals.retry(trip);
        }
        walkers.setWalk(walker, walk, walk.settings);
    }

    /** A radius that the navigator cannot serve is refused now, not at the first move. */
    private void requireServed(AiActor actor, double radius) {
        navigator.moveAlong(actor.position(point), point, radius, point);
    }

    @Override
    protected void installed() {
        if (navigator.space() != world().space()) {
            throw new IllegalArgumentException(
                    "the navigator is of space " + navigator.space() + ", and the world of " + world().space());
        }

        parts = new MovementParts(world(), navigator, areas, movers, holdTags, new MovementBridge(this), crashes);
        parts.queue.setBudget(searchBudget);
    }

    @Override
    protected void sense() {
        parts().walkers.settleHomes();
    }

    @Override
    protected void settle() {
        parts().settle();
    }

    @Override
    protected void move() {
        parts().move(world().dt());
    }

    @Override
    protected void tagChanged(AiActor actor, GameTag tag) {
        if (parts != null) {
            parts.walkers.tagChanged(actor);
        }
    }

    @Override
    protected void agentEnded(Agent<?> agent) {
        Walker walker = walker(agent);
        if (walker != null) {
            parts().walkers.remove(walker);
            parts().calls.stop(walker);
        }
    }

    @Override
    protected void actorRemoving(AiActor actor) {
        try {
            parts().stopBeforeRemoval(actor);
        } catch (Throwable thrown) {
            fail(actor, "stopping it", thrown);
        }
    }

    @Override
    protected void agentTransferred(Agent<?> agent) {
        Walker walker = walker(agent);
        if (walker != null) {
            parts().walkers.bindActor(walker);
        }
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        Walker walker = walker(agent);
        if (walker != null) {
            parts().view.explain(walker, out);
        }
        parts().view.explainPush(agent.actor(), out);
    }

    @Override
    protected void count(ObjLongConsumer<String> out) {
        out.accept("search work", parts().queue.lastWork());
        out.accept("paths waiting", parts().queue.size());
    }

    @Override
    protected void draw(DebugDraw draw) {
        navigator.draw(draw);
        parts().view.draw(draw);
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        setup.uses("navigator", navigator);
        setup.setting("searchBudget", searchBudget == PathQueue.UNLIMITED ? "unlimited" : searchBudget);
        setup.setting(
                "list of holdWhile tags",
                holdTags.all().stream().map(GameTag::name).distinct().sorted().toArray());
        setup.setting("list of avoided areas with no codec", areas.unsaved());
    }

    @Override
    protected void save(SnapshotWriter out) {
        parts().save(out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        return parts().load(in, walker -> attach(walker.agent, walker));
    }

    @Override
    protected void clear() {
        parts().clear();
    }

    @Override
    protected void restored() {
        parts().restored();
    }

    @Override
    protected void compact() {
        parts().compact();
    }

    private final class Crashes implements MoveCrashes {
        @Override
        public void crash(AiActor actor, String call, Throwable thrown) {
            fail(actor, call, thrown);
        }

        /** Its tasks exit only when the phase is over, so the order that led here is withdrawn now. */
        @Override
        public void crash(Walker walker, String call, Throwable thrown) {
            int trip = parts().walkers.goingTrip(walker.row());
            if (trip != TripTable.NONE) {
                parts().trips.state(trip).stop();
            }
            fail(walker.agent, call, thrown);
        }
    }
}
