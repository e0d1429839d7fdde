package dev.vigil.statetree;

import dev.vigil.agent.Condition;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Status;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.Text;
import org.jspecify.annotations.Nullable;

/** The description of a transition. */
final class Transition<P> {
    enum Trigger {
        EVENT,
        CONDITION,
        TIME,
        SUCCESS,
        FAILURE,
        DONE
    }

    enum Target {
        MISSING,
        STATE,
        ROOT,
        NEXT,
        PREVIOUS,
        SUCCEED,
        FAIL,
        SWALLOW
    }

    final Trigger trigger;

    @Nullable
    GameTag tag;
    /** Ticks in the state, for a time trigger. */
    long time;

    @Nullable
    Condition<? super P> condition;

    Priority priority = Priority.NORMAL;
    boolean restart;
    /** Ticks from the trigger to the firing. */
    long delay;

    boolean mustHold;
    Target target = Target.MISSING;
    String targetName = "";
    /** Set by the chart for a target that is known beforehand. */
    @Nullable
    State<P> destination;

    Transition(Trigger trigger) {
        this.trigger = trigger;
    }

    Transition<P> copy() {
        Transition<P> copy = new Transition<>(trigger);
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

    boolean isCompletion() {
        return trigger == Trigger.SUCCESS || trigger == Trigger.FAILURE || trigger == Trigger.DONE;
    }

    boolean answers(Status result) {
        return trigger == Trigger.DONE || trigger == (result == Status.SUCCESS ? Trigger.SUCCESS : Trigger.FAILURE);
    }

    boolean hears(GameTag event) {
        return tag != null && event.is(tag);
    }

    /** Conditions are known by their names, since asking a key for one makes a new object each time. */
    boolean hasSameCondition(Transition<P> other) {
        return condition != null && other.condition != null && condition.name().equals(other.condition.name());
    }

    boolean swallowsCondition() {
        return trigger == Trigger.CONDITION && target == Target.SWALLOW;
    }

    boolean endsTree() {
        return target == Target.SUCCEED || target == Target.FAIL;
    }

    String describeTrigger() {
        return switch (trigger) {
            case EVENT -> "on " + tag;
            case CONDITION -> "when " + condition;
            case TIME -> "after " + Text.seconds(Ticks.toSeconds(time));
            case SUCCESS, FAILURE, DONE -> "on " + Text.words(trigger);
        };
    }

    /** Empty, or a clause that starts with a comma. */
    String describeDelay() {
        String seconds = Text.seconds(Ticks.toSeconds(delay));
        return delay == 0 ? "" : mustHold ? ", held for " + seconds : ", after a delay of " + seconds;
    }

    /** Empty, or a clause that starts with a comma: a condition that is not itself the trigger. */
    String describeProviso() {
        return condition != null && trigger != Trigger.CONDITION ? ", if " + condition : "";
    }

    /** All that it takes to fire. */
    String describeCause() {
        return describeTrigger() + describeProviso() + describeDelay();
    }

    /** Where it leads if it names no state. */
    String describeOutcome() {
        return switch (target) {
            case PREVIOUS -> "back";
            case SUCCEED -> "success";
            case FAIL -> "failure";
            default -> "stay";
        };
    }

    String describeTarget() {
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
