package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/**
 * An actor whose pawn's class is known, which is what lets the compiler check that a behavior fits it.
 *
 * <p>Only Vigil extends it, so it may gain methods.
 */
public abstract class ActorOf<P> extends AiActor {
    /** For Vigil alone. */
    protected ActorOf() {}

    @Override
    public abstract P pawn();

    @Override
    public abstract @Nullable Agent<P> agent();

    /** Sets the name in messages and explanations. */
    public abstract ActorOf<P> named(String name);

    /**
     * Puts a new agent in control. Its behavior is entered in the next update. Safe from any callback.
     *
     * @param traits its senses, its way of moving, and whatever else the installed systems offer
     * @throws IllegalStateException if the actor is removed or already possessed, or a needed system is not installed
     * @throws BehaviorException if the behavior has mistakes
     */
    public abstract Agent<P> possess(Behavior<? super P> behavior, Trait... traits);

    /** Puts in control an agent that has senses and a blackboard but no behavior, for a game that decides by itself. */
    public abstract Agent<P> possess(Trait... traits);
}
