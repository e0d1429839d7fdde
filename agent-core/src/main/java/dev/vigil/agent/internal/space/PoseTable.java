package dev.vigil.agent.internal.space;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Capacity;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The pose, size and side of each actor, by its <em>slot</em>: a small number that systems can index their own tables
 * with.
 *
 * <p>An actor keeps its slot from its creation until {@code actorRemoved} has been called, and the slot is then reused.
 * A restore gives out new ones, after {@code load} and before what that returned is run. So a slot must not show in any
 * result: to order actors, use {@link #order}.
 *
 * <p>{@link #isPlaced} brings a pose up to date. The plain getters give the last finite pose as it stands.
 */
public final class PoseTable extends PoseRows {
    /** The game's side of the table. */
    public interface Pawns {
        /** The actor's slot, or {@link #NONE}. */
        int slotOf(AiActor actor);

        /** The game's code threw while it read a pose in an update. */
        void readFailed(AiActor actor, Throwable thrown);

        /** A placed actor was given a pose that is not finite. */
        void notFinite(AiActor actor, Pose pose);
    }

    /** The slot of an actor that has left the world. */
    public static final int NONE = -1;

    private static final byte NOT_FINITE = 1;

    private static final byte GONE = 2;

    private static final byte DEAD = 4;

    private static final byte PAUSED = 8;

    /** The game has turned a pawn that Vigil may move. */
    private static final byte TURNED = 16;

    private static final int NEVER_READ = 0;

    private static final int BETWEEN_UPDATES = -1;

    private final Pawns game;

    private final Pose scratch = new Pose();

    private final SlotList free = new SlotList();

    private final ActorIndex index = new ActorIndex(this);

    private @Nullable AiActor[] actors = {};

    private @Nullable Object[] pawns = {};

    private @Nullable PawnLink[] links = {};

    private long[] orders = {};

    private int[] sides = {};

    private byte[] flags = {};

    private int[] readIn = {};

    /** The facing that was last written to a pawn that has {@link #TURNED} since. A reader that gives none keeps that one. */
    private double[] written = {};

    private int limit;

    private int updates;

    private int present = BETWEEN_UPDATES;

    public PoseTable(Space space, Pawns game) {
        super(space);
        this.game = game;
    }

    public ActorIndex index() {
        return index;
    }

    /** Every slot in use lies below this. */
    public int limit() {
        return limit;
    }

    /** The actor must be of this world. {@link #NONE} for a stale handle. */
    public int slotOf(AiActor actor) {
        return game.slotOf(actor);
    }

    /** Of a slot that is in use. */
    public AiActor actor(int slot) {
        return Objects.requireNonNull(actors[slot]);
    }

    /** True for a free slot too. */
    public boolean isRemoved(int slot) {
        return (flags[slot] & GONE) != 0;
    }

    /** As {@link AiActor#isPlaced}: it reads the pawn, within an update once at most. False for a free slot. */
    public boolean isPlaced(int slot) {
        if (readIn[slot] != present) {
            read(slot, slot + 1, true);
        }
        return wasPlaced(slot);
    }

    /** As {@link #isPlaced}, without reading the pawn. */
    public boolean wasPlaced(int slot) {
        return (flags[slot] & (NOT_FINITE | GONE)) == 0;
    }

    /** Brings every pose up to date, or else those of the actors that have a body. */
    public void readAll(boolean withoutBody) {
        read(0, limit, withoutBody);
    }

    public boolean isDead(int slot) {
        return (flags[slot] & DEAD) != 0;
    }

    /** Whether its actor has an agent that is paused. */
    public boolean isPaused(int slot) {
        return (flags[slot] & PAUSED) != 0;
    }

    /** Rises with each actor that the world creates, and is saved. */
    public long order(int slot) {
        return orders[slot];
    }

    /** Its faction's number in the world's {@link Diplomacy}. */
    public int side(int slot) {
        return sides[slot];
    }

    /** Raises {@link #radius} to a finite size. A system does this for each body that it knows, again after a restore. */
    public void widen(int slot, double radius) {
        if (radius > radius(slot)) {
            makeRows();
            rows[ROW * slot + RADIUS] = radius;
            index.changed(slot);
        }
    }

    public boolean isMovable(int slot) {
        return link(slot).isMovable();
    }

    /** As {@link AiActor#setPose}, for an actor that is movable. The pawn's writer may throw. */
    public void move(int slot, Pose pose) {
        Vec at = pose.position;
        move(slot, at.x, at.y, at.z, pose.facing.x, pose.facing.y, pose.facing.z);
    }

    public void move(int slot, double x, double y, double z, double facingX, double facingY, double facingZ) {
        makeRows();
        int at = ROW * slot;
        double layer = rows[at + LAYER];
        PawnLink link = link(slot);
        if (!store(slot, x, y, z, facingX, facingY, facingZ) || !link.writes() || isRemoved(slot)) {
            return;
        }
        if (flat && z == 0) {
            // In an update, a game that keeps no layer is spared the read.
            boolean known = present != BETWEEN_UPDATES && (readIn[slot] == present || layer == 0);
            rows[at + LAYER] = known ? layer : readLayer(slot, layer);
        }
        readIn[slot] = Math.max(present, NEVER_READ);
        flags[slot] &= ~TURNED;
        link.write(pawn(slot), copyRow(slot, scratch));
    }

    private double readLayer(int slot, double otherwise) {
        double z = readPawn(slot, scratch).position.z;
        return Double.isFinite(z) ? z : otherwise;
    }

    /** Asks the pawn, which must have a reader, and stores nothing. */
    public Pose readPawn(int slot, Pose out) {
        return readPawn(slot, link(slot), out);
    }

    private Pose readPawn(int slot, PawnLink link, Pose out) {
        // What a reader starts from must not depend on earlier reads, or hashing a world would change it.
        out.position.set(0, 0, 0);
        if (link.writes()) {
            writtenFacing(slot, out.facing);
        } else {
            out.facing.set(1, 0, 0);
        }
        link.read(pawn(slot), out);
        return out;
    }

    /** The facing that the pawn was last given; +X if Vigil does not move it. */
    public Vec writtenFacing(int slot, Vec out) {
        if ((flags[slot] & TURNED) != 0) {
            return out.set(written[3 * slot + X], written[3 * slot + Y], written[3 * slot + Z]);
        }
        return link(slot).writes() && ROW * slot < rows.length ? facing(slot, out) : out.set(1, 0, 0);
    }

    private void keepWrittenFacing(int slot, double x, double y, double z) {
        if (3 * slot >= written.length) {
            written = Arrays.copyOf(written, 3 * actors.length);
        }
        written[3 * slot + X] = x;
        written[3 * slot + Y] = y;
        written[3 * slot + Z] = z;
        flags[slot] |= TURNED;
    }

    /** The loop is here, and not around a call for each slot, since it runs for every actor in most updates. */
    private void read(int from, int to, boolean withoutBody) {
        makeRows();
        Pose pose = scratch;
        int update = present;
        int stamp = Math.max(update, NEVER_READ);
        for (int slot = from; slot < to; slot++) {
            if (readIn[slot] == update || !(withoutBody || radius(slot) > 0)) {
                continue;
            }
            readIn[slot] = stamp;
            PawnLink link = links[slot];
            if (link == null || !link.reads() || isRemoved(slot)) {
                continue;
            }
            try {
                readPawn(slot, link, pose);
            } catch (Throwable thrown) {
                if (update == BETWEEN_UPDATES) {
                    throw thrown;
                }
                flags[slot] |= NOT_FINITE;
                game.readFailed(actor(slot), thrown);
                continue;
            }
            // Between updates, a reader that removes its own actor has freed the slot.
            if (update != BETWEEN_UPDATES || links[slot] != null) {
                take(slot, pose);
            }
        }
    }

    /** Stores what a pawn has said. Most often it faces as it did, and only the position needs a look. */
    private void take(int slot, Pose pose) {
        Vec to = pose.position;
        int at = ROW * slot;
        if (faces(slot, pose.facing) && Double.isFinite(to.x + to.y + to.z)) {
            place(slot, to.x, to.y, to.z);
            return;
        }
        if ((flags[slot] & TURNED) == 0 && link(slot).writes()) {
            keepWrittenFacing(slot, rows[at + FACING + X], rows[at + FACING + Y], rows[at + FACING + Z]);
        }
        store(slot, pose);
    }

    private void place(int slot, double x, double y, double z) {
        int at = ROW * slot;
        if ((flags[slot] & NOT_FINITE) != 0) {
            setFlag(slot, NOT_FINITE, false);
        }
        rows[at + X] = x;
        rows[at + Y] = y;
        rows[at + Z] = flat ? 0 : z;
        rows[at + LAYER] = z != 0 && !link(slot).writes() ? 0 : z;
        index.moved(slot, x, groundV == Y ? y : z);
    }

    private void store(int slot, Pose pose) {
        Vec at = pose.position;
        store(slot, at.x, at.y, at.z, pose.facing.x, pose.facing.y, pose.facing.z);
    }

    /** Returns whether the pose was finite. */
    private boolean store(int slot, double x, double y, double z, double facingX, double facingY, double facingZ) {
        double whole = facingX * facingX + facingY * facingY + facingZ * facingZ;
        if (!Double.isFinite(x) || !Double.isFinite(y) || !Double.isFinite(z) || !Double.isFinite(whole)) {
            if ((flags[slot] & NOT_FINITE) == 0) {
                flags[slot] |= NOT_FINITE;
                game.notFinite(actor(slot), new Pose().at(x, y, z).facing(facingX, facingY, facingZ));
            }
            return false;
        }
        place(slot, x, y, z);
        turn(slot, facingX, facingY, facingZ);
        return true;
    }

    private void makeRows() {
        if (rows.length < ROW * actors.length) {
            growRows(actors.length);
        }
    }

    private PawnLink link(int slot) {
        return Objects.requireNonNull(links[slot]);
    }

    private Object pawn(int slot) {
        return Objects.requireNonNull(pawns[slot]);
    }

    /** Differs for each update, and is negative between them. */
    int updateNumber() {
        return present;
    }

    // The rest is for the kernel alone.

    public void beginUpdate() {
        updates = updates % Integer.MAX_VALUE + 1;
        present = updates;
    }

    public void endUpdate() {
        present = BETWEEN_UPDATES;
    }

    /** Returns the slot of a new actor, which stands at the origin. */
    public int add(AiActor actor, PawnLink link, long order, int side) {
        int slot = free.size() > 0 ? free.removeLast() : limit++;
        if (slot == actors.length) {
            resize(Capacity.forRows(limit));
        }
        actors[slot] = actor;
        pawns[slot] = actor.pawn();
        links[slot] = link;
        orders[slot] = order;
        sides[slot] = side;
        flags[slot] = 0;
        readIn[slot] = NEVER_READ;
        if (rows.length > 0) {
            makeRows();
            resetRow(slot);
        }
        index.changed(slot);
        return slot;
    }

    private void resize(int capacity) {
        actors = Arrays.copyOf(actors, capacity);
        pawns = Arrays.copyOf(pawns, capacity);
        links = Arrays.copyOf(links, capacity);
        orders = Arrays.copyOf(orders, capacity);
        sides = Arrays.copyOf(sides, capacity);
        flags = Arrays.copyOf(flags, capacity);
        readIn = Arrays.copyOf(readIn, capacity);
    }

    public void setSide(int slot, int side) {
        sides[slot] = side;
    }

    public void setDead(int slot, boolean dead) {
        setFlag(slot, DEAD, dead);
    }

    public void setPaused(int slot, boolean paused) {
        setFlag(slot, PAUSED, paused);
    }

    private void setFlag(int slot, byte flag, boolean set) {
        flags[slot] = (byte) (set ? flags[slot] | flag : flags[slot] & ~flag);
    }

    /** Puts back a saved pose, and hands it to the pawn as it is. */
    public void restore(int slot, Pose pose, Vec writtenFacing, boolean placed) {
        makeRows();
        store(slot, pose);
        flags[slot] |= placed ? 0 : NOT_FINITE;
        if (link(slot).writes()) {
            if (!faces(slot, writtenFacing)) {
                keepWrittenFacing(slot, writtenFacing.x, writtenFacing.y, writtenFacing.z);
            }
            link(slot).write(pawn(slot), pose);
        }
    }

    /**
     * Leaves the pawn alone from now on. What a stale handle keeps is saved, so it must not depend on when the pose was
     * last asked for, and the pawn is read a last time.
     */
    public void markRemoved(int slot) {
        flags[slot] |= GONE;
        if (!link(slot).reads() || readIn[slot] == present) {
            return;
        }
        // Not the scratch pose, since the reader of a pose may be what removes an actor.
        Pose pose = new Pose();
        try {
            readPawn(slot, pose);
        } catch (RuntimeException disposed) {
            // The game may have taken its pawn apart already.
            return;
        }
        if (pose.position.isFinite() && pose.facing.isFinite()) {
            makeRows();
            store(slot, pose);
        }
    }

    public void release(int slot) {
        actors[slot] = null;
        pawns[slot] = null;
        links[slot] = null;
        flags[slot] = GONE;
        free.add(slot);
    }

    /** Has the lowest free slots used first, and lets go of those past the last actor. */
    public void compact() {
        while (limit > 0 && actors[limit - 1] == null) {
            limit--;
        }
        free.clear();
        for (int slot = limit - 1; slot >= 0; slot--) {
            if (actors[slot] == null) {
                free.add(slot);
            }
        }
        index.clear();
    }
}
