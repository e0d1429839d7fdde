package dev.vigil.perception.internal.tracking;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.spi.Sleeper;
import dev.vigil.perception.Sense;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.MemoryReader;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryWatcher;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sense.SenseReader;
import dev.vigil.perception.internal.sense.SenseWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The {@link TargetWatch}es of each memory, in order of number. */
public final class WatchTable implements MemoryWatcher {
    final MemoryStore store;
    final MemoryReader reader;

    /** Scratch for the trackers, which all worlds share. */
    final Percept clue = new Percept();

    // Each tag that a tracker has ignored, and how many running ones do.
    private final List<GameTag> ignored = new ArrayList<>();
    private final IntList ignoredBy = new IntList();

    private final Percept scratch = new Percept();
    private @Nullable TargetWatch[] firsts = {};

    public WatchTable(MemoryStore store, MemoryReader reader) {
        this.store = store;
        this.reader = reader;
    }

    private @Nullable TargetWatch first(int row) {
        return row < firsts.length ? firsts[row] : null;
    }

    /** Whether no tracker has ever run. */
    boolean isEmpty() {
        return firsts.length == 0;
    }

    /** Takes the unused watch of the lowest number. */
    TargetWatch open(int row, TrackingSettings owner, Sleeper task) {
        int number = 0;
        while (numbered(row, number).owner != null) {
            number++;
        }
        TargetWatch watch = numbered(row, number);
        follow(watch, null);
        claim(watch, owner, task);
        return watch;
    }

    /** Makes the watch if there is none. */
    TargetWatch numbered(int row, int number) {
        TargetWatch before = null;
        TargetWatch watch = first(row);
        for (; watch != null && watch.number < number; watch = watch.next) {
            before = watch;
        }
        if (watch != null && watch.number == number) {
            return watch;
        }
        TargetWatch made = new TargetWatch(number);
        made.next = watch;
        if (before != null) {
            before.next = made;
            return made;
        }
        if (row >= firsts.length) {
            firsts = Arrays.copyOf(firsts, store.memories.capacity());
        }
        firsts[row] = made;
        return made;
    }

    void claim(TargetWatch watch, TrackingSettings owner, Sleeper task) {
        watch.owner = owner;
        watch.task = task;
        countIgnored(owner, 1);
    }

    void close(TargetWatch watch) {
        if (watch.owner != null) {
            countIgnored(watch.owner, -1);
        }
        watch.owner = null;
        watch.task = null;
        follow(watch, null);
    }

    void follow(TargetWatch watch, @Nullable AiActor target) {
        watch.target = target;
        watch.reason = "";
        watch.chosenUntil = 0;
        watch.dropped = store.percepts.swap(watch.dropped, PerceptPool.NONE);
    }

    void setDropped(TargetWatch watch, Percept last) {
        store.percepts.release(watch.dropped);
        watch.dropped = store.percepts.addUnlessEmpty(last);
    }

    private void countIgnored(TrackingSettings owner, int change) {
        for (GameTag tag : owner.candidates().ignored) {
            if (!ignored.contains(tag)) {
                ignored.add(tag);
                ignoredBy.add(0);
            }
            ignoredBy.items[ignored.indexOf(tag)] += change;
        }
    }

    /** Whether a running tracker ignores the actors that have this tag. */
    public boolean isIgnored(GameTag tag) {
        for (int i = 0; i < ignored.size(); i++) {
            if (ignoredBy.items[i] > 0 && tag.is(ignored.get(i))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void gained(int row, Sense sense, @Nullable AiActor actor) {
        for (TargetWatch watch = first(row); watch != null; watch = watch.next) {
            if (watch.heedsGain(sense, actor)) {
                watch.wake(store.memories.agent(row));
            }
        }
    }

    @Override
    public void glimpsed(int row) {
        for (TargetWatch watch = first(row); watch != null; watch = watch.next) {
            if (watch.keepsClue()) {
                watch.wake(store.memories.agent(row));
            }
        }
    }

    @Override
    public void dropped(int row, Sense sense, @Nullable AiActor actor, int percept, String why) {
        for (TargetWatch watch = first(row); watch != null; watch = watch.next) {
            if (watch.owner == null || actor == null || actor != watch.target) {
                continue;
            }
            if (store.percepts.time(percept) >= store.percepts.time(watch.dropped)) {
                watch.dropped = store.percepts.swap(watch.dropped, percept);
            }
            if (watch.owner.candidates().counts(sense)) {
                watch.reason = why;
                watch.wake(store.memories.agent(row));
            }
        }
    }

    public void wakeAll(int row) {
        for (TargetWatch watch = first(row); watch != null; watch = watch.next) {
            watch.wake(store.memories.agent(row));
        }
    }

    /**
     * Wakes the row's trackers that can now take a target, or cannot keep theirs.
     *
     * @param changed the one actor that has changed, or null if any may have
     */
    void review(int row, @Nullable AiActor changed) {
        for (TargetWatch watch = first(row); watch != null; watch = watch.next) {
            TrackingSettings owner = watch.owner;
            AiActor target = watch.target;
            if (owner != null
                    && (target == null
                            ? reader.next(row, owner.candidates(), null) != null
                            : (changed == null || changed == target)
                                    && !reader.matches(row, owner.candidates(), target))) {
                watch.wake(store.memories.agent(row));
            }
        }
    }

    /**
     * After a restore, empties the watches of tasks that no longer exist, and wakes those patched to ignore their target.
     *
     * @param reviewIsDue whether the next update is going to review those who know an actor anyway
     */
    void closeUnclaimed(int row, Predicate<AiActor> reviewIsDue) {
        for (TargetWatch watch = first(row); watch != null; watch = watch.next) {
            if (watch.owner == null) {
                close(watch);
            } else if (watch.target != null
                    && !reviewIsDue.test(watch.target)
                    && (watch.owner.candidates().ignores(watch.target)
                            || store.poses.isDead(store.memories.slot(row)))) {
                watch.wake(store.memories.agent(row));
            }
        }
    }

    /** The row's agent has ended. */
    public void discard(int row) {
        for (TargetWatch watch = first(row); watch != null; watch = watch.next) {
            close(watch);
            firsts[row] = null;
        }
    }

    public void clear() {
        Arrays.fill(firsts, null);
        ignored.clear();
        ignoredBy.clear();
    }

    public void compact(IntUnaryOperator movedPercepts) {
        for (TargetWatch first : firsts) {
            for (TargetWatch watch = first; watch != null; watch = watch.next) {
                watch.dropped = movedPercepts.applyAsInt(watch.dropped);
            }
        }
    }

    public void save(int row, SenseWriter senses) {
        SnapshotWriter out = senses.plain();
        for (TargetWatch watch = first(row); watch != null; watch = watch.next) {
            if (watch.owner != null) {
                out.writeBoolean(true);
                out.writeInt(watch.number);
                out.writeActor(watch.target);
                senses.plain().writeString(watch.reason);
                senses.writePercept(store.percepts.read(watch.dropped, 0, scratch));
                out.writeLong(watch.chosenUntil);
            }
        }
        out.writeBoolean(false);
    }

    public void load(Agent<?> agent, SenseReader senses, List<Runnable> steps) {
        SnapshotReader in = senses.plain();
        while (in.readBoolean()) {
            int number = in.readInt();
            in.require(number >= 0, "tracker");
            AiActor target = in.readActor();
            String reason = senses.plain().readString();
            Percept dropped = senses.readPercept();
            long chosenUntil = in.version() == 1 ? 0 : in.readLong();
            steps.add(() -> {
                TargetWatch watch = numbered(store.enlist(agent), number);
                watch.target = target;
                watch.reason = reason;
                watch.chosenUntil = chosenUntil;
                setDropped(watch, dropped);
            });
        }
    }
}
