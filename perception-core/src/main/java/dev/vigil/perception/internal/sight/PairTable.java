package dev.vigil.perception.internal.sight;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryTable;
import dev.vigil.perception.internal.memory.TargetTable;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sense.SenseReader;
import dev.vigil.perception.internal.sense.SenseWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The {@link SightPair}s of each observer that has zones, shares a cap on rays or skips updates, in order of id. Such an
 * observer <em>keeps pairs</em>, and its memory has a percept even of each actor in sight.
 */
public final class PairTable {
    private final MemoryStore store;
    private final Percept scratch = new Percept();

    // By row.
    private boolean[] keepsPairs = {};
    private @Nullable SightPair[] firsts = {};

    /** Shared by all observers, so that one's crowd reuses what another's has left. */
    private @Nullable SightPair free;

    private int made;
    private int inUse;

    public PairTable(MemoryStore store) {
        this.store = store;
    }

    public boolean keepsPairs(int row) {
        return row != MemoryTable.NONE && row < keepsPairs.length && keepsPairs[row];
    }

    /** Of all rows. */
    public int count() {
        return inUse;
    }

    void startKeeping(int row) {
        if (row >= keepsPairs.length) {
            keepsPairs = Arrays.copyOf(keepsPairs, store.memories.capacity());
            firsts = Arrays.copyOf(firsts, keepsPairs.length);
        }
        keepsPairs[row] = true;
    }

    /** Gives back the row's pairs, and tells nobody. */
    public void stopKeeping(int row) {
        if (keepsPairs(row)) {
            for (SightPair pair = firsts[row]; pair != null; pair = firsts[row]) {
                remove(row, null, pair);
            }
            keepsPairs[row] = false;
            store.clues.setGlimpse(row, PerceptPool.NONE);
        }
    }

    public @Nullable SightPair first(int row) {
        return keepsPairs(row) ? firsts[row] : null;
    }

    /** The pair after another, or the first. */
    @Nullable
    SightPair after(int row, @Nullable SightPair before) {
        return before == null ? firsts[row] : before.next;
    }

    private void link(int row, @Nullable SightPair before, @Nullable SightPair pair) {
        if (before == null) {
            firsts[row] = pair;
        } else {
            before.next = pair;
        }
    }

    void insert(int row, @Nullable SightPair before, int target) {
        while (free == null) {
            for (int count = Capacity.forRows(made) - made; count > 0 || free == null; count--, made++) {
                giveBack(new SightPair());
            }
        }
        SightPair pair = free;
        free = pair.next;
        pair.reset(target);
        inUse++;
        store.knowers.add(target, row);
        pair.next = after(row, before);
        link(row, before, pair);
    }

    void remove(int row, @Nullable SightPair before, SightPair pair) {
        link(row, before, pair.next);
        pair.glimpse = store.percepts.swap(pair.glimpse, PerceptPool.NONE);
        // A ray may be waiting for it, if the game's occlusion has made the observer forget.
        pair.points = 0;
        inUse--;
        giveBack(pair);
    }

    private void giveBack(SightPair pair) {
        pair.next = free;
        free = pair;
    }

    public Vec glimpsePosition(SightPair pair, Vec out) {
        return store.percepts.position(pair.glimpse, out);
    }

    /** The row's pair for an actor, if that is a suspect. */
    public @Nullable SightPair suspicion(int row, AiActor actor) {
        int target = store.targets.findPresent(actor);
        SightPair pair = first(row);
        while (pair != null && pair.target != target) {
            pair = pair.next;
        }
        return pair != null && pair.level > 0 ? pair : null;
    }

    /** The suspect of whom the row is most aware, among those whom an {@link AttitudeMask} admits. */
    public @Nullable AiActor mainSuspect(int row, int attitudes) {
        TargetTable targets = store.targets;
        AiActor most = null;
        double highest = 0;
        for (SightPair pair = first(row); pair != null; pair = pair.next) {
            if (pair.level > highest
                    && !targets.isRemoved(pair.target)
                    && store.memories.admits(row, attitudes, store.poses.side(targets.slot(pair.target)))) {
                highest = pair.level;
                most = targets.actor(pair.target);
            }
        }
        return most;
    }

    public void clear() {
        Arrays.fill(keepsPairs, false);
        Arrays.fill(firsts, null);
        free = null;
        made = 0;
        inUse = 0;
    }

    public void compact(IntUnaryOperator movedPercepts) {
        free = null;
        made = inUse;
        for (SightPair first : firsts) {
            for (SightPair pair = first; pair != null; pair = pair.next) {
                pair.glimpse = movedPercepts.applyAsInt(pair.glimpse);
            }
        }
    }

    /** For a row that keeps pairs. */
    public void save(int row, SenseWriter out) {
        out.writePercept(store.percepts.read(store.clues.glimpse(row), 0, scratch));
        for (SightPair pair = firsts[row]; pair != null; pair = pair.next) {
            out.plain().writeActor(store.targets.actor(pair.target));
            out.writePercept(store.percepts.read(pair.glimpse, pair.glimpse == PerceptPool.NONE ? 0 : 1, scratch));
            pair.save(out.plain());
        }
        out.plain().writeActor(null);
    }

    private record Saved(AiActor actor, Percept glimpse, SightPair pair) {}

    /** Returns what gives the pairs to a channel. */
    public IntConsumer load(Agent<?> agent, SenseReader senses) {
        SnapshotReader in = senses.plain();
        Percept clue = senses.readPercept();
        List<Saved> read = new ArrayList<>();
        for (AiActor actor = in.readActor(); actor != null; actor = in.readActor()) {
            boolean ordered = read.isEmpty() || read.get(read.size() - 1).actor.id() < actor.id();
            in.require(ordered && actor != agent.actor(), "watched actor");
            read.add(new Saved(actor, senses.readPercept(), SightPair.load(in)));
        }
        return channel -> restore(channel, clue, read);
    }

    private void restore(int channel, Percept clue, List<Saved> read) {
        int row = store.channels.owner(channel);
        startKeeping(row);
        int percept = store.percepts.addUnlessEmpty(clue);
        store.clues.setGlimpse(row, percept);
        store.percepts.release(percept);
        SightPair last = null;
        for (Saved saved : read) {
            SightPair pair = saved.pair;
            pair.target = store.targets.obtain(saved.actor);
            pair.glimpse = store.percepts.addUnlessEmpty(saved.glimpse);
            link(row, last, pair);
            last = pair;
            made++;
            inUse++;
        }
    }
}
