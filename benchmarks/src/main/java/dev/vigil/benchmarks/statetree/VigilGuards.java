package dev.vigil.benchmarks.statetree;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.benchmarks.Crowd;
import dev.vigil.statetree.StateTree;
import java.util.ArrayList;
import java.util.List;

/** The guards as a state tree. Each state's task is a class of its own, and ticks in every update. */
final class VigilGuards implements Crowd {
    private static final GameTag SEEN = GameTag.of("seen");
    private static final GameTag NOISE = GameTag.of("noise");

    private static final class Guard {
        long checksum;
    }

    private static final Behavior<Guard> GUARD = StateTree.<Guard>named("guard")
            .on(SEEN)
            .restart()
            .goTo("chase")
            .state(
                    "patrol",
                    s -> s.run(Behaviors.task("walk", c -> work(c, Rules.PATROL)))
                            .on(NOISE)
                            .goTo("investigate"))
            .state(
                    "investigate",
                    s -> s.run(Behaviors.task("search", c -> work(c, Rules.INVESTIGATE)))
                            .after((double) Rules.INVESTIGATE_UPDATES / Rules.HZ)
                            .goTo("patrol"))
            .state(
                    "chase",
                    s -> s.run(Behaviors.task("run", c -> work(c, Rules.CHASE)))
                            .after((double) Rules.CHASE_UPDATES / Rules.HZ)
                            .goTo("investigate"))
            .build();

    private final AiWorld world = AiWorld.builder(Space.XY).build();
    private final List<Agent<Guard>> agents = new ArrayList<>();
    private final AiRandom random = new AiRandom(1);

    VigilGuards() {
        Faction guards = Faction.of("guards");
        for (int i = 0; i < Rules.AGENTS; i++) {
            agents.add(world.add(new Guard(), PoseAccess.pushed(), guards).possess(GUARD));
        }
    }

    private static Status work(TaskContext<Guard> context, int state) {
        Guard guard = context.pawn();
        guard.checksum = Rules.work(guard.checksum, state);
        return Status.RUNNING;
    }

    @Override
    public void update() {
        for (int i = 0; i < Rules.EVENTS_PER_UPDATE; i++) {
            int event = Rules.nextEvent(random, i);
            agents.get(event >> 1).send((event & 1) == 1 ? SEEN : NOISE);
        }
        world.update(1.0 / Rules.HZ);
    }

    @Override
    public long checksum() {
        return agents.stream()
                .mapToLong(agent -> agent.pawn().checksum)
                .reduce(0, (sum, next) -> sum * 1_000_003 + next);
    }
}
