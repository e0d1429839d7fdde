package dev.vigil.utility.internal.task;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.BoardView;
import dev.vigil.agent.Child;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Slots;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.utility.internal.decision.DecisionState;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.BrainModel;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** What a brain that runs as a behavior remembers of each agent, in its node's slots. */
final class SlotDecisionState<P> implements DecisionState<P> {
    // What the slot for the last choice holds, beside an action's index plus FIRST, which is negated while it runs.
    private static final int UNDECIDED = 0;
    private static final int NO_ACTION = 1;
    private static final int FIRST = 2;

    private final BrainModel<P> brain;
    private final TaskContext<P> context;

    private final DoubleSupplier luck;

    private final Slot.OfInt last;
    private final Slot.OfLong stayEnd;
    private final Slot.OfLong[] coolingEnds;
    /** When the last of the cooldowns ends, so that most decisions need not look at them. */
    private final Slot.OfLong allCool;

    private final @Nullable Targets targets;
    private final RetryBackoff backoff;
    private final List<NodeView> bodies;

    /** The slots that only a brain with targets needs. */
    private record Targets(Slot.OfObject<Object> last, FailedTargets failed) {}

    SlotDecisionState(
            BrainModel<P> brain,
            Assembly<P> assembly,
            TaskContext<P> context,
            Slot.OfLong stayEnd,
            RetryBackoff backoff) {
        this.brain = brain;
        this.context = context;

        luck = assembly.score(Facts::roll);
        this.stayEnd = stayEnd;
        this.backoff = backoff;
        bodies = DeciderContext.of(context).view().children();
        Slots kept = assembly.perAgent();
        last = kept.intSlot();
        allCool = kept.longSlot();
        coolingEnds = new Slot.OfLong[brain.options.length];
        Arrays.setAll(coolingEnds, i -> kept.longSlot());
        targets = Arrays.stream(brain.options).allMatch(option -> option.targeting == null)
                ? null
                : new Targets(kept.objectSlot(Object.class), new FailedTargets(coolingEnds.length, kept, context));
    }

    /** Whether a snapshot names only actions that there are, and has no other child running than the chosen one. */
    boolean accepts(SavedSlots saved, Child[] children) {
        int code = saved.get(last);
        return code != -NO_ACTION
                && Math.abs((long) code) < FIRST + children.length
                && saved.runsAtMost(children, -code - FIRST)
                && (targets == null || targets.failed.accepts(saved));
    }

    /** Whether this choice, which may be that of no action, is the one that was made last. */
    boolean isLast(@Nullable ActionOption<P> option, @Nullable Object target) {
        return Math.abs(last.get(context)) == code(option) && Objects.equals(target, lastTarget());
    }

    @Override
    public @Nullable ActionOption<P> last() {
        int index = Math.abs(last.get(context)) - FIRST;
        return index < 0 ? null : brain.options[index];
    }

    @Override
    public @Nullable Object lastTarget() {
        return targets == null ? null : targets.last.get(context);
    }

    void start(@Nullable ActionOption<P> option, @Nullable Object target) {
        remember(option == null ? NO_ACTION : -code(option), target);
        if (option != null && option.stay != 0) {
            stayEnd.set(context, Ticks.after(now(), option.stay));
        }
        if (option != null) {
            long shunned = targets == null ? 0 : targets.failed.end(option.index);
            backoff.started(option.cooldown != 0 ? 0 : Math.max(shunned, coolingEnds[option.index].get(context)));
        }
        if (option != null && targets != null) {
            targets.failed.pardon(option.index);
        }
    }

    /** Has the next choice count as a change of mind. */
    void forget() {
        remember(UNDECIDED, null);
    }

    private void remember(int code, @Nullable Object target) {
        last.set(context, code);
        if (targets != null) {
            targets.last.set(context, target);
        }
    }

    private static int code(@Nullable ActionOption<?> option) {
        return option == null ? NO_ACTION : option.index + FIRST;
    }

    /** Notes that the running action has ended. */
    void end(ActionOption<P> option, boolean failed) {
        last.set(context, code(option));
        stayEnd.set(context, 0);
        backoff.ended(failed, failed && mayBeCooling());
        long pause = failed && !shun(option) ? Math.max(brain.pacing.retry(), option.cooldown) : option.cooldown;
        if (pause != 0) {
            coolingEnds[option.index].set(context, coolFor(pause));
        }
    }

    /** Blames a failure on the target, if it can. The time counts from the end of the cooldown, when the others can be tried. */
    private boolean shun(ActionOption<P> option) {
        if (targets == null || option.targeting == null) {
            return false;
        }
        long end = coolFor(Ticks.after(option.cooldown, brain.pacing.retry()));
        return targets.failed.add(option.index, lastTarget(), end);
    }

    private long coolFor(long ticks) {
        long end = Ticks.after(now(), ticks);
        allCool.set(context, Math.max(end, allCool.get(context)));
        return end;
    }

    /** When the next cooldown or shunning ends; never, if none is under way. */
    long nextRelief() {
        long next = Ticks.NEVER;
        if (mayBeCooling()) {
            for (int i = 0; i < coolingEnds.length; i++) {
                next = sooner(next, putOff(brain.options[i], coolingEnds[i].get(context)));
                next = targets == null ? next : sooner(next, putOff(brain.options[i], targets.failed.end(i)));
            }
        }
        return next;
    }

    /** When a wait that ends at a tick, or 0 for none, lets the action interrupt what runs. */
    private long putOff(ActionOption<?> option, long end) {
        return end == 0 || option.cooldown != 0 ? end : Ticks.after(end, extraWait());
    }

    private long extraWait() {
        long extra = backoff.extraWait();
        ActionOption<P> running = extra == 0 ? null : running();
        return running == null || bodies.get(running.index).isIdle() ? 0 : extra;
    }

    /** The earlier of a time and the end of the stay, if that is still to come. */
    long orStayEnd(long time) {
        return sooner(time, stayEnd.get(context));
    }

    private long sooner(long time, long end) {
        return end > now() ? Math.min(time, end) : time;
    }

    private long now() {
        return context.world().exactTime();
    }

    @Override
    public @Nullable ActionOption<P> running() {
        int code = last.get(context);
        return code < 0 ? brain.options[-code - FIRST] : null;
    }

    @Override
    public double stayLeft() {
        return Ticks.toSeconds(stayEnd.get(context) - now());
    }

    @Override
    public boolean mayBeCooling() {
        return allCool.get(context) > now() - extraWait();
    }

    @Override
    public double coolingLeft(ActionOption<P> option) {
        long end = coolingEnds[option.index].get(context);
        return end == 0 ? 0 : Ticks.toSeconds(putOff(option, end) - now());
    }

    @Override
    public boolean shuns(ActionOption<P> option, Object target) {
        return targets != null
                && putOff(option, targets.failed.end(option.index)) > now()
                && targets.failed.lists(option.index, target);
    }

    @Override
    public long luck() {
        return Double.doubleToLongBits(luck.getAsDouble());
    }

    @Override
    public Agent<?> agent() {
        return context.agent();
    }

    @Override
    public P pawn() {
        return context.pawn();
    }

    @Override
    public BoardView board() {
        return context;
    }

    @Override
    public @Nullable AiEvent event() {
        return context.event();
    }
}
