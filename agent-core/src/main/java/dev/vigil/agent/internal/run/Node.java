package dev.vigil.agent.internal.run;

import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Key;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.Grouping;
import dev.vigil.agent.internal.spi.RelaysSuccess;
import dev.vigil.agent.internal.spi.TickOnly;
import dev.vigil.agent.internal.util.Clock;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.agent.internal.util.Require;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One place in a {@link Program}. It owns the rule that each enter gets exactly one exit. */
public final class Node extends NodeLayout implements Child, DeciderContext.Owner {
    private static final Task<Object> UNASSEMBLED = context -> Status.FAILURE;

    private static final String PARENT_STARTED_IT = "its parent started it";

    public final NodeInfo outline = new NodeInfo(this);

    public Task<Object> task = UNASSEMBLED;

    /** The same task if it is a shared one, since a call through a class is faster than through an interface. */
    private @Nullable SharedTask<Object> shared;

    /** The same task if it is a sequence's. */
    @Nullable
    SequenceTask<Object> sequence;

    /** The step after this one in a sequence, if that is a leaf. */
    @Nullable
    Node nextStep;

    /** When it succeeds, so does every node above it. */
    boolean successEndsBehavior;

    /** The same task if each agent has its own object. */
    private @Nullable PerAgentTask<Object> perAgent;

    private boolean tickOnly;

    /** For how many ticks after entry it cannot be interrupted. */
    public long shieldLimit;

    // The ThinkState's notes on aborts that wait for uninterruptible work.
    long awaitedIn;

    int awaitedFromDepth;

    long yieldsIn;

    /** The {@link EventHorizon}'s note of the last event that it read. */
    long lastRead;
    /** When a node with children needs its next tick, as its present tick has said so far; 0 for the next think. */
    long wakeAt;

    public final NodeContext context;
    public final RunServices services;
    public final ThinkState think;
    final NodeControls controls;
    final Clock clock;
    private final ThinkSchedule schedule;

    Node(
            RunServices services,
            Program program,
            @Nullable Node parent,
            int index,
            String name,
            Key[] mapping,
            boolean unlisted) {
        super(program, parent, index, name, unlisted);
        this.services = services;
        think = services.think();
        clock = services.clock();
        schedule = services.schedule();
        context = new NodeContext(this, services, mapping, Hashing.fold(index, name));
        controls = new NodeControls(this, think);
    }

    @Override
    public DeciderContext decider() {
        return controls;
    }

    AgentState<?> agent() {
        return think.agent();
    }

    long[] words() {
        return schedule.words[think.position()];
    }

    /** The clock's ticks when it was entered, if it runs. */
    long enteredAt() {
        return words()[header + ENTERED_AT];
    }

    void finish(Task<Object> task, int end) {
        this.task = task;
        this.end = end;
        shared = task instanceof SharedTask<Object> given ? given : null;
        perAgent = task instanceof PerAgentTask<Object> own ? own : null;
        sequence = task instanceof SequenceTask<Object> run ? run : null;
        tickOnly = outline.sequence || task instanceof TickOnly;
        // A node that watches conditions must be ticked to sample them, which a sleeping leaf is not.
        leaf = end == index + 1 && !context.hasLanes() && !(task instanceof Grouping);
        runSlots.sealed = true;
        agentSlots.sealed = true;
    }

    /** Called for parents before their children. */
    void noteRelay() {
        successEndsBehavior = parent == null
                || (parent.successEndsBehavior
                        && parent.task instanceof RelaysSuccess relay
                        && relay.succeedsWith(this));
    }

    @Override
    public String name() {
        return name;
    }

    /** As the root state of a state tree is. It has no outline of its own. */
    public boolean isPartOfParent() {
        return unlisted && task instanceof Grouping;
    }

    /** Asks its author's code a question while it is not running, when its run slots hold another node's state. */
    public boolean askWhileIdle(BooleanSupplier question) {
        SlotLayout own = runSlots;
        runSlots = NOT_RUNNING;
        try {
            return question.getAsBoolean();
        } catch (Throwable thrown) {
            think.errorOrigin.note(this, "its test for exposeGuards", thrown);
            throw thrown;
        } finally {
            runSlots = own;
        }
    }

    @Override
    public boolean isRunning() {
        return runsIn(words());
    }

    @Override
    public void enter(String cause) {
        AgentState<?> agent = agent();
        long[] words = agent.words;
        if (hasRunningRival(words) || (parent != null && !parent.runsIn(words))) {
            throw new IllegalStateException("'" + path() + "' cannot be entered: its parent is not running, or it or an"
                    + " alternative to it still is");
        }
        start(agent, cause);
    }

    private void start(AgentState<?> agent, String cause) {
        long[] words = agent.words;
        words[bitWord] |= bit;
        words[header + ENTERED_AT] = clock.now;
        if (leaf) {
            words[header + LAST_TICK] = clock.now - agent.turnLength();
        }
        if (deciderBit != 0) {
            DeciderInbox.admit(agent, deciderBit, think.horizon.of(this));
        }
        if (agent.traced && !unlisted) {
            agent.report(services.access().entered(agent.actor, this, cause));
        }
        try {
            if (shared != null) {
                shared.enter(context);
            } else if (perAgent != null) {
                perAgent.enter(context);
            } else if (!tickOnly) {
                task.enter(context);
            }
            // Being woken meanwhile, by what its own writes set off, is not sleeping.
            if (leaf && words[header + WAKE_AT] > DUE) {
                throw new IllegalStateException("a task can sleep only in tick, not in enter");
            }
        } catch (Throwable thrown) {
            think.errorOrigin.note(this, "enter", thrown);
            throw thrown;
        }
        ThinkStopped.ifStopped(agent);
    }

    @Override
    public Status tick() {
        AgentState<?> agent = agent();
        if (!runsIn(agent.words)) {
            if (parent != null && think.yieldsBelow(parent)) {
                think.thinkAgainAt(0);
                return Status.RUNNING;
            }
            enter(parent == null ? "the agent started it" : PARENT_STARTED_IT);
        }
        Status status = think.skips(this) ? think.resumeAt(this) : leaf ? tickLeaf(agent) : tickBranch(agent);
        if (status != Status.RUNNING) {
            complete(agent, status == Status.SUCCESS);
        }
        return status;
    }

    private void complete(AgentState<?> agent, boolean success) {
        String failure = success ? null : think.failure;
        think.failure = failure;
        String cause = success ? "it succeeded" : failure == null ? "it failed" : failure;
        finishRun(agent, success ? ExitReason.SUCCEEDED : ExitReason.FAILED, cause, true);
        if (shieldLimit != 0) {
            think.shieldEnded(this);
        }
        think.ended(this);
        ThinkStopped.ifStopped(agent);
    }

    /** Does what the sequence above would do now that this leaf has succeeded, up to the next step's first tick. */
    Status handOver(AgentState<?> agent, Node next) {
        complete(agent, true);
        Node above = Objects.requireNonNull(parent);
        Objects.requireNonNull(above.sequence).advance(above.context);
        next.start(agent, PARENT_STARTED_IT);
        return next.tickLeaf(agent);
    }

    /** Does what the nodes above would do now that this one has succeeded, if that ends the behavior. */
    void succeedToRoot(AgentState<?> agent) {
        for (Node node = this; node != null; node = node.parent) {
            node.complete(agent, true);
        }
    }

    private Status tickLeaf(AgentState<?> agent) {
        long[] words = agent.words;
        long wake = words[header + WAKE_AT];
        if (wake != 0) {
            if (clock.now < wake) {
                return Status.RUNNING;
            }
            words[header + WAKE_AT] = 0;
            NodeLinks.disarm(agent, this);
        }
        think.failure = null;
        Status status = callTick(agent);
        words[header + LAST_TICK] = clock.now;
        return status;
    }

    private Status tickBranch(AgentState<?> agent) {
        wakeAt = 0;
        Status status = callTick(agent);
        if (status == Status.RUNNING) {
            think.thinkAgainAt(wakeAt);
        }
        return status;
    }

    Status tickTask() {
        if (shared != null) {
            return shared.tick(context);
        }
        if (perAgent != null) {
            return perAgent.taskOf(context).tick(context);
        }
        return sequence != null ? sequence.tick(context) : task.tick(context);
    }

    private Status callTick(AgentState<?> agent) {
        Status status;
        try {
            status = Require.notNull("the result of tick", tickTask());
        } catch (Throwable thrown) {
            think.errorOrigin.note(this, "tick", thrown);
            throw thrown;
        }
        // A task that ends its own agent and finishes in one tick has still finished.
        if (status == Status.RUNNING && !think.resuming) {
            ThinkStopped.ifStopped(agent);
        }
        return status;
    }

    @Override
    public void exit(ExitReason reason, String cause) {
        AgentState<?> agent = agent();
        if (runsIn(agent.words)) {
            think.ended(this);
            think.abortingBranch = !(task instanceof Grouping);
            finishRun(agent, reason, cause, false);
            think.abortingBranch = false;
            ThinkStopped.ifStopped(agent);
        }
    }

    private void finishRun(AgentState<?> agent, ExitReason reason, String cause, boolean endedItself) {
        if (!leaf) {
            boolean finished = reason == ExitReason.SUCCEEDED || reason == ExitReason.FAILED;
            String why = endedItself ? "a node above it ended" : cause;
            for (int last; (last = lastRunning(agent.words, index + 1, end)) >= 0; ) {
                think.abortingBranch |= endedItself;
                program.nodes[last].exitAlone(agent, finished ? ExitReason.ABORTED : reason, why);
                think.abortingBranch &= !endedItself;
            }
        }
        exitAlone(agent, reason, cause);
    }

    /** Exits this node, whose descendants have exited. If the task throws, the run has ended all the same. */
    void exitAlone(AgentState<?> agent, ExitReason reason, String cause) {
        long[] words = agent.words;
        words[bitWord] &= ~bit;
        if (leaf) {
            words[header + LAST_TICK] = clock.now;
        }
        try {
            if (shared != null) {
                shared.exit(context, reason);
            } else if (perAgent != null) {
                perAgent.exit(context, reason);
            } else if (!tickOnly) {
                task.exit(context, reason);
            }
        } catch (Throwable thrown) {
            think.errorOrigin.note(this, "exit", thrown);
            throw thrown;
        } finally {
            if (agent.hasLinks()) {
                services.links().end(agent, this, reason);
            }
            for (int i = header; i < runEnd; i++) {
                words[i] = 0;
            }
            for (int i = 0; i < runSlots.references; i++) {
                agent.references[runReferenceBase + i] = null;
            }
            if (agent.traced && !unlisted) {
                agent.report(services.access().exited(agent.actor, this, reason, cause));
            }
        }
    }

    @Override
    public boolean mayInterrupt() {
        // The end of a stretch inside another frees nothing.
        int next = index;
        for (Node shield : program.shields) {
            if (shield.index >= next && contains(shield) && shield.isShielding(words())) {
                think.contest(shield, this);
                next = shield.end;
            }
        }
        return next == index;
    }

    boolean isShielding(long[] words) {
        return runsIn(words) && clock.now - words[header + ENTERED_AT] < shieldLimit;
    }

    public void sleepUntilTick(long ticks) {
        long time = Math.max(DUE, ticks);
        if (leaf) {
            long[] words = words();
            long earlier = words[header + WAKE_AT];
            words[header + WAKE_AT] = earlier == 0 ? time : Math.min(earlier, time);
            schedule.hot.disturb(think.position());
        } else {
            wakeAt = wakeAt == 0 ? time : Math.min(wakeAt, time);
        }
    }

    void wake(AgentState<?> agent) {
        // Waking one that is due already must not change what a snapshot holds.
        if (leaf && (agent.words[header + WAKE_AT] == 0 || agent.words[header + WAKE_AT] > clock.now)) {
            agent.words[header + WAKE_AT] = DUE;
        }
        agent.stir();
    }
}
