package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Vitals;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Anything in the world that can be sensed or hit, the player included. Once it is removed the handle is stale for
 * good, even if its id is used again; its name and last pose stay readable.
 */
public abstract class AiActor {
    private static final GameTag[] NO_TAGS = {};
    private static final long UNREAD = -1;

    final AiWorld world;
    private final long id;
    Object pawn;
    PoseAccess<Object> access;
    Diplomacy.Side side;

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

    /** The facing that was last written to the pawn, for a reader that gives none. Null if there is no writer. */
    @Nullable
    Vec turned;

    /** Rises with each actor that the world creates. */
    long order;

    boolean removed;
    boolean wasPossessed;
    boolean placed = true;
    /** Spares most calls of {@link #hasTag} a look at the array. */
    boolean tagged;

    // The last finite pose, held in fields because senses read it for every actor in every update.
    private double x;
    private double y;
    private double z;
    private double facingX = 1;
    private double facingY;
    private double facingZ;
    /** In 2D, the Z of a pawn that Vigil may move. It is only ever handed back to that pawn. */
    private double layer;

    private long readAt = UNREAD;

    AiActor(AiWorld world, long id, @Nullable Object pawn, PoseAccess<Object> access, Faction faction) {
        this.world = world;

        this.id = id;
        this.pawn = pawn == null ? this : pawn;
        this.access = access;
        this.turned = access.writer == null ? null : new Vec(1, 0, 0);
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
        return side.faction;
    }

    /** Changes sides. Senses and tracking follow by themselves. */
    public final void setFaction(Faction faction) {
        Diplomacy.Side next = world.diplomacy.side(faction);
        if (next != side) {
            side = next;
            world.systems.factionChanged(this);
        }
    }

    public final Attitude attitudeTo(AiActor other) {
        return side.toward(other.side);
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
    }

    /** Takes back one {@link #addTag} of exactly this tag, if there was one. */
    public final void removeTag(GameTag tag) {
        for (int i = 0; i < tags.length; i++) {
            if (tag.equals(tags[i])) {
                System.arraycopy(tags, i + 1, tags, i, tags.length - i - 1);
                tags[tags.length - 1] = null;
                tagged = tags[0] != null;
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
        refresh();
        return out.set(x, y, z);
    }

    /** Copies the facing, of length 1, into {@code out} and returns it. */
    public final Vec facing(Vec out) {
        refresh();
        return out.set(facingX, facingY, facingZ);
    }

    /** The true distance, whatever anyone perceives. */
    public final double distanceTo(AiActor other) {
        refresh();
        other.refresh();
        double dx = other.x - x;
        double dy = other.y - y;
        double dz = other.z - z;
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** Whether the actor is in the world with a finite pose. Senses and movers leave out one that is not. */
    public final boolean isPlaced() {
        refresh();
        return placed && !removed;
    }

    /** Whether {@link #setPose} is allowed: the pose is pushed, or the pawn's {@link PoseAccess} can write. */
    public final boolean isMovable() {
        return access.reader == null || access.writer != null;
    }

    /** Moves the actor, and its pawn if it has one with a pose of its own. In 2D, a Z of 0 leaves the pawn's Z as it is. */
    public final void setPose(Pose pose) {
        if (!isMovable()) {
            throw new IllegalStateException(name() + " cannot be moved: its PoseAccess is read-only");
        }
        double ownLayer = layer;
        boolean keepsLayer = isFlat() && pose.position.z == 0;
        accept(pose);
        world.neighbours.moved(this, placed ? x : Double.NaN, world.space() == Space.Y_UP ? z : y);
        if (access.writer != null && placed && !removed) {
            if (keepsLayer) {
                // In an update, a game that keeps no layer is spared the read.
                boolean known = world.updating && (readAt == world.clock.now || ownLayer == 0);
                layer = known ? ownLayer : readLayer(ownLayer);
            }
            readAt = world.updating ? world.clock.now : UNREAD;
            Objects.requireNonNull(turned).set(facingX, facingY, facingZ);
            access.writer.accept(pawn, lastPose(world.scratchPose));
        }
    }

    private double readLayer(double otherwise) {
        Pose pose = blank(world.scratchPose);
        Objects.requireNonNull(access.reader).accept(pawn, pose);
        return Double.isFinite(pose.position.z) ? pose.position.z : otherwise;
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

    /** Whether the world is 2D. The Z of the position and of the facing are then 0, so no system need care. */
    private boolean isFlat() {
        return world.space() == Space.XY;
    }

    Pose lastPose(Pose out) {
        return out.at(x, y, isFlat() ? layer : z).facing(facingX, facingY, facingZ);
    }

    Vec lastPosition(Vec out) {
        return out.set(x, y, z);
    }

    /** What a reader starts from. It must not depend on earlier reads, or hashing a world would change it. */
    Pose blank(Pose out) {
        out.at(0, 0, 0);
        return turned == null ? out.facing(1, 0, 0) : out.facing(turned.x, turned.y, turned.z);
    }

    /** At its removal. What a stale handle keeps is saved, so it must not depend on when the pose was last asked for. */
    void readLastPose(Pose scratch) {
        BiConsumer<Object, Pose> reader = access.reader;
        if (reader == null || (world.updating && readAt == world.clock.now)) {
            return;
        }
        Pose pose = blank(scratch);
        try {
            reader.accept(pawn, pose);
        } catch (RuntimeException disposed) {
            // The game may have taken its pawn apart already.
            return;
        }
        if (pose.position.isFinite() && pose.facing.isFinite()) {
            accept(pose);
        }
    }

    void forgetPose() {
        readAt = UNREAD;
    }

    /** {@link #isPlaced} and {@link #position} in one, for a loop within an update. The first number is NaN if it is not placed. */
    void packPosition(long now, Pose scratch, double[] out, int at) {
        BiConsumer<Object, Pose> reader = access.reader;
        if (reader != null && !removed && readAt != now) {
            readOnce(reader, now, scratch);
        }
        out[at] = placed && !removed ? x : Double.NaN;
        out[at + 1] = y;
        out[at + 2] = z;
    }

    private void refresh() {
        BiConsumer<Object, Pose> reader = access.reader;
        if (reader == null || removed) {
            return;
        }
        if (!world.updating) {
            // Between updates the game may move its pawn at any moment, so nothing is cached then.
            reader.accept(pawn, blank(world.scratchPose));
            accept(world.scratchPose);
        } else if (readAt != world.clock.now) {
            readOnce(reader, world.clock.now, world.scratchPose);
        }
    }

    private void readOnce(BiConsumer<Object, Pose> reader, long now, Pose scratch) {
        readAt = now;
        try {
            reader.accept(pawn, blank(scratch));
        } catch (Throwable thrown) {
            placed = false;
            world.failures.report(this, agent, "reading its pose", thrown);
            return;
        }
        accept(scratch);
    }

    void accept(Pose pose) {
        Vec at = pose.position;
        Vec facing = pose.facing;
        double level = facing.x * facing.x + facing.y * facing.y;
        double whole = level + facing.z * facing.z;
        if (!at.isFinite() || !Double.isFinite(whole)) {
            if (placed) {
                placed = false;
                world.warn(this, "its pose is not finite, so it is left out until it is: " + pose);
            }
            return;
        }
        boolean flat = isFlat();
        placed = true;
        x = at.x;
        y = at.y;
        z = flat ? 0 : at.z;
        layer = turned == null ? 0 : at.z;
        double squared = flat ? level : whole;
        // A facing that is already of length 1 keeps its exact bits, so that writing and reading back changes nothing.
        double scale = Math.abs(squared - 1) < 1e-12 ? 1 : 1 / Math.sqrt(squared);
        facingX = squared == 0 ? 1 : facing.x * scale;
        facingY = squared == 0 ? 0 : facing.y * scale;
        facingZ = squared == 0 || flat ? 0 : facing.z * scale;
    }
}
