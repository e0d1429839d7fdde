package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Vitals;
import dev.vigil.agent.internal.space.Diplomacy;
import dev.vigil.agent.internal.space.PawnLink;
import dev.vigil.agent.internal.space.PoseTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Anything in the world that can be sensed or hit, the player included. Once it is removed the handle is stale for
 * good, even if its id is used again; its name and last pose stay readable.
 */
public abstract class AiActor {
    private static final GameTag[] NO_TAGS = {};

    final AiWorld world;
    private final long id;
    Object pawn;
    PawnLink link;

    /** Its row of the {@link Diplomacy}. */
    int side;

    /** Its row of the {@link PoseTable}, while it has one. */
    int slot = PoseTable.NONE;

    /** Its pose while it has no slot; null for the origin. */
    @Nullable
    Pose lastPose;

    @Nullable
    String name;
    /** Packed at the front. */
    @Nullable
    GameTag[] tags = NO_TAGS;

    @Nullable
    Agent<?> agent;

    @Nullable
    Object @Nullable [] attachments;
    /** The first of the blackboard entries that point at this actor. */
    @Nullable
    ActorRef referrers;

    /** Rises with each actor that the world creates. */
    long order;

    boolean removed;
    boolean wasPossessed;

    /** Spares most calls of {@link #hasTag} a look at the array. */
    boolean tagged;

    AiActor(AiWorld world, long id, @Nullable Object pawn, PawnLink link, Faction faction) {
        this.world = world;

        this.id = id;
        this.pawn = pawn == null ? this : pawn;
        this.link = link;
        this.side = world.diplomacy.side(faction);
    }

    public final long id() {
        return id;
    }

    /** The name in messages and explanations; "actor 7" unless the game gave one. */
    public final String name() {
        return name == null ? "actor " + id : name;
    }

    public final AiWorld world() {
        return world;
    }

    /** The game's own object. An actor that was added without one is its own pawn. */
    public Object pawn() {
        return pawn;
    }

    /** The pawn if it is of this class, or else null. */
    public final <T> @Nullable T pawnAs(Class<T> type) {
        return type.isInstance(pawn) ? type.cast(pawn) : null;
    }

    /**
     * This actor with its pawn's class known, so that it can be possessed.
     *
     * @throws IllegalArgumentException if the pawn is not of that class
     */
    @SuppressWarnings("unchecked") // Every actor is an ActorOf.
    public final <P> ActorOf<P> as(Class<P> pawnType) {
        if (!pawnType.isInstance(pawn)) {
            throw new IllegalArgumentException(
                    "the pawn of " + name() + " is a " + pawn.getClass().getName() + ", not a " + pawnType.getName());
        }
        return (ActorOf<P>) this;
    }

    /** The agent that possesses this actor, if any. */
    public @Nullable Agent<?> agent() {
        return agent;
    }

    public final Faction faction() {
        return world.diplomacy.faction(side);
    }

    /** Changes sides. Senses and tracking follow by themselves. */
    public final void setFaction(Faction faction) {
        int next = world.diplomacy.side(faction);
        if (next != side) {
            side = next;
            if (slot != PoseTable.NONE) {
                world.poses.setSide(slot, side);
            }
            world.systems.factionChanged(this);
        }
    }

    public final Attitude attitudeTo(AiActor other) {
        return other.world == world ? world.diplomacy.attitude(side, other.side) : Attitude.HOSTILE;
    }

    /** Whether the actor has this tag, or one below it. */
    public final boolean hasTag(GameTag tag) {
        for (GameTag own : tagged ? tags : NO_TAGS) {
            if (own != null && own.is(tag)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether the actor has the tag {@code dead}, which combat gives it; a game with rules of its own adds that itself. The
     * dead sense nothing, and nobody takes them as a target.
     */
    public final boolean isDead() {
        return hasTag(Vitals.DEAD);
    }

    /** Adds a tag. Tags are counted, so that two effects can grant the same one: remove it as often as you add it. */
    public final void addTag(GameTag tag) {
        putTag(Require.notNull("tag", tag));
        tagChanged(tag);
    }

    /** Tells nobody. */
    void putTag(GameTag tag) {
        int free = 0;
        while (free < tags.length && tags[free] != null) {
            free++;
        }
        if (free == tags.length) {
            tags = Arrays.copyOf(tags, free + 2);
        }
        tags[free] = tag;
        tagged = true;
        mirrorDeath();
    }

    void mirrorDeath() {
        if (slot != PoseTable.NONE) {
            world.poses.setDead(slot, isDead());
        }
    }

    /** Takes back one {@link #addTag} of exactly this tag, if there was one. */
    public final void removeTag(GameTag tag) {
        for (int i = 0; i < tags.length; i++) {
            if (tag.equals(tags[i])) {
                System.arraycopy(tags, i + 1, tags, i, tags.length - i - 1);
                tags[tags.length - 1] = null;
                tagged = tags[0] != null;
                mirrorDeath();
                tagChanged(tag);
                return;
            }
        }
    }

    private void tagChanged(GameTag tag) {
        if (agent != null && !agent.ended) {
            agent.tagsChanged();
            if (tag.is(Vitals.DEAD)) {
                agent.deathChanged();
            }
        }
        world.systems.tagChanged(this, tag);
    }

    /** Copies the position into {@code out} and returns it. In 2D its Z is 0. */
    public final Vec position(Vec out) {
        return refresh() ? world.poses.position(slot, out) : lastPosition(out);
    }

    /** Copies the facing, of length 1, into {@code out} and returns it. */
    public final Vec facing(Vec out) {
        return refresh()
                ? world.poses.facing(slot, out)
                : lastPose == null ? out.set(1, 0, 0) : out.set(lastPose.facing);
    }

    /** The true distance, whatever anyone perceives. */
    public final double distanceTo(AiActor other) {
        // Both pawns are read first, since a reader may use the scratch points too.
        refresh();
        other.refresh();
        return lastPosition(world.scratchFrom).distanceTo(other.lastPosition(world.scratchTo));
    }

    /** Whether the actor is in the world with a finite pose. Senses and movers leave out one that is not. */
    public final boolean isPlaced() {
        return slot != PoseTable.NONE && world.poses.isPlaced(slot);
    }

    /** Whether {@link #setPose} is allowed: the pose is pushed, or the pawn's {@link PoseAccess} can write. */
    public final boolean isMovable() {
        return link.isMovable();
    }

    /** Moves the actor, and its pawn if it has one with a pose of its own. In 2D, a Z of 0 leaves the pawn's Z as it is. */
    public final void setPose(Pose pose) {
        if (!isMovable()) {
            throw new IllegalStateException(name() + " cannot be moved: its PoseAccess is read-only");
        }
        if (slot != PoseTable.NONE) {
            world.poses.move(slot, pose);
        }
    }

    /**
     * Takes the actor out of the world, stops its agent, and unsets the keys that point at it. Safe from any callback:
     * the tasks then exit as soon as that callback has returned. Once it has returned, neither the pawn's
     * {@link PoseAccess} nor its mover is called again. Removing it again does nothing.
     */
    public final void remove() {
        world.lifecycle.remove(this);
    }

    public final boolean isRemoved() {
        return removed;
    }

    @Override
    public final String toString() {
        return name();
    }

    /** Returns whether it has a slot. */
    private boolean refresh() {
        if (slot != PoseTable.NONE) {
            world.poses.isPlaced(slot);
        }
        return slot != PoseTable.NONE;
    }

    private Vec lastPosition(Vec out) {
        if (slot != PoseTable.NONE) {
            return world.poses.position(slot, out);
        }
        return lastPose == null ? out.set(0, 0, 0) : world.space().flatten(out.set(lastPose.position));
    }

    /** The last finite one, with the pawn's own layer. */
    Pose lastPose(Pose out) {
        return slot != PoseTable.NONE ? world.poses.lastPose(slot, out) : lastPose == null ? out : out.set(lastPose);
    }

    void takeSlot() {
        slot = world.poses.add(this, link, order, side);
        lastPose = null;
        mirrorDeath();
    }

    void leaveSlot() {
        lastPose = lastPose(new Pose());
        world.poses.release(slot);
        slot = PoseTable.NONE;
    }
}
