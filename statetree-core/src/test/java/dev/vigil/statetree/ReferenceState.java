package dev.vigil.statetree;

import dev.vigil.agent.Status;
import dev.vigil.statetree.Model.Job;
import dev.vigil.statetree.Model.Node;
import dev.vigil.statetree.Model.Rule;
import dev.vigil.statetree.ReferenceWorld.Event;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** One stay in a state, in the reference. Whatever leaving the state must cancel is kept here, and so is lost with it. */
final class ReferenceState extends ReferenceRun {
    record Delay(int deadline, Event event) {}

    final Node node;
    final int depth;
    /** The leaf that going back leads to, or null. */
    final Node previous;

    final IdentityHashMap<Rule, Delay> delays = new IdentityHashMap<>();
    Status result = Status.RUNNING;

    private final Event event;
    private final List<ReferenceRun> tasks = new ArrayList<>();
    private int tickedAt;
    private boolean failed;

    ReferenceState(Node node, int depth, Node previous, Event event, ReferenceRun parent) {
        super(parent.world, parent);
        this.node = node;
        this.depth = depth;
        this.previous = previous;
        this.event = event;
    }

    @Override
    Event cause() {
        return event != null ? event : super.cause();
    }

    @Override
    void onEnter() {
        node.jobs().forEach(job -> tasks.add(of(job.work(), world, this)));
        tasks.forEach(ReferenceRun::enter);
    }

    /** Ticks the tasks, unless they have had their tick in this update. */
    @Override
    Status onTick() {
        for (int i = 0; i < tasks.size() && tickedAt != world.now; i++) {
            Status status = tasks.get(i).running ? tasks.get(i).tick() : Status.RUNNING;
            if (status != Status.RUNNING) {
                ended(node.jobs().get(i), status);
            }
        }
        tickedAt = world.now;
        return Status.RUNNING;
    }

    private void ended(Job job, Status status) {
        if (job.background()) {
            world.saw("background task ends");
            return;
        }
        failed |= status == Status.FAILURE;
        boolean allEnded = true;
        for (int i = 0; i < tasks.size(); i++) {
            allEnded &= node.jobs().get(i).background() || !tasks.get(i).running;
        }
        if (!allEnded) {
            world.saw(node.onAll() ? "waits for all tasks" : "completes on any task");
        }
        if (result == Status.RUNNING && (allEnded || !node.onAll())) {
            result = failed ? Status.FAILURE : Status.SUCCESS;
        }
    }

    @Override
    void onExit(String reason) {
        for (int i = tasks.size() - 1; i >= 0; i--) {
            tasks.get(i).exit("aborted");
        }
        ReferenceRun tree = parent;
        while (tree instanceof ReferenceState) {
            tree = tree.parent;
        }
        ((ReferenceTree) tree).park(node.rules());
    }

    @Override
    void addStretches(List<ReferenceRun> stretches) {
        tasks.forEach(task -> task.addStretches(stretches));
    }
}
