package dev.vigil.utility.internal.task;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Check;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.utility.ScoreBreakdown;
import dev.vigil.utility.UtilityAction;
import dev.vigil.utility.internal.decision.ActionSelector;
import dev.vigil.utility.internal.decision.DecisionReporter;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.BrainModel;
import dev.vigil.utility.internal.model.DecisionTiming;
import dev.vigil.utility.internal.model.ScoreTerm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a brain as a behavior, with one child for each action. It sleeps between decisions. */
public final class BrainTask<P> implements Task<P>, WorldInternals.Askable, SavedSlots.Checker {
    // Why a decision is due. One of these, or EVENT plus the index of a tag.
    private static final int NOT_DUE = 0;
    private static final int STARTED = 1;
    private static final int TIME = 2;
    private static final int SUCCEEDED = 3;
    private static final int FAILED = 4;
    private static final int TARGET_GONE = 5;
    private static final int EVENT = 6;

    private static final int TARGET_MISSED = RetryBackoff.SPARE;
    private static final String NO_ACTION = "no action scores above 0";

    private final Behavior<P> source;
    private final BrainModel<P> brain;
    private final DecisionReporter<P> reporter;
    private final DecisionTiming pacing;
    private final GameTag[] events;
    private final Child[] children;
    /** For each action with targets: whether its key is set. */
    private final @Nullable Check[] hasTarget;

    private final String[] wonTexts;
    private final DeciderContext node;
    private final SlotDecisionState<P> state;
    private final ActionSelector<P> selector;

    /** Why a decision that has been put off is due. */
    private final Slot.OfInt pending;

    /** Holds {@link #TARGET_MISSED}, beside the state of the {@link RetryBackoff}. */
    private final Slot.OfInt flags;

    private final Slot.OfLong nextDecision;

    @SuppressWarnings("unchecked") // A node is its own context.
    public BrainTask(Behavior<P> source, BrainModel<P> brain, DecisionReporter<P> reporter, Assembly<P> assembly) {
        assembly.kind("utility");
        this.source = source;
        this.brain = brain;
        this.reporter = reporter;
        assembly.settings(brain.settings());
        pacing = brain.pacing;
        events = pacing.events().toArray(new GameTag[0]);
        hasTarget = new Check[brain.options.length];
        wonTexts = new String[brain.options.length];
        List<Behavior<P>> bodies = new ArrayList<>();
        for (ActionOption<P> option : brain.options) {
            bodies.add(option.body);
            wonTexts[option.index] = brain.name + " chose " + option.action.name();
            declare(option, assembly);
        }
        children = assembly.alternatives(bodies).toArray(new Child[0]);
        TaskContext<P> context =
                (TaskContext<P>) DeciderContext.of(children[0]).parent().context();
        node = DeciderContext.of(context);
        Slot.OfLong stayEnd = assembly.perRun().longSlot();
        pending = assembly.perRun().intSlot();
        flags = assembly.perRun().intSlot();
        nextDecision = assembly.perRun().longSlot();
        state = new SlotDecisionState<>(brain, assembly, context, stayEnd, new RetryBackoff(pacing, context, flags));
        selector = new ActionSelector<>(state);
    }

    private void declare(ActionOption<P> option, Assembly<P> assembly) {
        if (option.targeting != null) {
            assembly.writes(option.targeting.key());
            hasTarget[option.index] = assembly.check(option.targeting.key().isSet());
        }
        for (ScoreTerm<P> term : option.terms) {
            Key key = term.key;
            if (key != null) {
                assembly.uses(key);
            }
        }
    }

    @Override
    public Behavior<?> behavior() {
        return source;
    }

    @Override
    public void enter(TaskContext<P> context) {
        pending.set(context, STARTED);
    }

    @Override
    public Status tick(TaskContext<P> context) {
        ActionOption<P> running = state.running();
        int due = pending.get(context);
        if (due != NOT_DUE) {
            pending.set(context, NOT_DUE);
        }
        if (!node.isResuming()) {
            int news = takeNews(context, running);
            due = due == NOT_DUE ? news : due;
        }
        Status status = Status.RUNNING;
        if (running != null && !children[running.index].isRunning()) {
            // A system has aborted it between thinks.
            status = Status.FAILURE;
        }
        // The loop ends, since each failure rules a choice out, and only one action that is new may succeed.
        boolean fresh = false;
        for (boolean ticked = false; ; ticked = true) {
            if (running != null && status != Status.RUNNING) {
                state.end(running, status == Status.FAILURE);
                if (pacing.endsWithAction()) {
                    return status;
                }
                due = status == Status.FAILURE ? FAILED : SUCCEEDED;
                if (fresh && status == Status.SUCCESS) {
                    return putOff(context, due);
                }
                running = null;
            }
            fresh = false;
            if (due != NOT_DUE) {
                if (node.isYielding()) {
                    return putOff(context, due);
                }
                ActionOption<P> next = selector.choose(brain, running, null);
                boolean stays =
                        running != null && next == running && Objects.equals(selector.target(), state.lastTarget());
                if (running == null || stays || children[running.index].mayInterrupt()) {
                    fresh = !stays;
                    if (fresh) {
                        replace(context, running, next, selector.target(), due);
                    }
                    plan(context, stays);
                    running = next;
                    due = NOT_DUE;
                }
            }
            if (running == null) {
                return pacing.waitsForAction() ? sleep(context, null) : context.fail(NO_ACTION);
            }
            if (ticked && !fresh) {
                // It waited for uninterruptible work in order to change its mind, and now stays after all.
                return sleep(context, running);
            }
            status = children[running.index].tick();
            if (status == Status.RUNNING && due == NOT_DUE) {
                return sleep(context, running);
            }
            if (status == Status.RUNNING && !children[running.index].mayInterrupt()) {
                return putOff(context, due);
            }
        }
    }

    /** Returns why a decision is due. */
    private int takeNews(TaskContext<P> context, @Nullable ActionOption<P> running) {
        int due = pacing.interval() == 0 || context.world().exactTime() >= nextDecision.get(context) ? TIME : NOT_DUE;
        for (int i = 0; i < events.length; i++) {
            while (context.nextEvent(events[i]) != null) {
                due = EVENT + i;
            }
        }
        if (running != null && missesTarget(context, running)) {
            flags.set(context, flags.get(context) | TARGET_MISSED);
            due = TARGET_GONE;
        }
        return due;
    }

    private boolean missesTarget(TaskContext<P> context, ActionOption<P> running) {
        Check check = hasTarget[running.index];
        return check != null && (flags.get(context) & TARGET_MISSED) == 0 && !check.watch();
    }

    /** Leaves a decision to the next think. */
    private Status putOff(TaskContext<P> context, int due) {
        pending.set(context, due);
        return Status.RUNNING;
    }

    /** Sets the time of the next decision. One that kept the choice may have done so only for its least stay. */
    private void plan(TaskContext<P> context, boolean stays) {
        if (pacing.interval() != 0) {
            long time = Math.min(pacing.nextBeat(context), state.nextRelief());
            nextDecision.set(context, stays ? state.orStayEnd(time) : time);
        }
    }

    private void replace(
            TaskContext<P> context,
            @Nullable ActionOption<P> running,
            @Nullable ActionOption<P> next,
            @Nullable Object target,
            int due) {
        if (context.agent().isTraced() && !state.isLast(next, target)) {
            reporter.traceChange(state, next, target, describe(due));
        }
        if (running != null) {
            children[running.index].exit(
                    ExitReason.ABORTED,
                    next == null ? NO_ACTION : next == running ? "another target was chosen" : wonTexts[next.index]);
            if (next != running) {
                state.end(running, false);
            }
        }
        state.start(next, target);
        if (next != null) {
            if (next.targeting != null) {
                flags.set(context, flags.get(context) & ~TARGET_MISSED);
                next.targeting.write(context, target);
            }
            children[next.index].enter(wonTexts[next.index]);
        }
    }

    private Status sleep(TaskContext<P> context, @Nullable ActionOption<P> running) {
        if (pacing.interval() != 0 && (running == null || !missesTarget(context, running))) {
            for (GameTag tag : events) {
                context.sleepUntil(tag);
            }
            node.sleepUntilTick(nextDecision.get(context));
        }
        return Status.RUNNING;
    }

    @Override
    public void exit(TaskContext<P> context, ExitReason reason) {
        ActionOption<P> running = state.running();
        if (running != null) {
            state.end(running, false);
            state.forget();
        }
    }

    private String describe(int due) {
        return switch (due) {
            case STARTED -> "it began";
            case TIME -> "it was time to decide";
            case SUCCEEDED -> reporter.lastLabel(state) + " succeeded";
            case FAILED -> reporter.lastLabel(state) + " failed";
            case TARGET_GONE -> "its target is gone";
            default -> due - EVENT < events.length ? "event " + events[due - EVENT] : "an event";
        };
    }

    public @Nullable UtilityAction<P> lastBest() {
        ActionOption<P> last = state.last();
        return last == null ? null : last.action;
    }

    public ScoreBreakdown breakdown() {
        return reporter.breakdown(state);
    }

    @Override
    public void explain(TaskContext<P> context, Explanation out) {
        long wait = nextDecision.get(context) - context.world().exactTime();
        if (wait > 0 && nextDecision.get(context) != Ticks.NEVER) {
            out.remark("decides again in " + out.timeUntil(Ticks.toSeconds(nextDecision.get(context))));
        }
        if (out.isSummary()) {
            breakdown().lines().forEach(out::line);
        }
    }

    @Override
    public boolean accepts(SavedSlots saved) {
        return saved.get(pending) >= NOT_DUE && state.accepts(saved, children);
    }

    @Override
    public void explainChild(TaskContext<P> context, Child child, Explanation out) {
        ActionOption<P> option = brain.options[Arrays.asList(children).indexOf(child)];
        reporter.explain(state, option, out);
    }
}
