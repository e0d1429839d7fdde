package dev.vigil.movement;

/**
 * The game's own way of moving a class of pawns: its physics, or a character controller. Vigil still follows the path,
 * steers round neighbours, and notices arrival and being stuck. Install it with {@link Movement#mover}.
 */
@FunctionalInterface
public interface Mover<P> extends SavedWithWorld {
    /**
     * Called in the move phase of each update in which the pawn should walk or turn, and once with a velocity of zero
     * when it should stop: it arrived or failed, its task exited, its agent was paused, or a restore took the motion back. For a
     * removed actor the stop comes inside {@link dev.vigil.agent.AiActor#remove}, and is the last call.
     */
    void move(P pawn, Motion motion);
}
