package dev.vigil.agent.internal.run;

import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Status;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.util.Clock;
import dev.vigil.agent.internal.util.Require;

/**
 * Runs the agents that are due.
 *
 * <p>A full think ticks the behavior from its root. If that leaves just one leaf awake, with every node above it asleep,
 * the leaf is <em>hot</em>: later thinks call it directly. When it finishes or disturbs something, the think is
 * <em>resumed</em>: the walk starts from the root with the news hidden until it reaches the hot leaf, so that it
 * comes out as a full think would have.
 */
public final class BehaviorExecutor {

    private final ThinkState think;
    private final Clock clock;
    private final ThinkSchedule schedule;
    private final HotLeaves hotLeaves;
    private final EventDispatcher dispatcher;
    private final DeferredCommands commands;
    private final CrashHandler crashes;

    BehaviorExecutor(
            ThinkState think,
            Clock clock,
            ThinkSchedule schedule,
            EventDispatcher dispatcher,
            DeferredCommands commands,
            CrashHandler crashes) {
        this.think = think;
        this.clock = clock;
        this.schedule = schedule;
        this.hotLeaves = schedule.hot;
        this.dispatcher = dispatcher;
        this.commands = commands;
        this.crashes = crashes;
    }

    /** Agents that are created meanwhile wait for the next update. */
    public void thinkAll(int count) {
        long now = clock.now;
        think.thinking = true;
        try {
            for (int block = 0; block * WakeTimes.BLOCK < count; block++) {
                if (schedule.thinks.mayBeDue(block, now)) {

                    thinkBlock(block * WakeTimes.BLOCK, Math.min(count, (block + 1) * WakeTimes.BLOCK), now);
                    schedule.thinks.tighten(block, now);
                }
            }
        } finally {
            think.thinking = false;
            think.current = ThinkState.NOBODY;
        }
    }

    private void thinkBlock(int start, int end, long now) {

        for (int i = start; i < end; i++) {
            Node hot = hotLeaves.leaf(i);
            if (hot != null && now < hotLeaves.until(i) && (hotLeaves.isCalm(i) || confirm(i, hot))) {
                thinkHot(i, hot);
            } else if (schedule.thinks.get(i) <= now) {
                thinkInFull(i);
            }
            if (commands.hasPending) {
                // Its think is over, and a command may end it.
                think.current = ThinkState.NOBODY;
                commands.runPending();
            }
        }
    }

    private boolean confirm(int position, Node hot) {
        think.current = position;
        return hotLeaves.takeDoubt(position) && NodeCheck.confirmAll(hot.program.layout, schedule.words[position]);
    }

    private void thinkHot(int position, Node hot) {
        think.current = position;
        think.number++;

        try {
            Status status = hot.tickTask();
            if (status != Status.RUNNING || !hotLeaves.isCalm(position)) {
                resume(hot, Require.notNull("the result of tick", status));
            }
        } catch (Throwable thrown) {
            think.errorOrigin.note(hot, "tick", thrown);
            recover(think.agent(), thrown);
        }
    }

    private void resume(Node hot, Status status) {
        AgentState<?> agent = think.agent();
        schedule.cool(think.current, clock.now);
        if (think.failedInThink != think.number) {
            think.failure = null;
        }
        think.queuedBefore = agent.queue.lastOld();
        think.calmUntil = hotLeaves.until(think.current);
        Node leaf = hot;
        Status result = status;
        // Most often a sequence just goes on to its next step, and nothing above it needs to know.
        for (Node next; result == Status.SUCCESS && (next = leaf.nextStep) != null && !agent.stirred; leaf = next) {
            result = leaf.handOver(agent, next);
        }
        if (leaf != hot && result == Status.RUNNING && !agent.stirred) {
            think.endWalk();
            plan(agent, hot.program, think.calmUntil);
            return;
        }
        if (result == Status.SUCCESS && leaf.successEndsBehavior) {
            leaf.succeedToRoot(agent);
            endWalk(agent, hot.program, true);
        } else {
            think.resumeFrom(leaf, result);
            walk(agent, hot.program);
        }
    }

    private void thinkInFull(int position) {
        schedule.cool(position, clock.previous);
        AgentState<?> agent = schedule.agents[position];
        if (agent == null || !(agent.thinksEveryUpdate() || agent.takeTurn())) {
            return;
        }
        Program program = agent.program;
        if (program == null) {
            schedule.thinks.set(position, Ticks.NEVER);
            return;
        }
        think.current = position;
        think.number++;
        think.failure = null;
        agent.stirred = false;
        think.calmUntil = Ticks.NEVER;
        think.queuedBefore = agent.queue.last == null ? 0 : agent.queue.last.sequence;

        NodeCheck.unwatchAll(program.layout, agent.words);
        try {
            walk(agent, program);
        } catch (Throwable thrown) {
            recover(agent, thrown);
        }
    }

    private void walk(AgentState<?> agent, Program program) {
        endWalk(agent, program, program.root.tick() != Status.RUNNING);
    }

    private void endWalk(AgentState<?> agent, Program program, boolean finished) {
        think.endWalk();
        if (agent.queue.first != null) {
            long deciders = 0;
            for (Node decider : program.deciders) {
                deciders |= decider.runsIn(agent.words) ? decider.deciderBit : 0;
            }
            dispatcher.sweep(agent, think.queuedBefore, deciders);
        }
        plan(agent, program, finished || agent.stirred ? 0 : think.calmUntil);
    }

    /** Works out when the agent thinks next, and whether it has a hot leaf. */
    private void plan(AgentState<?> agent, Program program, long branchesCalmUntil) {
        long[] words = agent.words;
        long calm = branchesCalmUntil;
        Node hot = null;
        for (int word = 0; word < program.layout.runningWords; word++) {
            for (long bits = words[word] & program.layout.leaves[word]; bits != 0; bits &= bits - 1) {
                Node leaf = program.nodes[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
                long wake = words[leaf.header + Node.WAKE_AT];
                if (wake != 0) {
                    calm = Math.min(calm, wake);
                } else if (hot == null && words[leaf.header + Node.LAST_TICK] == clock.now) {
                    hot = leaf;
                } else {
                    calm = 0;
                }
            }
        }
        if (hot != null && calm != 0 && agent.thinksEveryUpdate() && !KeyWaits.parentWaits(agent)) {
            hotLeaves.set(agent.position, hot, calm);
        }
        long wanted = hot == null ? calm : 0;
        schedule.thinks.set(
                agent.position, agent.thinkInterval == 0 ? wanted : Math.max(wanted, agent.turnAfter(clock.now)));
    }

    private void recover(AgentState<?> agent, Throwable thrown) {
        think.endWalk();
        if (think.offered != null) {
            ((Event) think.offered).withdraw();
        }
        think.offered = null;
        schedule.cool(agent.position, clock.now);
        if (!(thrown instanceof ThinkStopped)) {
            think.errorOrigin.report(agent, thrown, crashes);
        }
        // The events that this think saw are not offered again, or one that causes a crash would do so for ever.
        dispatcher.sweep(agent, think.queuedBefore, 0);
    }

    /** Exits every running task, leaves first, whatever they throw. */
    public void exitAll(AgentState<?> agent, ExitReason reason, String cause) {
        schedule.cool(agent.position, clock.now);
        if (agent.program != null) {
            exitFrom(agent, agent.program.root, reason, cause);
        }
    }

    /** Exits one branch between thinks. */
    void abort(AgentState<?> agent, Node top, String cause) {
        if (think.current != ThinkState.NOBODY) {
            throw new IllegalStateException("'" + top.path() + "' cannot be aborted from inside a task");
        }
        commands.beginCallbacks();
        exitBranch(agent, top, cause);
        commands.endCallbacks();
    }

    public void exitBranch(AgentState<?> agent, Node top, String cause) {
        // A hot leaf in another branch may yet have to think in this update.
        Node hot = hotLeaves.leaf(agent.position);
        if (hot != null && top.contains(hot)) {
            schedule.cool(agent.position, clock.now);
        }
        exitFrom(agent, top, ExitReason.ABORTED, cause);
        agent.stir();
    }

    private void exitFrom(AgentState<?> agent, Node top, ExitReason reason, String cause) {
        AgentState<?> outer = think.focus(agent);
        think.number++;
        think.exits++;
        for (int last; (last = Node.lastRunning(agent.words, top.index, top.end)) >= 0; ) {
            try {
                top.program.nodes[last].exitAlone(agent, reason, cause);
            } catch (Throwable thrown) {
                think.errorOrigin.report(agent, thrown, crashes);
            }
        }
        think.focus(outer);
    }
}
