package dev.vigil.statetree;

import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.statetree.internal.chart.TransitionDefinition;

/**
 * Describes one transition. Give its options, then end it with a target.
 *
 * @param <B> the builder of the state that it leaves
 */
public final class TransitionBuilder<P, B> {
    private final TransitionDefinition<P> transition;
    private final B owner;

    TransitionBuilder(TransitionDefinition<P> transition, B owner) {
        this.transition = transition;
        this.owner = owner;
    }

    /** Adds a condition. For an event, it can read the payload through {@link Facts#event}. */
    public TransitionBuilder<P, B> onlyIf(Condition<? super P> condition) {
        Condition<? super P> earlier = transition.condition;
        Require.notNull("condition", condition);
        transition.condition = earlier == null ? condition : Conditions.<P>and(earlier, condition);
        return this;
    }

    public TransitionBuilder<P, B> priority(Priority priority) {
        transition.priority = Require.notNull("priority", priority);
        return this;
    }

    /** Exits and enters the target even if it is active. */
    public TransitionBuilder<P, B> restart() {
        transition.restart = true;
        return this;
    }

    /** Fires so many seconds after the trigger, whatever the condition does meanwhile. Leaving the state cancels it. */
    public TransitionBuilder<P, B> delayedBy(double seconds) {
        return delay(seconds, false);
    }

    /** Fires so many seconds after the trigger, if the condition held throughout. Leaving the state cancels it. */
    public TransitionBuilder<P, B> heldFor(double seconds) {
        return delay(seconds, true);
    }

    private TransitionBuilder<P, B> delay(double seconds, boolean mustHold) {
        transition.delay = Ticks.of(Require.notNegative("the delay of a transition", seconds));
        transition.mustHold = mustHold;
        return this;
    }

    public B goTo(String state) {
        transition.targetName = Require.name("a transition's target", state);
        return end(TransitionDefinition.Target.STATE);
    }

    /** Selects again from the root. States that are selected again, and have not completed, stay as they are. */
    public B goToRoot() {
        return end(TransitionDefinition.Target.ROOT);
    }

    /** Goes to the next sibling of the state on which this is written. */
    public B goToNext() {
        return end(TransitionDefinition.Target.NEXT);
    }

    /** Goes to the leaf that was active before the state on which this is written; on the root, before the present leaf. */
    public B goBack() {
        return end(TransitionDefinition.Target.PREVIOUS);
    }

    /** Ends the tree in success. */
    public B succeed() {
        return end(TransitionDefinition.Target.SUCCEED);
    }

    /** Ends the tree in failure. */
    public B fail() {
        return end(TransitionDefinition.Target.FAIL);
    }

    /** Stays, and keeps the event, condition or completion from the ancestors' transitions. A condition is known by its name. */
    public B swallow() {
        return end(TransitionDefinition.Target.SWALLOW);
    }

    private B end(TransitionDefinition.Target target) {
        transition.target = target;
        return owner;
    }
}
