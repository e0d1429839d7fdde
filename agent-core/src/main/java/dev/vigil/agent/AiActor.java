package dev.vigil.agent;

import dev.vigil.agent.internal.spi.Vitals;
import org.jspecify.annotations.Nullable;

/**
 * Anything in the world that can be sensed or hit, the player included. Once it is removed the handle is stale for
 * good, even if its id is used again; its name and last pose stay readable.
 *
 * <p>Only Vigil extends it, so it may gain methods.
 */
public abstract class AiActor {
    /** For Vigil alone. */
    protected AiActor() {}

    public abstract long id();

    /** The name in messages and explanations; "actor 7" unless the game gave one. */
    public abstract String name();

    public abstract AiWorld world();

    /** The game's own object. An actor that was added without one is its own pawn. */
    public abstract Object pawn();

    /** The pawn if it is of this class, or else null. */
    public final <T> @Nullable T pawnAs(Class<T> type) {
        return type.isInstance(pawn()) ? type.cast(pawn()) : null;
    }

    /**
     * This actor with its pawn's class known, so that it can be possessed.
     *
     * @throws IllegalArgumentException if the pawn is not of that class
     */
    @SuppressWarnings("unchecked") // Every actor is an ActorOf.
    public final <P> ActorOf<P> as(Class<P> pawnType) {
        if (!pawnType.isInstance(pawn())) {
            throw new IllegalArgumentException(
                    "the pawn of " + name() + " is a " + pawn().getClass().getName() + ", not a " + pawnType.getName());
        }
        return (ActorOf<P>) this;
    }

    /** The agent that possesses this actor, if any. */
    public abstract @Nullable Agent<?> agent();

    public abstract Faction faction();

    /** Changes sides. Senses and tracking follow by themselves. */
    public abstract void setFaction(Faction faction);

    public abstract Attitude attitudeTo(AiActor other);

    /** Whether the actor has this tag, or one below it. */
    public abstract boolean hasTag(GameTag tag);

    /**
     * Whether the actor has the tag {@code dead}, which combat gives it; a game with rules of its own adds that itself. The
     * dead sense nothing, and nobody takes them as a target.
     */
    public final boolean isDead() {
        return hasTag(Vitals.DEAD);
    }

    /** Adds a tag. Tags are counted, so that two effects can grant the same one: remove it as often as you add it. */
    public abstract void addTag(GameTag tag);

    /** Takes back one {@link #addTag} of exactly this tag, if there was one. */
    public abstract void removeTag(GameTag tag);

    /** Copies the position into {@code out} and returns it. In 2D its Z is 0. */
    public abstract Vec position(Vec out);

    /** Copies the facing, of length 1, into {@code out} and returns it. */
    public abstract Vec facing(Vec out);

    /** The true distance, whatever anyone perceives. */
    public abstract double distanceTo(AiActor other);

    /** Whether the actor is in the world with a finite pose. Senses and movers leave out one that is not. */
    public abstract boolean isPlaced();

    /** Whether {@link #setPose} is allowed: the pose is pushed, or the pawn's {@link PoseAccess} can write. */
    public abstract boolean isMovable();

    /** Moves the actor, and its pawn if it has one with a pose of its own. In 2D, a Z of 0 leaves the pawn's Z as it is.
     * An actor that has left the world stays where it was. */
    public abstract void setPose(Pose pose);

    /**
     * Takes the actor out of the world, stops its agent, and unsets the keys that point at it. Safe from any callback:
     * the tasks then exit as soon as that callback has returned. Once it has returned, neither the pawn's
     * {@link PoseAccess} nor its mover is called again. Removing it again does nothing.
     */
    public abstract void remove();

    public abstract boolean isRemoved();
}
