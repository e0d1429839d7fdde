package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotKnowledge;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.movement.internal.area.AvoidedAreas;
import dev.vigil.movement.internal.crowd.SoftAvoidance;
import dev.vigil.movement.internal.debug.MovementView;
import dev.vigil.movement.internal.follow.AbandonedMotion;
import dev.vigil.movement.internal.follow.Knockback;
import dev.vigil.movement.internal.follow.Knockbacks;
import dev.vigil.movement.internal.follow.MovePass;
import dev.vigil.movement.internal.follow.MoverCalls;
import dev.vigil.movement.internal.follow.MoverDriver;
import dev.vigil.movement.internal.follow.PathFollower;
import dev.vigil.movement.internal.follow.StockMover;
import dev.vigil.movement.internal.follow.Turning;
import dev.vigil.movement.internal.plan.GoalTracker;
import dev.vigil.movement.internal.plan.PathPlanner;
import dev.vigil.movement.internal.plan.PathQueue;
import dev.vigil.movement.internal.plan.PathReview;
import dev.vigil.movement.internal.plan.RequestBuilder;
import dev.vigil.movement.internal.state.HandleFactory;
import dev.vigil.movement.internal.state.HoldTags;
import dev.vigil.movement.internal.state.MoveCrashes;
import dev.vigil.movement.internal.state.MoverBindings;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.Walker;
import dev.vigil.movement.internal.state.WalkerSnapshot;
import dev.vigil.movement.internal.state.WalkerTable;
import dev.vigil.movement.internal.tasks.TaskSearches;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The machinery of one world's {@link Movement}: how its parts are wired, and the order in which they run and are saved. */
final class MovementParts {
    final Navigator navigator;
    final Space space;
    final TripTable trips;
    final WalkerTable walkers;
    final GoalTracker goals;
    final PathQueue queue;
    final MoverCalls calls;
    final Knockbacks knockbacks;
    final TaskSearches searches;
    final MovementView view;

    // Tasks borrow these two.
    final Vec lentVec = new Vec();
    final RequestBuilder lentRequests;

    /** For the moment: nothing may rely on it across a call. */
    final Vec point = new Vec();

    private final AvoidedAreas areas;
    private final MoverBindings movers;
    private final HandleFactory handles;
    private final PathReview review;

    private final SoftAvoidance avoidance;
    private final MovePass movePass;
    private final AbandonedMotion abandoned;

    /** Put off until every system and task has put back the areas that it keeps itself. */
    private @Nullable Runnable restoreAreas;

    MovementParts(
            AiWorld world,
            Navigator navigator,
            AvoidedAreas areas,
            MoverBindings movers,
            HoldTags holdTags,
            HandleFactory handles,
            MoveCrashes crashes) {
        this.navigator = navigator;
        this.areas = areas;
        this.movers = movers;
        this.handles = handles;
        space = navigator.space();
        PoseTable poses = WorldInternals.of(world).poses();
        SlotKnowledge knowledge = WorldInternals.of(world).knowledge();
        trips = new TripTable(world, handles);
        walkers = new WalkerTable(poses, trips, movers, holdTags);

        PathFollower follower = new PathFollower(trips, handles);
        goals = new GoalTracker(navigator, walkers, knowledge);
        queue = new PathQueue(new PathPlanner(navigator, walkers, areas, follower, handles), crashes);
        review = new PathReview(navigator, poses, walkers, areas, goals, follower, queue, crashes);
        searches = new TaskSearches(navigator, areas, queue);
        lentRequests = new RequestBuilder(areas);

        Turning turning = new Turning(space, walkers, knowledge);
        calls = new MoverCalls(handles);
        avoidance = new SoftAvoidance(poses, walkers, follower, navigator.floorSpacing());
        knockbacks = new Knockbacks(navigator, poses, walkers, movers, calls, follower, turning, crashes);
        StockMover stockMover = new StockMover(navigator, poses, walkers, follower, turning);
        MoverDriver driver = new MoverDriver(navigator, walkers, follower, turning, calls);
        movePass = new MovePass(walkers, stockMover, driver, crashes);

        abandoned = new AbandonedMotion(walkers, knockbacks, movers, calls, crashes);
        view = new MovementView(walkers, holdTags, follower, queue, knockbacks);
    }

    void settle() {
        walkers.closeGapsIfMany();
        review.run();
        queue.serve();
    }

    void move(double dt) {
        avoidance.run(dt);
        knockbacks.advance(dt);
        movePass.run(dt);
    }

    /** Stops a body that is leaving, also if its agent was released or transferred in the present callback. */
    void stopBeforeRemoval(AiActor actor) {
        knockbacks.actorRemoving(actor);
        if (movers.of(actor.pawn()) != null) {
            Walker walker = walkers.drivenWalkerOf(actor);
            if (walker != null) {
                calls.stop(walker);
            }
        }
    }

    void compact() {
        walkers.compact();
        queue.compact();

        knockbacks.compact();
    }

    void save(SnapshotWriter out) {
        movers.save(out);
        WalkerSnapshot.save(walkers, out);
        avoidance.save(out);
        review.save(out);
        queue.save(out);
        knockbacks.save(out);
        areas.save(out);
    }

    /** @param attach is given each walker as it is put in place */
    Runnable load(SnapshotReader in, Consumer<Walker> attach) {
        List<Runnable> steps = new ArrayList<>();
        if (in.version() < 2) {
            // Later formats hold it outside any system.
            steps.add(navigator.load(in));
        }
        movers.load(in, steps);
        WalkerSnapshot saved = new WalkerSnapshot(walkers, navigator, handles, in);
        steps.add(saved::apply);
        steps.add(() -> saved.byAgent().values().forEach(attach));
        steps.add(avoidance.load(in));
        steps.add(review.load(in));
        steps.add(queue.load(in, saved.byAgent()));
        List<Knockback> pushes = Knockbacks.load(in);
        steps.add(() -> pushes.forEach(knockbacks::list));
        abandoned.expect(saved.byAgent().values(), pushes);
        Runnable savedAreas = areas.load(in);
        steps.add(() -> restoreAreas = savedAreas);
        return () -> steps.forEach(Runnable::run);
    }

    void clear() {
        abandoned.stopBefore();
        walkers.clear();
        queue.clear();
        knockbacks.clear();
    }

    void restored() {
        abandoned.stopAfter();
        walkers.dropOrphans();
        walkers.holdTagsChanged();
        if (restoreAreas != null) {
            restoreAreas.run();
            restoreAreas = null;
        }
    }
}
