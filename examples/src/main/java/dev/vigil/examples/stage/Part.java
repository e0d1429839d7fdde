package dev.vigil.examples.stage;

import dev.vigil.agent.Agent;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.perception.SenseChanged;
import dev.vigil.perception.SensePhase;
import dev.vigil.statetree.TransitionTaken;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one actor did and why, picked out of the trace. */
final class Part {
    enum Kind {
        STATE,
        GAIN,
        DETAIL
    }

    /** @param order its place among everyone's steps */
    record Step(long order, double time, String who, Kind kind, String what, String why) {}

    /** More than any story prints, and few enough for a long run with a large cast. */
    private static final int MAX_STEPS = 48;

    /** Comes between a branch and the leaf that it starts with. */
    private static final String FIRST_LEAF = ": ";

    final Role role;
    final List<Step> steps = new ArrayList<>();
    /** Unlike the steps, these cover the whole run. */
    final Set<String> everVisited = new LinkedHashSet<>();

    /** False for a player, and where {@link BranchTaken} tells of each task already. */
    private final boolean tellsTasks;

    long stepCount;
    private @Nullable TraceRecord previous;

    /** The top of the branch that its behavior tree last took. */
    private String branch;

    /** @param leaves as in {@link Scene} */
    Part(Role role, Set<String> leaves) {
        this.role = role;
        tellsTasks = leaves.isEmpty() && !role.isPlayer();
        // After a load, a branch is running already.
        Agent<?> agent = role.actor().agent();
        branch = leaves.stream()
                .map(leaf -> leaf.split("/", 2)[0])
                .filter(name -> agent != null && agent.isRunning(name))
                .findFirst()
                .orElse("");
    }

    void note(TraceRecord record, long order) {
        if (record instanceof TransitionTaken transition) {
            String state = String.join("/", transition.to());
            everVisited.add(state);
            dropGainAt(record.time());
            add(record, order, Kind.STATE, state, record.cause());
        } else if (record instanceof BranchTaken taken) {
            noteBranch(taken, order);
        } else if (record instanceof SenseChanged change) {
            noteSense(change, order);
        } else if (record instanceof TraceRecord.Entered next && tellsTasks) {
            noteNextTask(next, order);
        }
        previous = record;
    }

    private void noteBranch(BranchTaken taken, long order) {
        List<String> path = taken.path();
        String leaf = path.get(path.size() - 1);
        if (path.get(0).equals(branch)) {
            add(taken, order, Kind.DETAIL, leaf, taken.cause());
        } else {
            branch = path.get(0);
            everVisited.add(branch);
            add(taken, order, Kind.STATE, path.size() == 1 ? branch : branch + FIRST_LEAF + leaf, taken.cause());
        }
    }

    private void noteSense(SenseChanged change, long order) {
        if (change.phase() == SensePhase.GAINED) {
            add(change, order, Kind.GAIN, change.describe(), change.cause());
        } else if (change.phase() == SensePhase.LOST) {
            add(
                    change,
                    order,
                    Kind.DETAIL,
                    change.describe(),
                    change.cause() + ", last at " + change.position(new Vec()));
        } else if (change.phase() == SensePhase.EXPIRED && change.sense().isContinuous()) {
            add(change, order, Kind.DETAIL, change.describe(), change.cause());
        }
    }

    private void noteNextTask(TraceRecord.Entered next, long order) {
        if (previous instanceof TraceRecord.Exited done
                && done.reason() == ExitReason.SUCCEEDED
                && !endsWith(Kind.STATE, next.time())) {
            String why = lastName(done.path()) + " succeeded at " + next.actor().position(new Vec());
            add(next, order, Kind.DETAIL, lastName(next.path()), why);
        }
    }

    private static String lastName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** A change of state names what was sensed in its cause, so that need not be told twice. */
    private void dropGainAt(double time) {
        if (endsWith(Kind.GAIN, time)) {
            steps.remove(steps.size() - 1);
            stepCount--;
        }
    }

    private boolean endsWith(Kind kind, double time) {
        Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        return last != null && last.kind == kind && last.time == time;
    }

    private void add(TraceRecord record, long order, Kind kind, String what, String why) {
        stepCount++;
        if (steps.size() < MAX_STEPS) {
            steps.add(new Step(order, record.time(), record.actor().name(), kind, what, why));
        }
    }

    List<Step> changesOfState() {
        return steps.stream().filter(step -> step.kind == Kind.STATE).toList();
    }

    List<String> states() {
        return changesOfState().stream()
                .map(step -> step.what.split(FIRST_LEAF, 2)[0])
                .toList();
    }

    /** In seconds, among the states that it has left. */
    double shortestStay() {
        List<Step> changes = changesOfState();
        double shortest = Double.POSITIVE_INFINITY;
        for (int i = 1; i < changes.size(); i++) {
            shortest = Math.min(shortest, changes.get(i).time - changes.get(i - 1).time);
        }
        return shortest;
    }
}
