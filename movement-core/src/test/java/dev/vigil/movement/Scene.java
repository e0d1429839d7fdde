package dev.vigil.movement;

import static dev.vigil.agent.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Child;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.Knowledge;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.testkit.TestWorld;
import java.util.Arrays;
import java.util.List;

/** A world with movement, and the few things that tests of it keep doing. Points are given on the ground. */
final class Scene {
    static final Faction FOLK = Faction.of("folk");
    static final PointKey SPOT = Key.point("spot");
    static final ActorKey TARGET = Key.actor("target");
    static final Walk WALK = Walk.speed(2).radius(0.3);

    /** Two rooms, with doors at (4, 0) and (4, 4), and a sealed cell at (10, 0). */
    static final String ROOMS = """
            .........#.
            ....#....##
            ....#......
            ....#......
            ...........
            """;

    /** Knows where an actor was when last in sight. It stands in for perception. */
    static final class Eyes extends AiSystem implements Knowledge {
        final Vec last = new Vec();
        boolean sees = true;
        boolean remembers = true;

        Eyes() {
            super("eyes");
        }

        /** Only hostiles are located by memory. */
        @Override
        protected void installed() {
            world().setAttitude(FOLK, FOLK, Attitude.HOSTILE);
        }

        @Override
        public boolean perceives(Agent<?> agent, AiActor other) {
            return sees;
        }

        @Override
        public boolean locate(Agent<?> agent, AiActor other, Vec out) {
            if (sees) {
                other.position(last);
            }
            if (sees || remembers) {
                out.set(last);
            }
            return sees || remembers;
        }
    }

    final Movement movement;
    final Space space;
    final AiWorld world;
    final TestWorld test;

    Scene(Movement movement, AiSystem... others) {
        this.movement = movement;
        space = movement.navigator().space();
        AiWorld.Builder builder = AiWorld.builder(space).with(movement);
        Arrays.stream(others).forEach(builder::with);
        world = builder.build();
        test = new TestWorld(world);
    }

    static Scene open(AiSystem... others) {
        return new Scene(Movement.on(Navigator.open(Space.XY)), others);
    }

    static Scene of(String rows, AiSystem... others) {
        return new Scene(Movement.on(grid(rows, Space.XY)), others);
    }

    /** So many open cells each way. */
    static Scene room(int width, int height) {
        return of((".".repeat(width) + "\n").repeat(height));
    }

    /** An agent that runs a behavior once, with an actor in its target key. */
    Agent<AiActor> against(AiActor target, double u, double v, Behavior<? super AiActor> behavior) {
        Agent<AiActor> agent = once(u, v, behavior);
        agent.board().set(TARGET, target);
        return agent;
    }

    static GridNavigator grid(String rows, Space space) {
        return new GridNavigator(GridMap.ofRows(rows), space);
    }

    GridNavigator grid() {
        return (GridNavigator) movement.navigator();
    }

    Vec at(double u, double v) {
        return space.point(u, v, 0, new Vec());
    }

    ActorOf<AiActor> actor(double u, double v) {
        ActorOf<AiActor> actor = world.add(FOLK);
        place(actor, u, v);
        return actor;
    }

    void place(AiActor actor, double u, double v) {
        Pose pose = new Pose();
        pose.position.set(at(u, v));
        actor.setPose(pose);
    }

    /** An agent that runs a behavior once, and then stands. */
    Agent<AiActor> once(double u, double v, Behavior<? super AiActor> behavior) {
        return once(u, v, behavior, WALK);
    }

    Agent<AiActor> once(double u, double v, Behavior<? super AiActor> behavior, Walk walk) {
        return actor(u, v).possess(thenIdle(behavior), walk);
    }

    static <P> Behavior<P> thenIdle(Behavior<? super P> behavior) {
        return new Behavior<>("once") {
            @Override
            protected Task<P> assemble(Assembly<P> assembly) {
                Child child = assembly.child(behavior);
                Child won = assembly.child(Behaviors.named("succeeded", idle()));
                Child lost = assembly.child(Behaviors.named("failed", idle()));
                return context -> {
                    Status status = won.isRunning() || lost.isRunning() ? Status.RUNNING : child.tick();
                    if (status != Status.RUNNING) {
                        (status == Status.SUCCESS ? won : lost).tick();
                    }
                    return context.sleep();
                };
            }
        };
    }

    /** Runs two behaviors side by side, for ever, and each of them once. */
    static Behavior<Object> both(Behavior<Object> first, Behavior<Object> second) {
        return new Behavior<>("both") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                Child a = assembly.child(thenIdle(first));
                Child b = assembly.child(thenIdle(second));
                return context -> {
                    a.tick();
                    b.tick();
                    return context.sleep();
                };
            }
        };
    }

    /** Runs until the behavior given to {@link #once} has succeeded, and returns the time. */
    double succeeds(Agent<?> agent) {
        return test.runUntil(() -> agent.isRunning("succeeded"), 120);
    }

    /** Runs until it has failed, checks that the trace and the explanation say why, and returns the time. */
    double fails(Agent<?> agent, MoveFailure why) {
        List<TraceRecord> trace = test.trace();
        double time = test.runUntil(() -> agent.isRunning("failed"), 120);
        assertThat(trace)
                .anyMatch(record ->
                        record instanceof TraceRecord.Exited && record.cause().equals(why.reason()));
        assertThat(agent.explain()).contains(why.reason());
        return time;
    }

    List<String> reasonsForPlans() {
        return test.trace().stream()
                .filter(MoveRecord.Planned.class::isInstance)
                .map(TraceRecord::cause)
                .toList();
    }

    static Vec position(Agent<?> agent) {
        return agent.actor().position(new Vec());
    }

    double distance(Agent<?> agent, double u, double v) {
        return position(agent).distanceTo(at(u, v));
    }

    double degrees(Agent<?> agent) {
        Vec facing = agent.actor().facing(new Vec());
        return Math.toDegrees(Math.atan2(space.v(facing), space.u(facing)));
    }
}
