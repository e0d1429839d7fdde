package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs the agents that are due, and holds the state of the think in progress.
 *
 * <p>A full think ticks the behavior from its root. If that leaves just one leaf awake, with every node above it asleep,
 * the leaf is <em>hot</em>: later thinks call it directly. When it finishes or disturbs something, the think is
 * <em>resumed</em>: the walk starts from the root with the news hidden until it reaches the hot leaf, so that it
 * comes out as a full think would have.
 */
final class Thinker {
    private static final int NOBODY = -1;

    final Blame blame = new Blame();
    final EventHorizon horizon = new EventHorizon();

    long number;
    boolean resuming;
    /** Nodes are exiting because a branch is aborted, and not because a state is left or the agent is interrupted. */
    boolean abortingBranch;
    /** The "known" bits of the pure conditions that this think has asked. */
    long asked;
    /** The last event that was queued when this think began. */
    long queuedBefore;

    @Nullable
    AiEvent offered;
    /** The reason that the last leaf to be ticked gave for failing. It is passed up as its ancestors fail in turn. */
    @Nullable
    String failure;

    /** A hot leaf can give a reason and run on, and nothing clears it then. */
    long failedInThink;

    private final AiWorld world;
    private final Clock clock;
    private final Schedule schedule;
    private final Scout scout;
    /** The {@link #number} before the last update. */
    private long numberBefore;
    /** The place of the agent that contexts refer to. A number, since storing a reference costs a write barrier. */
    private int current = NOBODY;

    /** The index of the node whose tick has been made already, when a think is resumed. */
    private int resumedNode;

    /** How many of the numbers went to exits between thinks. */
    private long exits;

    private boolean thinking;
    private Status resumedStatus = Status.RUNNING;
    private long calmUntil;

    // Whether anybody in this think waits for an uninterruptible stretch, and the stamp on the nodes concerned.
    private boolean contesting;
    private long contest = 1;

    Thinker(AiWorld world, Clock clock, Schedule schedule) {
        this.schedule = schedule;
        scout = new Scout(schedule);
        this.world = world;
        this.clock = clock;
    }

    long thinks() {
        return number - exits;
    }

    int position() {
        if (current < 0) {
            throw new IllegalStateException("a context is valid only during the call that it was passed to");
        }
        return current;
    }

    private Agent<?> agent() {
        return Objects.requireNonNull(schedule.agents[position()]);
    }

    /** Makes contexts refer to an agent outside its think. Returns the one to go back to. */
    @Nullable
    Agent<?> focus(@Nullable Agent<?> agent) {
        Agent<?> outer = current < 0 ? null : schedule.agents[current];
        current = agent == null ? NOBODY : agent.position;
        return outer;
    }

    boolean isFocusedOn(Agent<?> agent) {
        return current == agent.position;
    }

    boolean isThinkingForOtherThan(Agent<?> agent) {
        return thinking && current != agent.position;
    }

    /** Who is writing a key just now, for the trace. */
    String writer() {
        return current < 0 ? "the game or a system" : "the behavior of " + agent();
    }

    /** Agents that are created meanwhile wait for the next update. */
    void thinkAll(int count) {
        long now = clock.now;
        int scouted = Scout.pays(count, number - numberBefore) ? 0 : Integer.MAX_VALUE;
        numberBefore = number;
        thinking = true;
        try {
            for (int block = 0; block * Alarms.BLOCK < count; block++) {
                if (schedule.thinks.mayBeDue(block, now)) {
                    if (block >= scouted) {
                        scouted = scout.fetch(block, count, now);
                    }
                    thinkBlock(block * Alarms.BLOCK, Math.min(count, (block + 1) * Alarms.BLOCK), now);
                    schedule.thinks.tighten(block, now);
                }
            }
        } finally {
            thinking = false;
            current = NOBODY;
        }
    }

    private void thinkBlock(int start, int end, long now) {
        Lifecycle lifecycle = world.lifecycle;
        for (int i = start; i < end; i++) {
            Node hot = schedule.hot[i];
            if (hot != null && (now < schedule.calmUntil[i] || (now < -schedule.calmUntil[i] && confirm(i, hot)))) {
                thinkHot(i, hot);
            } else if (schedule.thinks.get(i) <= now) {
                thinkInFull(i);
            }
            if (lifecycle.hasChores) {
                // Its think is over, and a chore may end it.
                current = NOBODY;
                lifecycle.doChores();
            }
        }
    }

    /** A key of a watched condition has changed. A hot agent stays hot if the answer turns out to be the same. */
    void doubt(Agent<?> agent) {
        long calm = schedule.calmUntil[agent.position];
        if (calm == 0 || isFocusedOn(agent)) {
            agent.stir();
        } else {
            schedule.calmUntil[agent.position] = -Math.abs(calm);
        }
    }

    private boolean confirm(int position, Node hot) {
        current = position;
        schedule.calmUntil[position] = -schedule.calmUntil[position];
        return NodeCheck.confirmAll(hot.program.layout, schedule.words[position]);
    }

    private void thinkHot(int position, Node hot) {
        current = position;
        number++;
        long calm = schedule.calmUntil[position];
        try {
            Status status = hot.tickTask();
            if (status != Status.RUNNING || schedule.calmUntil[position] == 0) {
                resume(hot, Require.notNull("the result of tick", status), calm);
            }
        } catch (Throwable thrown) {
            blame.note(hot, "tick", thrown);
            recover(agent(), thrown);
        }
    }

    /** {@code calm} is the time until which the leaf's ancestors needed nothing. */
    private void resume(Node hot, Status status, long calm) {
        Agent<?> agent = agent();
        schedule.cool(current, clock.now);
        if (failedInThink != number) {
            failure = null;
        }
        queuedBefore = EventHorizon.lastOldEvent(agent);
        calmUntil = calm;
        Node leaf = hot;
        Status result = status;
        // Most often a sequence just goes on to its next step, and nothing above it needs to know.
        for (Node next; result == Status.SUCCESS && (next = leaf.nextStep) != null && !agent.stirred; leaf = next) {
            result = leaf.handOver(agent, next);
        }
        if (leaf != hot && result == Status.RUNNING && !agent.stirred) {
            endWalk();
            plan(agent, hot.program, calmUntil);
            return;
        }
        resumeFrom(leaf, result);
        walk(agent, hot.program);
    }

    private void resumeFrom(Node node, Status status) {
        resuming = true;
        resumedNode = node.index;
        resumedStatus = status;
    }

    private void thinkInFull(int position) {
        schedule.cool(position, clock.previous);
        Agent<?> agent = schedule.agents[position];
        if (agent == null || !(agent.thinksEveryUpdate() || agent.takeTurn())) {
            return;
        }
        Program program = agent.program;
        if (program == null) {
            schedule.thinks.set(position, Ticks.NEVER);
            return;
        }
        current = position;
        number++;
        failure = null;
        agent.stirred = false;
        calmUntil = Ticks.NEVER;
        queuedBefore = agent.lastEvent == null ? 0 : agent.lastEvent.sequence;

        asked = 0;
        try {
            walk(agent, program);
            // A comparison that nobody asked is not watched any more, and should wake nobody. It is cheap to make
            // again.
            agent.words[program.layout.runningWords] &= ~(program.layout.comparisons & ~asked);
        } catch (Throwable thrown) {
            recover(agent, thrown);
        }
    }

    private void walk(Agent<?> agent, Program program) {
        boolean finished = program.root.tick() != Status.RUNNING;
        endWalk();
        if (agent.firstEvent != null) {
            long deciders = 0;
            for (Node decider : program.deciders) {
                deciders |= decider.runsIn(agent.words) ? decider.deciderBit : 0;
            }
            world.mailroom.sweep(agent, queuedBefore, deciders);
        }
        plan(agent, program, finished || agent.stirred ? 0 : calmUntil);
    }

    private void endWalk() {
        resuming = false;
        failure = null;
        horizon.clear();
        abortingBranch = false;
        if (contesting) {
            contesting = false;
            contest++;
        }
    }

    /** Works out when the agent thinks next, and whether it has a hot leaf. */
    private void plan(Agent<?> agent, Program program, long branchesCalmUntil) {
        long[] words = agent.words;
        long calm = branchesCalmUntil;
        Node hot = null;
        for (int word = 0; word < program.layout.runningWords; word++) {
            for (long bits = words[word] & program.layout.leaves[word]; bits != 0; bits &= bits - 1) {
                Node leaf = program.nodes[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
                long wake = words[leaf.header + NodeContext.WAKE_AT];
                if (wake != 0) {
                    calm = Math.min(calm, wake);
                } else if (hot == null && words[leaf.header + NodeContext.LAST_TICK] == clock.now) {
                    hot = leaf;
                } else {
                    calm = 0;
                }
            }
        }
        if (hot != null && calm != 0 && agent.thinksEveryUpdate() && !Ties.parentWatchesKey(agent)) {
            schedule.hot[agent.position] = hot;
            schedule.calmUntil[agent.position] = calm;
        }
        schedule.thinks.set(agent.position, hot == null ? calm : 0);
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
            Halt.ifStopped(agent());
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

    private void recover(Agent<?> agent, Throwable thrown) {
        endWalk();
        if (offered != null) {
            ((Event) offered).withdraw();
        }
        offered = null;
        schedule.cool(agent.position, clock.now);
        if (!(thrown instanceof Halt)) {
            blame.report(agent, thrown);
        }
        // The events that this think saw are not offered again, or one that causes a crash would do so for ever.
        world.mailroom.sweep(agent, queuedBefore, 0);
    }

    /** Exits every running task, leaves first, whatever they throw. */
    void exitAll(Agent<?> agent, ExitReason reason, String cause) {
        schedule.cool(agent.position, clock.now);
        if (agent.program != null) {
            exitFrom(agent, agent.program.root, reason, cause);
        }
    }

    /** Exits one branch between thinks. */
    void abort(Agent<?> agent, Node top, String cause) {
        if (current != NOBODY) {
            throw new IllegalStateException("'" + top.path() + "' cannot be aborted from inside a task");
        }
        world.lifecycle.beginCallbacks();
        exitBranch(agent, top, cause);
        world.lifecycle.endCallbacks();
    }

    void exitBranch(Agent<?> agent, Node top, String cause) {
        // A hot leaf in another branch may yet have to think in this update.
        Node hot = schedule.hot[agent.position];
        if (hot != null && top.contains(hot)) {
            schedule.cool(agent.position, clock.now);
        }
        exitFrom(agent, top, ExitReason.ABORTED, cause);
        agent.stir();
    }

    private void exitFrom(Agent<?> agent, Node top, ExitReason reason, String cause) {
        Agent<?> outer = focus(agent);
        number++;
        exits++;
        for (int last; (last = Node.lastRunning(agent.words, top.index, top.end)) >= 0; ) {
            try {
                top.program.nodes[last].exitAlone(agent, reason, cause);
            } catch (Throwable thrown) {
                blame.report(agent, thrown);
            }
        }
        focus(outer);
    }
}
