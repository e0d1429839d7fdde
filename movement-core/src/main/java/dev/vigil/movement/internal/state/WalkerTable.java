package dev.vigil.movement.internal.state;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.movement.Mover;
import dev.vigil.movement.Walk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The walkers of a world, in the order in which they got their {@link Walk}, with what each update reads of them. An ended
 * walker leaves an empty <em>row</em> until {@link #closeGaps}. Rows are not saved, so only their order may show in a result.
 */
public final class WalkerTable {
    /** In place of a row: no walker. */
    public static final int NONE = -1;

    /** Who moves a body. */
    public enum Drive {
        STOCK_MOVER,
        GAME_MOVER,
        /** Its pose is read-only, or the row is empty. */
        NOBODY
    }

    public final TripTable trips;
    public final SteeringTable steering = new SteeringTable();

    private final PoseTable poses;
    private final MoverBindings movers;
    private final HoldTags holdTags;
    private final ArrayList<Walker> homeless = new ArrayList<>();
    private final Vec point = new Vec();

    private @Nullable Walker[] walkers = {};

    private WalkSettings[] settings = {};
    private Drive[] drives = {};
    private int[] slots = {};
    private int[] goingTrips = {};
    private int[] lookingTrips = {};
    private boolean[] overrules = {};
    private boolean[] hasHoldTag = {};
    private boolean[] carried = {};

    private byte[] phases = {};

    /** By the slot of the {@link PoseTable}. */
    private int[] rowOfSlot = {};

    private int limit;
    private int gaps;

    public WalkerTable(PoseTable poses, TripTable trips, MoverBindings movers, HoldTags holdTags) {
        this.poses = poses;
        this.trips = trips;
        this.movers = movers;
        this.holdTags = holdTags;
    }

    /** Every row in use lies below this. */
    public int limit() {
        return limit;
    }

    public boolean isEmpty(int row) {
        return slots[row] == PoseTable.NONE;
    }

    public Walker walker(int row) {
        return Objects.requireNonNull(walkers[row]);
    }

    public Agent<?> agent(int row) {
        return walker(row).agent;
    }

    public WalkSettings settings(int row) {
        return settings[row];
    }

    public Drive drive(int row) {
        return drives[row];
    }

    /** Of its actor, in the {@link PoseTable}. */
    public int slot(int row) {
        return slots[row];
    }

    /** The walker of the actor in a slot, or {@link #NONE}. */
    public int rowOfSlot(int slot) {
        return slot != PoseTable.NONE && slot < rowOfSlot.length ? rowOfSlot[slot] : NONE;
    }

    /** The trip whose goal the body obeys, or {@link TripTable#NONE}. */
    public int goingTrip(int row) {
        return goingTrips[row];
    }

    /** The same, if there is a path to walk now. */
    public int walkingTrip(int row) {
        int trip = goingTrips[row];
        return trip != TripTable.NONE && trips.isWalking(trip) ? trip : TripTable.NONE;
    }

    /** The trip whose gaze the body obeys, or {@link TripTable#NONE}. */
    public int lookingTrip(int row) {
        return lookingTrips[row];
    }

    /** Whether another of its trips has a goal too, and has to wait. */
    public boolean overrulesATrip(int row) {
        return overrules[row];
    }

    void setTrips(int row, int going, int looking, boolean overrulesAnother) {
        goingTrips[row] = going;
        lookingTrips[row] = looking;
        overrules[row] = overrulesAnother;
    }

    /** Whether it stands as it is, whatever its tasks have ordered. */
    public boolean isHeld(int row) {
        return hasHoldTag[row] || poses.isDead(slots[row]) || poses.isPaused(slots[row]);
    }

    /** Whether it is placed and not held. This brings its pose up to date. */
    public boolean isAwake(int row) {
        return !isHeld(row) && poses.isPlaced(slots[row]);
    }

    /** A knockback has moved it in this update, so it does not walk. */
    public boolean isCarried(int row) {
        return carried[row];
    }

    public void setCarried(int row, boolean isCarried) {
        carried[row] = isCarried;
    }

    /** The low bits of its id, which spread periodic work over the updates. */
    public int phase(int row) {
        return phases[row];
    }

    /** The walker that the actor's mover is under way for, which need not be that of its present agent. */
    public @Nullable Walker drivenWalkerOf(AiActor actor) {
        int slot = poses.slotOf(actor);
        int own = rowOfSlot(slot);
        if (own != NONE && walker(own).driven) {
            return walker(own);
        }
        for (int row = 0; row < limit; row++) {
            if (slots[row] == slot && !isEmpty(row) && walker(row).driven) {
                return walker(row);
            }
        }
        return null;
    }

    /**
     * Gives an agent a row.
     *
     * @throws IllegalStateException if nobody could move the agent
     */
    public Walker enrol(Agent<?> agent, Walk walk, WalkSettings numbers) {
        requireMovable(agent, movers.of(agent.pawn()));
        Walker walker = new Walker(this, agent, walk);
        add(walker, numbers);
        return walker;
    }

    void requireMovable(Agent<?> agent, @Nullable Mover<Object> mover) {
        if (mover == null && !agent.actor().isMovable()) {
            throw new IllegalStateException(
                    agent + " cannot walk, since its PoseAccess is read-only: use PoseAccess.of,"
                            + " or give Movement a mover for its class of pawn");
        }
    }

    void add(Walker walker, WalkSettings numbers) {
        if (limit == slots.length) {
            resize(Capacity.forRows(limit + 1));
        }
        int row = limit++;
        walker.row = row;
        walker.spare = trips.take(walker);
        walkers[row] = walker;

        settings[row] = numbers;
        slots[row] = PoseTable.NONE;
        carried[row] = false;
        steering.clear(row);
        walker.chooseTrips();
        bindActor(walker);
        if (!walker.hasHome) {
            homeless.add(walker);
        }
    }

    public void setWalk(Walker walker, Walk walk, WalkSettings numbers) {
        walker.walk = walk;
        settings[walker.row] = numbers;
        poses.widen(slots[walker.row], numbers.radius());
    }

    /** Takes in what follows from the agent's actor, which may be a new one. */
    public void bindActor(Walker walker) {
        int row = walker.row;
        AiActor actor = walker.agent.actor();
        int slot = poses.slotOf(actor);
        unbind(row);
        if (slot >= rowOfSlot.length) {
            int known = rowOfSlot.length;
            rowOfSlot = Arrays.copyOf(rowOfSlot, Capacity.forRows(slot + 1));
            Arrays.fill(rowOfSlot, known, rowOfSlot.length, NONE);
        }
        slots[row] = slot;
        rowOfSlot[slot] = row;
        walker.mover = movers.of(actor.pawn());
        drives[row] = walker.mover != null ? Drive.GAME_MOVER : actor.isMovable() ? Drive.STOCK_MOVER : Drive.NOBODY;
        hasHoldTag[row] = holdTags.hold(actor);
        phases[row] = (byte) actor.id();
        poses.widen(slot, settings[row].radius());
    }

    // The actor may have been given a new agent before the old one's end was reported.
    private void unbind(int row) {
        if (rowOfSlot(slots[row]) == row) {
            rowOfSlot[slots[row]] = NONE;
        }
        slots[row] = PoseTable.NONE;
    }

    public void tagChanged(AiActor actor) {
        int row = rowOfSlot(poses.slotOf(actor));
        if (row != NONE) {
            hasHoldTag[row] = holdTags.hold(actor);
        }
    }

    public void holdTagsChanged() {
        for (int row = 0; row < limit; row++) {
            hasHoldTag[row] = !isEmpty(row) && holdTags.hold(agent(row).actor());
        }
    }

    /** Makes its present pose the home of each new walker that is placed. */
    public void settleHomes() {
        int kept = 0;
        for (int i = 0; i < homeless.size(); i++) {
            Walker walker = homeless.get(i);
            if (walker.agent.isActive() && !walker.home(point)) {
                homeless.set(kept++, walker);
            }
        }
        while (homeless.size() > kept) {
            homeless.remove(homeless.size() - 1);
        }
    }

    /** Empties the row of a walker whose tasks have exited. */
    public void remove(Walker walker) {
        int row = walker.row;
        if (walker.spare != null) {
            trips.giveBack(walker.spare);
            walker.spare = null;
        }
        unbind(row);
        setTrips(row, TripTable.NONE, TripTable.NONE, false);
        walkers[row] = null;

        drives[row] = Drive.NOBODY;
        steering.clear(row);
        walker.row = NONE;
        gaps++;
    }

    /** Closes the gaps once they are an eighth of the rows, so that an ended walker costs little. No pass may be under way. */
    public void closeGapsIfMany() {
        if (gaps > limit / 8) {
            closeGaps();
        }
    }

    private void closeGaps() {
        int kept = 0;
        for (int row = 0; row < limit; row++) {
            if (!isEmpty(row)) {
                copy(row, kept++);
            }
        }
        Arrays.fill(walkers, kept, limit, null);

        limit = kept;
        gaps = 0;
    }

    private void copy(int from, int to) {
        walker(from).row = to;
        rowOfSlot[slots[from]] = to;
        walkers[to] = walkers[from];

        settings[to] = settings[from];
        drives[to] = drives[from];
        slots[to] = slots[from];
        setTrips(to, goingTrips[from], lookingTrips[from], overrules[from]);
        hasHoldTag[to] = hasHoldTag[from];
        carried[to] = carried[from];
        steering.copy(from, to);
        phases[to] = phases[from];
    }

    private void resize(int capacity) {
        walkers = Arrays.copyOf(walkers, capacity);

        settings = Arrays.copyOf(settings, capacity);
        drives = Arrays.copyOf(drives, capacity);
        slots = Arrays.copyOf(slots, capacity);
        goingTrips = Arrays.copyOf(goingTrips, capacity);
        lookingTrips = Arrays.copyOf(lookingTrips, capacity);
        overrules = Arrays.copyOf(overrules, capacity);
        hasHoldTag = Arrays.copyOf(hasHoldTag, capacity);
        carried = Arrays.copyOf(carried, capacity);
        steering.resize(capacity);
        phases = Arrays.copyOf(phases, capacity);
    }

    /** The walkers whose agents are active, in order, in a new list. */
    public List<Walker> active() {
        List<Walker> active = new ArrayList<>(limit - gaps);
        for (int row = 0; row < limit; row++) {
            if (!isEmpty(row) && agent(row).isActive()) {
                active.add(walker(row));
            }
        }
        return active;
    }

    /** Ends the trips that no task took up after a restore. */
    public void dropOrphans() {
        active().forEach(Walker::dropOrphans);
    }

    /** Lets go of the room that a larger cast needed. */
    public void compact() {
        closeGaps();
        resize(Capacity.forRows(limit));
        homeless.trimToSize();
        trips.compact();
        active().forEach(Walker::chooseTrips);
    }

    public void clear() {
        resize(0);
        rowOfSlot = new int[0];
        limit = 0;
        gaps = 0;
        homeless.clear();
        trips.clear();
    }
}
