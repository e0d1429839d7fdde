package dev.vigil.utility;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.Score;
import dev.vigil.agent.Status;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.TargetSource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a {@link Brain} can choose. Its score is its weight times the product of its considerations.
 *
 * <p>Extend it and set it up in the constructor, or use {@link #of}. It cannot be changed once a brain has been built
 * with it. One object serves every agent, so its fields must not change either.
 *
 * @param <P> the class of pawn that it needs; {@code Object} if any will do
 */
public abstract class UtilityAction<P> {
    private final List<Consideration<? super P>> considerations = new ArrayList<>();
    private double weight = 1;
    private int rank;
    private double cooldown;
    /** Negative for the brain's. */
    private double stay = -1;

    private @Nullable TargetSource<P> targeting;

    /** Volatile, since brains on other threads may share it. */
    private volatile boolean sealed;

    private final String name;

    protected UtilityAction(String name) {
        this.name = Require.name("an action's name", name);
    }

    /** An action that runs a behavior, under the action's name. */
    public static <P> UtilityAction<P> of(String name, Behavior<? super P> behavior) {
        return new Stock<>(name, Require.notNull("the behavior of " + name, behavior));
    }

    /** An action that does nothing, for a game that acts on the result of {@link Brain#think} itself. */
    public static <P> UtilityAction<P> of(String name) {
        return new Stock<>(name, null);
    }

    /**
     * Does the action: in each {@link Brain#thinkAndReact} that chooses it, or on each think while the brain runs as a
     * behavior. For work that needs memory, sleep or clean-up, use a behavior.
     *
     * @param facts its target, if it has one, is in its key
     * @return {@code RUNNING} to go on; anything else ends the action and starts its cooldown
     */
    protected abstract Status execute(Facts<P> facts);

    /** Adds a consideration. They are asked in order, so put cheap ones and likely vetoes first. */
    public final UtilityAction<P> consider(Consideration<? super P> consideration) {
        requireOpen();
        considerations.add(Require.notNull("a consideration of " + name, consideration));
        return this;
    }

    /** Adds a consideration, with this curve in place of its own. */
    public final UtilityAction<P> consider(Consideration<? super P> consideration, Curve curve) {
        return consider(
                Require.notNull("a consideration of " + name, consideration).curved(curve));
    }

    /** Adds a lambda that gives a raw score from 0 to 1. */
    public final UtilityAction<P> consider(String name, Score<P> score) {
        return consider(Consideration.of(name, score));
    }

    public final UtilityAction<P> consider(String name, Score<P> score, Curve curve) {
        return consider(Consideration.of(name, score, curve));
    }

    /** Vetoes the action unless the condition holds. */
    public final UtilityAction<P> when(Condition<? super P> condition) {
        return consider(Considerations.when(condition));
    }

    /** The most that it can score, from 0 to a million; 1 by default. */
    public final UtilityAction<P> weight(double weight) {
        requireOpen();
        this.weight = Require.between("the weight of " + name, weight, 0, ActionOption.MAX_WEIGHT);
        return this;
    }

    /** For {@link Picker#byRank}: higher goes first; 0 by default. */
    public final UtilityAction<P> rank(int rank) {
        requireOpen();
        this.rank = rank;
        return this;
    }

    /** Rules it out for so many seconds after it ends, for whatever reason. A change of target is not an end. */
    public final UtilityAction<P> cooldown(double seconds) {
        requireOpen();
        cooldown = Require.notNegative("the cooldown of " + name, seconds);
        return this;
    }

    /** As {@link Brain.Builder#stayAtLeast}, for this action alone. */
    public final UtilityAction<P> stayAtLeast(double seconds) {
        requireOpen();
        stay = Require.notNegative("the least stay of " + name, seconds);
        return this;
    }

    /**
     * Scores it once for each candidate. Its considerations read the candidate from {@code key}, and the chosen one is
     * written there before the action starts. With no candidate it cannot be chosen.
     */
    public final UtilityAction<P> forEach(ActorKey key, Candidates<? super P, AiActor> candidates) {
        return target(key, candidates);
    }

    /** As for actors, with the game's own objects. They are compared with {@code equals}, and saving one needs a codec. */
    public final <T> UtilityAction<P> forEach(ObjectKey<T> key, Candidates<? super P, T> candidates) {
        return target(key, candidates);
    }

    @SuppressWarnings("unchecked") // Facts only ever give out the pawn, and the list starts empty.
    private UtilityAction<P> target(Key key, Candidates<? super P, ?> candidates) {
        requireOpen();
        if (targeting != null) {
            throw new IllegalStateException(
                    "action '" + name + "' has targets already, in '" + targeting.key() + "': call forEach once");
        }
        Require.notNull("the candidates of " + name, candidates);
        targeting = new TargetSource<>(Require.notNull("the key of " + name, key), (Candidates<P, Object>) candidates);
        return this;
    }

    public final String name() {
        return name;
    }

    /** Whether it runs a behavior in place of {@link #execute}. */
    boolean runsBehavior() {
        return false;
    }

    /** What it runs as in a brain that is a behavior. */
    Behavior<P> body() {
        return Behaviors.task(name, this::execute);
    }

    /** Freezes it, and puts it at a place in a brain. Adds to {@code inputs} those of its own that are new. */
    final ActionOption<P> compile(int index, boolean compensated, double usualStay, List<Score<?>> inputs) {
        sealed = true;
        return new ActionOption<>(
                this,
                body(),
                index,
                weight,
                rank,
                Ticks.of(cooldown),
                Ticks.of(stay < 0 ? usualStay : stay),
                Consideration.compile(name, considerations, compensated, inputs),
                targeting);
    }

    private void requireOpen() {
        if (sealed) {
            throw new IllegalStateException("action '" + name + "' is part of a brain: set it up before build()");
        }
    }

    @Override
    public String toString() {
        return name;
    }

    /** An action that runs a behavior, or does nothing. */
    private static final class Stock<P> extends UtilityAction<P> {
        private final @Nullable Behavior<? super P> behavior;

        Stock(String name, @Nullable Behavior<? super P> behavior) {
            super(name);
            this.behavior = behavior;
        }

        @Override
        protected Status execute(Facts<P> facts) {
            return Status.RUNNING;
        }

        @Override
        boolean runsBehavior() {
            return behavior != null;
        }

        @Override
        Behavior<P> body() {
            return Behaviors.named(name(), behavior == null ? Behaviors.idle() : behavior);
        }
    }
}
