package dev.vigil.perception;

/** Hears of every change in any agent's memory, whether or not the agent has a behavior. */
@FunctionalInterface
public interface SenseListener {
    /**
     * Called once all senses have run and before agents think; or at once, when the game makes an agent forget or
     * switches a sense off. It may change the world.
     */
    void changed(SenseEvent event);
}
