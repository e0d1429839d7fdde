package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import org.jspecify.annotations.Nullable;

/** An actor whose pawn's class is known, which is what lets the compiler check that a behavior fits it. */
public final class ActorOf<P> extends AiActor {
    ActorOf(AiWorld world, long id, @Nullable P pawn, PoseAccess<? super P> access, Faction faction) {
        super(world, id, pawn, access.link, faction);
    }

    @Override
    @SuppressWarnings("unchecked")
    public P pawn() {
        return (P) pawn;
    }

    @Override
    @SuppressWarnings("unchecked")
    public @Nullable Agent<P> agent() {
        return (Agent<P>) agent;
    }

    /** Sets the name in messages and explanations. */
    public ActorOf<P> named(String name) {
        this.name = Require.name("an actor's name", name);
        return this;
    }

    /**
     * Puts a new agent in control. Its behavior is entered in the next update. Safe from any callback.
     *
     * @param traits its senses, its way of moving, and whatever else the installed systems offer
     * @throws IllegalStateException if the actor is removed or already possessed, or a needed system is not installed
     * @throws BehaviorException if the behavior has mistakes
     */
    public Agent<P> possess(Behavior<? super P> behavior, Trait... traits) {
        return world.lifecycle.possess(this, Require.notNull("behavior", behavior), traits);
    }

    /** Puts in control an agent that has senses and a blackboard but no behavior, for a game that decides by itself. */
    public Agent<P> possess(Trait... traits) {
        return world.lifecycle.possess(this, null, traits);
    }
}
