package dev.vigil.agent.internal.world;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Trait;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.Diplomacy;
import dev.vigil.agent.internal.space.PawnLink;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.spi.Vitals;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import dev.vigil.agent.internal.util.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An actor as the game holds it. Its pose lies in the {@link PoseTable}. */
public final class ActorHandle<P> extends ActorOf<P> implements SnapshotOutput.Remains {
    private static final GameTag[] NO_TAGS = {};

    public final World world;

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
    AgentHandle<?> agent;

    public @Nullable Object @Nullable [] attachments;

    boolean removed;

    boolean wasPossessed;

    /** Spares most calls of {@link #hasTag} a look at the array. */
    boolean tagged;

    ActorHandle(World world, long id, @Nullable Object pawn, PawnLink link, Faction faction) {
        this.world = world;

        this.id = id;
        this.pawn = pawn == null ? this : pawn;
        this.link = link;
        this.side = world.diplomacy.side(faction);
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public String name() {
        return name == null ? "actor " + id : name;
    }

    @Override
    public AiWorld world() {
        return world;
    }

    @Override
    public Faction faction() {
        return world.diplomacy.faction(side);
    }

    @Override
    public void setFaction(Faction faction) {
        int next = world.diplomacy.side(faction);
        if (next != side) {
            side = next;
            if (slot != PoseTable.NONE) {
                world.poses.setSide(slot, side);
            }
            world.systems.factionChanged(this);
        }
    }

    @Override
    public Attitude attitudeTo(AiActor given) {
        ActorHandle<?> other = (ActorHandle<?>) given;
        return other.world == world ? world.diplomacy.attitude(side, other.side) : Attitude.HOSTILE;
    }

    @Override
    public boolean hasTag(GameTag tag) {
        for (GameTag own : tagged ? tags : NO_TAGS) {
            if (own != null && own.is(tag)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void addTag(GameTag tag) {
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

    @Override
    public void removeTag(GameTag tag) {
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

    @Override
    public Vec position(Vec out) {
        return refresh() ? world.poses.position(slot, out) : lastPosition(out);
    }

    @Override
    public Vec facing(Vec out) {
        return refresh()
                ? world.poses.facing(slot, out)
                : lastPose == null ? out.set(1, 0, 0) : out.set(lastPose.facing);
    }

    @Override
    public double distanceTo(AiActor given) {
        ActorHandle<?> other = (ActorHandle<?>) given;
        // Both pawns are read first, since a reader may use the scratch points too.
        refresh();
        other.refresh();
        return lastPosition(world.scratchFrom).distanceTo(other.lastPosition(world.scratchTo));
    }

    @Override
    public boolean isPlaced() {
        return slot != PoseTable.NONE && world.poses.isPlaced(slot);
    }

    @Override
    public boolean isMovable() {
        return link.isMovable();
    }

    @Override
    public void setPose(Pose pose) {
        if (!isMovable()) {
            throw new IllegalStateException(name() + " cannot be moved: its PoseAccess is read-only");
        }
        if (slot != PoseTable.NONE) {
            world.poses.move(slot, pose);
        }
    }

    @Override
    public void remove() {
        world.lifecycle.remove(this);
    }

    @Override
    public boolean isRemoved() {
        return removed;
    }

    @Override
    public String toString() {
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

    @Override
    public Pose lastPose(Pose out) {
        return slot != PoseTable.NONE ? world.poses.lastPose(slot, out) : lastPose == null ? out : out.set(lastPose);
    }

    /** While it has a slot. It rises with each actor that the world creates. */
    long order() {
        return world.poses.order(slot);
    }

    void takeSlot(long order) {
        slot = world.poses.add(this, link, order, side);
        lastPose = null;
        mirrorDeath();
    }

    void leaveSlot() {
        lastPose = lastPose(new Pose());
        world.poses.release(slot);
        slot = PoseTable.NONE;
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

    @Override
    public ActorOf<P> named(String name) {
        this.name = Require.name("an actor's name", name);
        return this;
    }

    @Override
    public Agent<P> possess(Behavior<? super P> behavior, Trait... traits) {
        return world.lifecycle.possess(this, Require.notNull("behavior", behavior), traits);
    }

    @Override
    public Agent<P> possess(Trait... traits) {
        return world.lifecycle.possess(this, null, traits);
    }
}
