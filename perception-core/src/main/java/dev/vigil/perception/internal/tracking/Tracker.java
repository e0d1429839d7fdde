package dev.vigil.perception.internal.tracking;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Loss;
import dev.vigil.perception.Memory;
import dev.vigil.perception.Sense;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.Tracking;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.MemoryReader;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryTable;
import dev.vigil.perception.internal.memory.RecallFilter;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sense.SenseMessages;
import dev.vigil.perception.internal.sense.SystemLink;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The task behind {@code Tracking}. It decides from memory alone, so waking it once too often does no harm. */
public final class Tracker implements Task<Object>, SavedSlots.Checker {
    /** For so many seconds after its last blow, a target counts as hurting the agent. Two attackers cause no dithering. */
    private static final double GRUDGE = 4;

    private final TrackingSettings tracking;
    private final ActorKey targetKey;
    private final RecallFilter candidates;
    private final SystemLink<WatchTable> link;
    private final Slot.OfInt watchNumber;

    /** The time of the last noise or glimpse that became the clue. It outlasts a run, so that a restart keeps a newer clue. */
    private final Slot.OfLong hintTime;

    private final LeftTarget leftTarget;

    public Tracker(TrackingSettings tracking, SystemLink<WatchTable> link, Assembly<Object> assembly) {
        this.tracking = tracking;
        this.link = link;
        targetKey = tracking.targetKey();
        candidates = tracking.candidates();
        watchNumber = assembly.perRun().intSlot();
        hintTime = assembly.perAgent().longSlot();
        leftTarget = new LeftTarget(assembly.perAgent());
    }

    @Override
    public void enter(TaskContext<Object> context) {
        WatchTable watches = link.in(context.world());
        int row = watches.store.enlist(context.agent());
        TargetWatch watch = watches.open(row, tracking, DeciderContext.of(context));
        watchNumber.set(context, watch.number);
        AiActor left = leftTarget.take(context, targetKey);
        if (left != null && !watches.reader.matches(row, candidates, left)) {
            // It was lost between two runs. The first tick lets go of it as of any other.
            watches.follow(watch, left);
            watch.reason = SenseMessages.forgottenReason(null);
            watches.setDropped(watch, leftTarget.read(context, watches.clue));
        }
        AiActor written = context.get(targetKey);
        if (written != null && !watches.reader.matches(row, candidates, written)) {
            context.clear(targetKey);
        }
    }

    @Override
    public boolean accepts(SavedSlots saved) {
        return saved.get(watchNumber) >= 0;
    }

    @Override
    public void restored(TaskContext<Object> context) {
        WatchTable watches = link.in(context.world());
        watches.claim(watch(context, watches), tracking, DeciderContext.of(context));
    }

    @Override
    public void exit(TaskContext<Object> context, ExitReason reason) {
        WatchTable watches = link.in(context.world());
        TargetWatch watch = watch(context, watches);
        AiActor target = watch.target;
        if (target != null) {
            withdraw(context, target);
            leftTarget.keep(context, target, lastOf(watches, watches.store.enlist(context.agent()), watch, target));
        }
        watches.close(watch);
        if (context.actor().isDead()) {
            context.clear(targetKey);
        }
    }

    private TargetWatch watch(TaskContext<Object> context, WatchTable watches) {
        return watches.numbered(watches.store.enlist(context.agent()), watchNumber.get(context));
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        WatchTable watches = link.in(context.world());
        int row = watches.store.enlist(context.agent());
        TargetWatch watch = watches.numbered(row, watchNumber.get(context));
        if (context.actor().isDead()) {
            // No event is sent, since one would lead out of a death state.
            follow(context, watches, watch, null);
            context.clear(targetKey);
            return context.sleep();
        }
        takeHint(context, watches, row);
        AiActor target = watch.target;
        if (target != null && !watches.reader.matches(row, candidates, target)) {
            letGo(context, watches, row, watch, target);
        }
        acquire(context, watches, row, watch);
        return context.sleepUntilChanged(targetKey);
    }

    private void takeHint(TaskContext<Object> context, WatchTable watches, int row) {
        PerceptPool percepts = watches.store.percepts;
        int noise = watches.store.clues.noise(row);
        int glimpse = watches.store.clues.glimpse(row);
        int hint = percepts.time(glimpse) > percepts.time(noise) ? glimpse : noise;
        PointKey clueKey = tracking.clueKey();
        if (clueKey != null && percepts.time(hint) > hintTime.get(context)) {
            hintTime.set(context, percepts.time(hint));
            context.set(clueKey, percepts.position(hint, watches.clue.position));
        }
    }

    /** The newest that was perceived of a target, whether or not memory still has it. */
    private static Percept lastOf(WatchTable watches, int row, TargetWatch watch, AiActor target) {
        Percept kept = watches.reader.recall(row, target, MemoryReader.Preference.NEWEST);
        return kept != null && kept.time > watches.store.percepts.time(watch.dropped)
                ? watches.clue.set(kept)
                : watches.store.percepts.read(watch.dropped, 0, watches.clue);
    }

    private void letGo(TaskContext<Object> context, WatchTable watches, int row, TargetWatch watch, AiActor target) {
        Percept clue = lastOf(watches, row, watch, target);
        if (watches.store.percepts.time(watches.store.clues.noise(row)) > clue.time) {
            watches.store.clues.readNoise(row, clue);
        }
        send(context, Tracking.TARGET_LOST, EventKind.REPORT, target)
                .at(clue.position)
                .because(whyLost(context, watch, target));
        PointKey clueKey = tracking.clueKey();
        if (clueKey != null) {
            context.set(clueKey, clue.position);
        }
        follow(context, watches, watch, null);
        if (context.get(targetKey) == target) {
            context.clear(targetKey);
        }
    }

    private static void follow(
            TaskContext<Object> context, WatchTable watches, TargetWatch watch, @Nullable AiActor next) {
        if (watch.target != null) {
            withdraw(context, watch.target);
        }
        watches.follow(watch, next);
    }

    private static EventDraft send(TaskContext<Object> context, GameTag tag, EventKind kind, AiActor about) {
        return WorldInternals.of(context.world()).send(context.agent(), tag, kind, about);
    }

    private static void withdraw(TaskContext<Object> context, AiActor target) {
        WorldInternals.of(context.world()).withdraw(context.agent(), Tracking.TARGET_ACQUIRED, target);
    }

    private String whyLost(TaskContext<Object> context, TargetWatch watch, AiActor target) {
        if (target.isRemoved()) {
            return SenseMessages.forgottenReason(Loss.REMOVED);
        }
        if (target.isDead()) {
            return "{actor} died";
        }
        if (candidates.ignores(target)) {
            return "{actor} has a tag that it ignores";
        }
        return context.actor().attitudeTo(target) == Attitude.HOSTILE ? watch.reason : "{actor} is no longer hostile";
    }

    private void acquire(TaskContext<Object> context, WatchTable watches, int row, TargetWatch watch) {
        MemoryReader reader = watches.reader;
        AiActor written = context.get(targetKey);
        if (written != null && candidates.ignores(written)) {
            context.clear(targetKey);
            written = null;
        }
        boolean isOther = written != null && written != watch.target && reader.matches(row, candidates, written);
        AiActor wanted = isOther ? written : watch.target;
        // What a new run finds in the key is most often its own last target.
        boolean chosenByGame = isOther && context.elapsed() > 0;
        AiActor attacker = chosenByGame ? null : attackerToTurnOn(context, watches, row, watch, wanted);
        if (attacker != null) {
            wanted = attacker;
        } else if (wanted == null) {
            wanted = reader.best(row, candidates, tracking.choice(), Memory.of(context.agent()));
        }
        if (wanted != null && wanted != watch.target) {
            follow(context, watches, watch, wanted);
            watch.chosenUntil = chosenByGame ? Ticks.after(context.world().exactTime(), Ticks.of(GRUDGE)) : 0;
            send(context, Tracking.TARGET_ACQUIRED, EventKind.STANDING, wanted)
                    .at(Objects.requireNonNull(reader.recall(row, wanted, MemoryReader.Preference.DOMINANT)).position)
                    .because(
                            attacker != null
                                    ? reason(watches, row, DamageSense.SENSE)
                                    : whyAcquired(watches, row, wanted));
            context.set(targetKey, wanted);
        } else if (wanted != null && written == null) {
            context.set(targetKey, wanted);
        }
    }

    /** The best of the hostiles that have just hurt the agent, unless its present target is hurting it too. */
    private @Nullable AiActor attackerToTurnOn(
            TaskContext<Object> context, WatchTable watches, int row, TargetWatch watch, @Nullable AiActor present) {
        MemoryStore store = watches.store;
        int blows = store.memories.channel(row, DamageSense.SENSE);
        if (blows == ChannelTable.NONE
                || !candidates.counts(DamageSense.SENSE)
                || (present != null
                        && (store.now() < watch.chosenUntil || watches.reader.age(blows, present) < GRUDGE))) {
            return null;
        }
        store.channels.sort(blows);
        AiActor best = null;
        double highest = Double.NEGATIVE_INFINITY;
        for (int entry = store.channels.start(blows); entry < store.channels.end(blows); entry++) {
            AiActor attacker = store.actorOf(entry);
            if (attacker != null
                    && Ticks.toSeconds(watches.reader.age(entry)) <= context.dt()
                    && watches.reader.matches(row, candidates, attacker)) {
                double score = tracking.choice().score(Memory.of(context.agent()), attacker);
                best = score > highest ? attacker : best;
                highest = score > highest ? score : highest;
            }
        }
        return best == present ? null : best;
    }

    private String whyAcquired(WatchTable watches, int row, AiActor target) {
        MemoryTable memories = watches.store.memories;
        MemoryReader reader = watches.reader;
        if (candidates.counts(Sight.SENSE) && reader.perceives(memories.channel(row, Sight.SENSE), target)) {
            return reason(watches, row, Sight.SENSE);
        }
        for (Sense sense : candidates.senses) {
            if (reader.perceives(memories.channel(row, sense), target)) {
                return reason(watches, row, sense);
            }
        }
        boolean told = candidates.counts(TeamSense.SENSE)
                && reader.age(memories.channel(row, TeamSense.SENSE), target) == reader.leastAge(row, target);
        return told ? reason(watches, row, TeamSense.SENSE) : "remembered {actor} at {point}";
    }

    /** Of a sense that the row has. */
    private static String reason(WatchTable watches, int row, Sense sense) {
        return watches.store.channels.settings(watches.store.memories.channel(row, sense)).messages.gainedReason;
    }

    @Override
    public void explain(TaskContext<Object> context, Explanation out) {
        AiActor target = watch(context, link.in(context.world())).target;
        if (target != null) {
            out.remark("the target is " + target);
        } else if (context.actor().isDead()) {
            out.remark("no target, since it is dead");
        } else if (Arrays.stream(candidates.senses).anyMatch(Memory.of(context.agent())::isEnabled)) {
            out.remark("no target");
        } else {
            out.remark("no target, and none of its senses is on: " + Arrays.toString(candidates.senses));
        }
    }
}
