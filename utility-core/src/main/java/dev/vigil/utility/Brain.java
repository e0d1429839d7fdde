package dev.vigil.utility;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Score;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.utility.internal.decision.DecisionReporter;
import dev.vigil.utility.internal.direct.BlackboardDecisionState;
import dev.vigil.utility.internal.direct.DecisionKeys;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.BrainModel;
import dev.vigil.utility.internal.model.DecisionTiming;
import dev.vigil.utility.internal.task.BrainTask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among actions by their scores. It is immutable, and shared by every agent that uses it.
 *
 * <p>It is a behavior: it runs the chosen action, and decides again on an interval, on an event, and when the action
 * ends. Or call {@link #think} from plain code, for an agent that needs no behavior at all. The state of such calls is
 * kept on the agent's blackboard under the brain's name, apart from that of a running brain.
 */
public final class Brain<P> extends Behavior<P> {
    private final List<UtilityAction<P>> actions;
    private final BrainModel<P> model;
    private final DecisionKeys keys;
    private final DecisionReporter<P> reporter;

    private Brain(Builder<P> builder) {
        super(builder.name);
        actions = Collections.unmodifiableList(new ArrayList<>(builder.actions));
        List<Score<?>> inputs = new ArrayList<>();
        List<ActionOption<P>> options = new ArrayList<>();
        for (UtilityAction<P> action : actions) {
            options.add(action.compile(options.size(), builder.compensated, builder.stay, inputs));
        }
        DecisionTiming pacing = new DecisionTiming(
                Ticks.of(builder.interval),
                new ArrayList<>(builder.events),
                Math.max(1, Ticks.of(builder.retry)),
                builder.backsOff,
                builder.endsWithAction,
                builder.waitsForAction);
        model = new BrainModel<>(
                name(), options, inputs, builder.picker.ranked, builder.picker.band, builder.bonus, pacing);
        keys = new DecisionKeys(name(), model.options);
        reporter = new BrainReporter<>(model);
    }

    public static <P> Builder<P> named(String name) {
        return new Builder<>(name);
    }

    /** Its actions, as listed. */
    public List<UtilityAction<P>> actions() {
        return actions;
    }

    /**
     * Chooses an action, and writes its target to its key. The choice counts as running until another replaces it, or
     * until {@link #finish}. Returns null if nothing scores above 0.
     */
    public @Nullable UtilityAction<P> think(Agent<? extends P> agent) {
        try (BlackboardDecisionState<P> state = open(agent)) {
            return actionOf(state.think(reporter));
        }
    }

    /**
     * Thinks, and then calls the chosen action's {@link UtilityAction#execute execute} once.
     *
     * @throws IllegalStateException if any action runs a behavior, which needs the brain to run as one too
     */
    public @Nullable UtilityAction<P> thinkAndReact(Agent<? extends P> agent) {
        for (ActionOption<P> option : model.options) {
            if (option.action.runsBehavior()) {
                throw new IllegalStateException("action '" + option.action + "' of '" + this + "' is a behavior, which"
                        + " thinkAndReact cannot run: give the brain to possess(), or override execute instead");
            }
        }
        try (BlackboardDecisionState<P> state = open(agent)) {
            ActionOption<P> chosen = state.think(reporter);
            if (chosen != null
                    && Require.notNull("the result of execute", chosen.action.execute(state.factsFor(chosen)))
                            != Status.RUNNING) {
                state.finish();
            }
            return actionOf(chosen);
        }
    }

    /** Says that the action which {@link #think} chose is over: it loses its bonus and stay, and its cooldown starts. */
    public void finish(Agent<? extends P> agent) {
        try (BlackboardDecisionState<P> state = open(agent)) {
            state.finish();
        }
    }

    /** What {@link #think} would choose if it had only these of its actions, in its own order. It changes nothing. */
    public @Nullable UtilityAction<P> choose(Agent<? extends P> agent, List<? extends UtilityAction<? super P>> among) {
        for (int i = 0; i < among.size(); i++) {
            optionOf(among.get(i));
        }
        try (BlackboardDecisionState<P> state = open(agent)) {
            return actionOf(state.selector.choose(model, state.running(), among));
        }
    }

    /** The score of one of its actions, for its best target, without bonus or cooldown. It changes nothing. */
    public double score(Agent<? extends P> agent, UtilityAction<? super P> action) {
        try (BlackboardDecisionState<P> state = open(agent)) {
            return state.selector.scoreAlone(model, optionOf(action));
        }
    }

    /** The last choice for this agent: of the running brain, or else of {@link #think}. Null if it was no action. */
    @SuppressWarnings("unchecked") // The task is one of this brain's.
    public @Nullable UtilityAction<P> bestAction(Agent<? extends P> agent) {
        UtilityAction<?> running =
                WorldInternals.of(agent.world()).ask(agent, this, (task, context) -> ((BrainTask<?>) task).lastBest());
        if (running != null) {
            return (UtilityAction<P>) running;
        }
        try (BlackboardDecisionState<P> state = open(agent)) {
            return actionOf(state.last());
        }
    }

    /** Every score as it is now, and what would be chosen, whether or not the brain is running. It changes nothing. */
    public ScoreBreakdown breakdown(Agent<? extends P> agent) {
        ScoreBreakdown running =
                WorldInternals.of(agent.world()).ask(agent, this, (task, context) -> ((BrainTask<?>) task).breakdown());
        if (running != null) {
            return running;
        }
        try (BlackboardDecisionState<P> state = open(agent)) {
            return reporter.breakdown(state);
        }
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        model.validate(assembly);
        return actions.isEmpty() ? context -> Status.FAILURE : new BrainTask<>(this, model, reporter, assembly);
    }

    /** The agent's state for calls from plain code. Close it after use. */
    BlackboardDecisionState<P> open(Agent<? extends P> agent) {
        return BlackboardDecisionState.open(model, keys, agent);
    }

    private ActionOption<P> optionOf(UtilityAction<?> action) {
        int index = actions.indexOf(Require.notNull("action", action));
        if (index < 0) {
            throw new IllegalArgumentException(
                    "'" + action + "' is not an action of '" + this + "': add that object when building the brain");
        }
        return model.options[index];
    }

    private static <P> @Nullable UtilityAction<P> actionOf(@Nullable ActionOption<P> option) {
        return option == null ? null : option.action;
    }

    /** Describes a brain. The settings from {@link #decideEvery} on apply only while it runs as a behavior. */
    public static final class Builder<P> {
        private final String name;
        private final List<UtilityAction<P>> actions = new ArrayList<>();
        private final List<GameTag> events = new ArrayList<>();
        private Picker picker = Picker.best();
        private boolean compensated;
        private double bonus = 1;
        private double stay;
        private double interval = 0.25;
        private double retry = 0.5;
        private boolean backsOff = true;
        private boolean endsWithAction;
        private boolean waitsForAction;

        private Builder(String name) {
            this.name = Require.name("a brain's name", name);
        }

        /** Adds an action. Of equal scores, the one listed first wins. */
        @SuppressWarnings("unchecked") // An action only ever takes a pawn.
        public Builder<P> action(UtilityAction<? super P> action) {
            actions.add((UtilityAction<P>) Require.notNull("an action of " + name, action));
            return this;
        }

        /** Adds an action that runs a behavior. {@code setUp} is called at once, to give it its considerations. */
        public Builder<P> action(String name, Behavior<? super P> behavior, Consumer<UtilityAction<P>> setUp) {
            UtilityAction<P> action = UtilityAction.of(name, behavior);
            Require.notNull("setUp", setUp).accept(action);
            return action(action);
        }

        /** {@link Picker#best} by default. */
        public Builder<P> pick(Picker picker) {
            this.picker = Require.notNull("picker", picker);
            return this;
        }

        /** Keeps actions with many considerations from scoring low: each of n values s becomes s + s(1 - s)(1 - 1/n). */
        public Builder<P> compensate() {
            compensated = true;
            return this;
        }

        /** Multiplies the score of the running action and target: 1.25 has a rival beat it by a quarter. From 1 to 1000. */
        public Builder<P> runningBonus(double factor) {
            bonus = Require.between("the running bonus of " + name + ", which is a factor,", factor, 1, 1000);
            return this;
        }

        /** Keeps a choice for so many seconds, unless it ends, is vetoed, or a higher rank has an action. */
        public Builder<P> stayAtLeast(double seconds) {
            stay = Require.notNegative("the least stay of " + name, seconds);
            return this;
        }

        /** Seconds between decisions: 0.25 by default, 0 for every think, infinity for no timer. */
        public Builder<P> decideEvery(double seconds) {
            interval = Require.between("the interval of " + name, seconds, 0, Double.POSITIVE_INFINITY);
            return this;
        }

        /** Also decides on an event at or below this tag. Others that listen for the event still get it. */
        public Builder<P> decideOn(GameTag tag) {
            events.add(Require.notNull("tag", tag));
            return this;
        }

        /**
         * For how many seconds a choice that has failed is passed over, so that others get their turn. It
         * may then interrupt them, unless they {@linkplain #stayAtLeast stay}. For an action with targets, only the
         * targets that failed are passed over, counting from its last failure and cooldown.
         *
         * <p>By default it is 0.5, and the wait before interrupting another action doubles with each retry that fails, up
         * to 8, so that the other can finish. A time that is set here does not grow.
         */
        public Builder<P> retryAfter(double seconds) {
            retry = Require.positive("the time before " + name + " retries", seconds);
            backsOff = false;
            return this;
        }

        /** Has the brain end when its action does, with the same result, and not choose another. */
        public Builder<P> endWithAction() {
            endsWithAction = true;
            return this;
        }

        /** Has the brain sleep until its next decision when nothing scores above 0, and not fail. */
        public Builder<P> waitForAction() {
            waitsForAction = true;
            return this;
        }

        /**
         * Checks the brain and its actions' behaviors, and freezes the actions.
         *
         * @throws dev.vigil.agent.BehaviorException with every mistake, if there is any
         */
        public Brain<P> build() {
            Brain<P> brain = new Brain<>(this);
            brain.check();
            return brain;
        }
    }
}
