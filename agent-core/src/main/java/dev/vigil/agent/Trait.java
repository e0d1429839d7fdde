package dev.vigil.agent;

/** Something that a system gives an agent, such as a sense or a walking speed. It is immutable, so agents share it. */
@FunctionalInterface
public interface Trait {
    /** Registers the agent with the trait's system. Called by {@link ActorOf#possess} and {@link Agent#add}. */
    void applyTo(Agent<?> agent);
}
