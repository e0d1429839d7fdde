package dev.vigil.statetree.internal.chart;

import dev.vigil.agent.Condition;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Status;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.statetree.Priority;
import org.jspecify.annotations.Nullable;

/** The description of a transition. */
public final class TransitionDefinition<P> {
    public enum Trigger {
        EVENT,
        CONDITION,
        TIME,
        SUCCESS,
        FAILURE,
        DONE
    }

    public enum Target {
        MISSING,
        STATE,
        ROOT,
        NEXT,
        PREVIOUS,
        SUCCEED,
        FAIL,
        SWALLOW
    }

    // The ranks of the lowest and the highest priority.
    public static final int NORMAL_RANK = 0;
    public static final int CRITICAL_RANK = 2;

    public final Trigger trigger;

    public @Nullable GameTag tag;
    /** Ticks in the state, for a time trigger. */
    public long time;

    public @Nullable Condition<? super P> condition;

    public Priority priority = Priority.NORMAL;
    public boolean restart;
    /** Ticks from the trigger to the firing. */
    public long delay;

    public boolean mustHold;
    public Target target = Target.MISSING;
    public String targetName = "";
    /** Set by the chart for a target that is known beforehand. */
    public @Nullable StateDefinition<P> destination;

    public TransitionDefinition(Trigger trigger) {
        this.trigger = trigger;
    }

    TransitionDefinition<P> copy() {
        TransitionDefinition<P> copy = new TransitionDefinition<>(trigger);
        copy.tag = tag;
        copy.time = time;
        copy.condition = condition;
        copy.priority = priority;
        copy.restart = restart;
        copy.delay = delay;
        copy.mustHold = mustHold;
        copy.target = target;
        copy.targetName = targetName;
        return copy;
    }

    /** Its priority as a number. The higher wins. */
    public int rank() {
        return switch (priority) {
            case NORMAL -> NORMAL_RANK;
            case HIGH -> 1;
            case CRITICAL -> CRITICAL_RANK;
        };
    }

    public boolean isCompletion() {
        return trigger == Trigger.SUCCESS || trigger == Trigger.FAILURE || trigger == Trigger.DONE;
    }

    public boolean answers(Status result) {
        return trigger == Trigger.DONE || trigger == (result == Status.SUCCESS ? Trigger.SUCCESS : Trigger.FAILURE);
    }

    public boolean hears(GameTag event) {
        return tag != null && event.is(tag);
    }

    /** Conditions are known by their names, since asking a key for one makes a new object each time. */
    public boolean hasSameCondition(TransitionDefinition<P> other) {
        return condition != null && other.condition != null && condition.name().equals(other.condition.name());
    }

    public boolean swallowsCondition() {
        return trigger == Trigger.CONDITION && target == Target.SWALLOW;
    }

    public boolean endsTree() {
        return target == Target.SUCCEED || target == Target.FAIL;
    }

    public String describeTrigger() {
        return switch (trigger) {
            case EVENT -> "on " + tag;
            case CONDITION -> "when " + condition;
            case TIME -> "after " + Text.seconds(Ticks.toSeconds(time));
            case SUCCESS, FAILURE, DONE -> "on " + Text.words(trigger);
        };
    }

    /** Empty, or a clause that starts with a comma. */
    public String describeDelay() {
        String seconds = Text.seconds(Ticks.toSeconds(delay));
        return delay == 0 ? "" : mustHold ? ", held for " + seconds : ", after a delay of " + seconds;
    }

    /** Empty, or a clause that starts with a comma: a condition that is not itself the trigger. */
    public String describeProviso() {
        return condition != null && trigger != Trigger.CONDITION ? ", if " + condition : "";
    }

    /** All that it takes to fire. */
    public String describeCause() {
        return describeTrigger() + describeProviso() + describeDelay();
    }

    /** Where it leads if it names no state. */
    public String describeOutcome() {
        return switch (target) {
            case PREVIOUS -> "back";
            case SUCCEED -> "success";
            case FAIL -> "failure";
            default -> "stay";
        };
    }

    public String describeTarget() {
        return switch (target) {
            case STATE, NEXT -> "to " + (destination == null ? targetName : destination.name);
            case ROOT -> "to the root";
            case PREVIOUS -> "back";
            case SUCCEED -> "to the tree's success";
            case FAIL -> "to the tree's failure";
            case SWALLOW -> "swallowing";
            case MISSING -> "to nowhere";
        };
    }

    @Override
    public String toString() {
        return describeTarget() + " " + describeTrigger();
    }
}
