package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.Sleeper;
import org.jspecify.annotations.Nullable;

/**
 * The link from a memory to one running {@link Tracking}. It wakes the task directly, since sense events
 * may be merged, and keeps the target's last stimulus, which the memory may have dropped by the time the agent thinks.
 */
final class Watch {
    private static final Stimulus NOTHING = new Stimulus();

    /** Tells apart the watches of one memory. */
    final int number;

    /** Its time is 0 until a stimulus of the target has been dropped. */
    final Stimulus dropped = new Stimulus();

    @Nullable
    Watch next;

    @Nullable
    AiActor target;

    /** Why the last of the tracked senses let go of the target. */
    String reason = "";

    /** Until this time, a target that the game chose is not given up for an attacker. */
    long chosenUntil;

    private @Nullable Sleeper task;

    private final Memory memory;

    /** Null while the watch is unused. */
    private @Nullable Tracking owner;

    private Watch(Memory memory, int number) {
        this.memory = memory;
        this.number = number;
    }

    /** Takes the unused watch of the lowest number. */
    static Watch open(Memory memory, Tracking owner, Sleeper task) {
        int number = 0;
        while (numbered(memory, number).isOpen()) {
            number++;
        }
        Watch watch = numbered(memory, number);
        watch.follow(null);
        watch.claim(owner, task);
        return watch;
    }

    /** Makes the watch if there is none. The list stays in order of number. */
    static Watch numbered(Memory memory, int number) {
        Watch before = null;
        Watch watch = memory.watches;
        for (; watch != null && watch.number < number; watch = watch.next) {
            before = watch;
        }
        if (watch != null && watch.number == number) {
            return watch;
        }
        Watch made = new Watch(memory, number);
        made.next = watch;
        if (before == null) {
            memory.watches = made;
        } else {
            before.next = made;
        }
        return made;
    }

    /** After a restore, empties the watches of tasks that no longer exist, and wakes those patched to ignore their target. */
    static void closeUnclaimed(Memory memory) {
        for (Watch watch = memory.watches; watch != null; watch = watch.next) {
            if (watch.owner == null) {
                watch.close();
            } else if (watch.target != null
                    && (watch.owner.candidates.ignores(watch.target)
                            || memory.agent.actor().isDead())
                    && !memory.perception.allegiances.haveChanged()) {
                watch.wake();
            }
        }
    }

    void claim(Tracking tracking, Sleeper sleeper) {
        task = sleeper;
        owner = tracking;
        memory.perception.allegiances.countInterest(tracking.candidates.ignored, 1);
        if (!memory.listed || (memory.channels.length == 1 && memory.channels[0].alone)) {
            memory.perception.roster.add(memory);
        }
    }

    boolean isOpen() {
        return owner != null;
    }

    void close() {
        if (owner != null) {
            memory.perception.allegiances.countInterest(owner.candidates.ignored, -1);
        }
        owner = null;
        task = null;
        follow(null);
    }

    void follow(@Nullable AiActor actor) {
        target = actor;
        reason = "";
        chosenUntil = 0;
        dropped.set(NOTHING);
    }

    void gained(Sense sense, @Nullable AiActor actor) {
        if (owner != null
                && ((owner.keepsClue() && sense.equals(Sense.HEARING))
                        || (actor != null && owner.candidates.counts(sense) && mayTurnOn(actor, sense)))) {
            wake();
        }
    }

    private boolean mayTurnOn(AiActor actor, Sense sense) {
        return target == null || (actor != target && sense.equals(Sense.DAMAGE));
    }

    void glimpsed() {
        if (owner != null && owner.keepsClue()) {
            wake();
        }
    }

    void dropped(Sense sense, @Nullable AiActor actor, Stimulus last, String why) {
        if (owner == null || actor == null || actor != target) {
            return;
        }
        if (last.time >= dropped.time) {
            dropped.set(last);
        }
        if (owner.candidates.counts(sense)) {
            reason = why;
            wake();
        }
    }

    void attitudesChanged() {
        if (owner != null
                && (target == null ? memory.count(owner.candidates) > 0 : !memory.matches(owner.candidates, target))) {
            wake();
        }
    }

    void wake() {
        if (task != null) {
            task.wake(memory.agent);
        }
    }

    void save(SnapshotWriter out) {
        out.writeInt(number);
        out.writeActor(target);
        out.writeString(reason);
        dropped.save(out);
        out.writeLong(chosenUntil);
    }

    static Runnable load(Memory memory, SnapshotReader in) {
        int number = in.readInt();
        in.require(number >= 0, "tracker");
        AiActor target = in.readActor();
        String reason = in.readString();
        Stimulus dropped = Stimulus.load(in);
        long chosenUntil = in.version() == 1 ? 0 : in.readLong();
        return () -> {
            Watch watch = numbered(memory, number);
            watch.target = target;
            watch.reason = reason;
            watch.chosenUntil = chosenUntil;
            watch.dropped.set(dropped);
        };
    }
}
