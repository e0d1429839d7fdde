package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Status;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of the think in progress, which the nodes and the {@link BehaviorExecutor} share. */
public final class ThinkState {
    static final int NOBODY = -1;

    public final ErrorOrigin errorOrigin = new ErrorOrigin();

    final EventHorizon horizon = new EventHorizon();

    long number;

    boolean resuming;

    /** Nodes are exiting because a branch is aborted, and not because a state is left or the agent is interrupted. */
    boolean abortingBranch;

    /** The last event that was queued when this think began. */
    long queuedBefore;

    public @Nullable AiEvent offered;

    /** The reason that the last leaf to be ticked gave for failing. It is passed up as its ancestors fail in turn. */
    @Nullable
    String failure;

    /** A hot leaf can give a reason and run on, and nothing clears it then. */
    long failedInThink;

    private final ThinkSchedule schedule;

    /** The place of the agent that contexts refer to. A number, since storing a reference costs a write barrier. */
    int current = NOBODY;

    /** The index of the node whose tick has been made already, when a think is resumed. */
    private int resumedNode;

    /** How many of the numbers went to exits between thinks. */
    long exits;

    boolean thinking;

    private Status resumedStatus = Status.RUNNING;

    /** When the nodes with children next need a tick, as far as this think has shown. */
    long calmUntil;

    // Whether anybody in this think waits for an uninterruptible stretch, and the stamp on the nodes concerned.
    private boolean contesting;

    private long contest = 1;

    ThinkState(ThinkSchedule schedule) {
        this.schedule = schedule;
    }

    public long thinks() {
        return number - exits;
    }

    int position() {
        if (current < 0) {
            throw new IllegalStateException("a context is valid only during the call that it was passed to");
        }
        return current;
    }

    AgentState<?> agent() {
        return Objects.requireNonNull(schedule.agents[position()]);
    }

    /** Makes contexts refer to an agent outside its think. Returns the one to go back to. */
    public @Nullable AgentState<?> focus(@Nullable AgentState<?> agent) {
        AgentState<?> outer = current < 0 ? null : schedule.agents[current];
        current = agent == null ? NOBODY : agent.position;
        return outer;
    }

    public boolean isFocusedOn(AgentState<?> agent) {
        return current == agent.position;
    }

    boolean isThinkingForOtherThan(AgentState<?> agent) {
        return thinking && current != agent.position;
    }

    /** Who is writing a key just now, for the trace. */
    String writer() {
        return current < 0 ? "the game or a system" : "the behavior of " + agent();
    }

    /** A key of a watched condition has changed. A hot agent stays hot if the answer turns out to be the same. */
    void doubt(AgentState<?> agent) {
        if (isFocusedOn(agent) || !schedule.hot.doubt(agent.position)) {
            agent.stir();
        }
    }

    void resumeFrom(Node node, Status status) {
        resuming = true;
        resumedNode = node.index;
        resumedStatus = status;
    }

    void endWalk() {
        resuming = false;
        failure = null;
        horizon.clear();
        abortingBranch = false;
        if (contesting) {
            contesting = false;
            contest++;
        }
    }

    /** Whether a node's tick is answered by {@link #resumeAt}. Every leaf but the hot one was asleep when the think began. */
    boolean skips(Node node) {
        return resuming && (node.leaf || node.index == resumedNode);
    }

    Status resumeAt(Node node) {
        if (node.index != resumedNode) {
            return Status.RUNNING;
        }
        resuming = false;
        if (resumedStatus == Status.RUNNING) {
            ThinkStopped.ifStopped(agent());
        }
        return resumedStatus;
    }

    void thinkAgainAt(long time) {
        calmUntil = Math.min(calmUntil, time);
    }

    /** Somebody waits for a stretch in order to abort {@code target}. Of several targets, the outermost counts. */
    void contest(Node stretch, Node target) {
        thinkAgainAt(0);
        contesting = true;
        if (stretch.awaitedIn != contest || target.depth < stretch.awaitedFromDepth) {
            stretch.awaitedIn = contest;
            stretch.awaitedFromDepth = target.depth;
        }
    }

    void shieldEnded(Node stretch) {
        if (stretch.awaitedIn == contest) {
            for (Node node = stretch.parent;
                    node != null && node.depth >= stretch.awaitedFromDepth;
                    node = node.parent) {
                node.yieldsIn = contest;
            }
        }
    }

    /** Whether a node must start no new child, because it is about to be interrupted. */
    boolean yieldsBelow(Node node) {
        return contesting && node.yieldsIn == contest;
    }

    /** Nobody needs to wait for a node that has exited. */
    void ended(Node node) {
        for (int i = node.index; contesting && i < node.end; i++) {
            node.program.nodes[i].awaitedIn = 0;
            node.program.nodes[i].yieldsIn = 0;
        }
    }
}
