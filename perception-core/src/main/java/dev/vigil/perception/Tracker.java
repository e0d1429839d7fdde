package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.EventKind;
import dev.vigil.agent.internal.SavedSlots;
import dev.vigil.agent.internal.Sleeper;
import dev.vigil.agent.internal.WorldInternals;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The task behind {@link Tracking}. It decides from memory alone, so waking it once too often does no harm. */
final class Tracker implements Task<Object>, SavedSlots.Checker {
    /** For so many seconds after its last blow, a target counts as hurting the agent. Two attackers cause no dithering. */
    private static final double GRUDGE = 4;

    private final Tracking tracking;
    private final Slot.OfInt watchNumber;

    /** The time of the last noise or glimpse that became the clue. It outlasts a run, so that a restart keeps a newer clue. */
    private final Slot.OfLong hintTime;

    private final LeftTarget leftTarget;

    Tracker(Tracking tracking, Slot.OfInt watchNumber, Slot.OfLong hintTime, LeftTarget leftTarget) {
        this.leftTarget = leftTarget;
        this.tracking = tracking;
        this.watchNumber = watchNumber;
        this.hintTime = hintTime;
    }

    @Override
    public void enter(TaskContext<Object> context) {
        Memory memory = Memory.of(context.agent());
        Watch watch = Watch.open(memory, tracking, (Sleeper) context);
        watchNumber.set(context, watch.number);
        AiActor left = leftTarget.take(context, tracking.targetKey);
        if (left != null && !memory.matches(tracking.candidates, left)) {
            // It was lost between two runs. The first tick lets go of it as of any other.
            watch.follow(left);
            watch.reason = Announcer.forgottenReason(null);
            leftTarget.read(context, watch.dropped);
        }
        AiActor written = context.get(tracking.targetKey);
        if (written != null && !memory.matches(tracking.candidates, written)) {
            context.clear(tracking.targetKey);
        }
    }

    @Override
    public boolean accepts(SavedSlots saved) {
        return saved.get(watchNumber) >= 0;
    }

    @Override
    public void restored(TaskContext<Object> context) {
        watch(context).claim(tracking, (Sleeper) context);
    }

    @Override
    public void exit(TaskContext<Object> context, ExitReason reason) {
        Watch watch = watch(context);
        AiActor target = watch.target;
        if (target != null) {
            withdraw(context, target);
            leftTarget.keep(
                    context,
                    target,
                    newer(watch.dropped, Recollection.best(Memory.of(context.agent()), target, false)));
        }
        watch.close();
        if (context.actor().isDead()) {
            context.clear(tracking.targetKey);
        }
    }

    private Watch watch(TaskContext<Object> context) {
        return Watch.numbered(Memory.of(context.agent()), watchNumber.get(context));
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        Memory memory = Memory.of(context.agent());
        Watch watch = watch(context);
        if (context.actor().isDead()) {
            // No event is sent, since one would lead out of a death state.
            follow(context, watch, null);
            context.clear(tracking.targetKey);
            return context.sleep();
        }
        Gaze gaze = memory.gaze();
        Stimulus hint = newer(memory.lastNoise(), gaze == null ? null : gaze.clue);
        if (tracking.clueKey != null && hint.time > hintTime.get(context)) {
            hintTime.set(context, hint.time);
            context.set(tracking.clueKey, hint.position);
        }
        letGo(context, memory, watch);
        acquire(context, memory, watch);
        return context.sleepUntilChanged(tracking.targetKey);
    }

    private void letGo(TaskContext<Object> context, Memory memory, Watch watch) {
        AiActor target = watch.target;
        if (target == null || memory.matches(tracking.candidates, target)) {
            return;
        }
        Stimulus clue = newer(newer(watch.dropped, Recollection.best(memory, target, false)), memory.lastNoise());
        send(context, Tracking.TARGET_LOST, EventKind.REPORT, target)
                .at(clue.position)
                .because(whyLost(context, watch, target));
        if (tracking.clueKey != null) {
            context.set(tracking.clueKey, clue.position);
        }
        follow(context, watch, null);
        if (context.get(tracking.targetKey) == target) {
            context.clear(tracking.targetKey);
        }
    }

    private static void follow(TaskContext<Object> context, Watch watch, @Nullable AiActor next) {
        if (watch.target != null) {
            withdraw(context, watch.target);
        }
        watch.follow(next);
    }

    private static EventDraft send(TaskContext<Object> context, GameTag tag, EventKind kind, AiActor about) {
        return WorldInternals.of(context.agent().world()).send(context.agent(), tag, kind, about);
    }

    private static void withdraw(TaskContext<Object> context, AiActor target) {
        WorldInternals.of(context.agent().world()).withdraw(context.agent(), Tracking.TARGET_ACQUIRED, target);
    }

    private static Stimulus newer(Stimulus first, @Nullable Stimulus second) {
        return second != null && second.time > first.time ? second : first;
    }

    private String whyLost(TaskContext<Object> context, Watch watch, AiActor target) {
        if (target.isRemoved()) {
            return Announcer.forgottenReason(Loss.REMOVED);
        }
        if (target.isDead()) {
            return "{actor} died";
        }
        if (tracking.candidates.ignores(target)) {
            return "{actor} has a tag that it ignores";
        }
        return context.actor().attitudeTo(target) == Attitude.HOSTILE ? watch.reason : "{actor} is no longer hostile";
    }

    private void acquire(TaskContext<Object> context, Memory memory, Watch watch) {
        AiActor written = context.get(tracking.targetKey);
        if (written != null && tracking.candidates.ignores(written)) {
            context.clear(tracking.targetKey);
            written = null;
        }
        AiActor wanted = written != null && memory.matches(tracking.candidates, written) ? written : watch.target;
        // What a new run finds in the key is most often its own last target.
        boolean chosenByGame = wanted != watch.target && context.elapsed() > 0;
        AiActor attacker = chosenByGame ? null : attackerToTurnOn(context, memory, watch, wanted);
        if (attacker != null || wanted == null) {
            wanted = attacker != null ? attacker : memory.best(tracking.candidates, tracking.choice);
        }
        if (wanted != null && wanted != watch.target) {
            follow(context, watch, wanted);
            watch.chosenUntil = chosenByGame ? Ticks.after(context.world().exactTime(), Ticks.of(GRUDGE)) : 0;
            send(context, Tracking.TARGET_ACQUIRED, EventKind.STANDING, wanted)
                    .at(Objects.requireNonNull(Recollection.best(memory, wanted, true)).position)
                    .because(attacker != null ? Sense.DAMAGE.gainedReason : whyAcquired(memory, wanted));
            context.set(tracking.targetKey, wanted);
        } else if (wanted != null && written == null) {
            context.set(tracking.targetKey, wanted);
        }
    }

    /** The best of the hostiles that have just hurt the agent, unless its present target is hurting it too. */
    private @Nullable AiActor attackerToTurnOn(
            TaskContext<Object> context, Memory memory, Watch watch, @Nullable AiActor present) {
        Channel blows = tracking.candidates.counts(Sense.DAMAGE) ? memory.channel(Sense.DAMAGE) : null;
        long now = context.world().exactTime();
        if (blows == null
                || (present != null && (now < watch.chosenUntil || memory.age(present, Sense.DAMAGE) < GRUDGE))) {
            return null;
        }
        AiActor best = null;
        double highest = Double.NEGATIVE_INFINITY;
        for (int entry = blows.start; entry < blows.end(); entry++) {
            AiActor attacker = blows.actor(entry);
            if (attacker != null
                    && Ticks.toSeconds(blows.age(entry, now)) <= context.dt()
                    && memory.matches(tracking.candidates, attacker)) {
                double score = tracking.choice.score(memory, attacker);
                best = score > highest ? attacker : best;
                highest = score > highest ? score : highest;
            }
        }
        return best == present ? null : best;
    }

    private String whyAcquired(Memory memory, AiActor target) {
        if (tracking.candidates.counts(Sense.SIGHT) && memory.perceives(target, Sense.SIGHT)) {
            return Sense.SIGHT.gainedReason;
        }
        for (Sense sense : tracking.candidates.senses) {
            if (memory.perceives(target, sense)) {
                return sense.gainedReason;
            }
        }
        boolean told = tracking.candidates.counts(Sense.TEAM) && memory.age(target, Sense.TEAM) == memory.age(target);
        return told ? Sense.TEAM.gainedReason : "remembered {actor} at {point}";
    }

    @Override
    public void explain(TaskContext<Object> context, Explanation out) {
        AiActor target = watch(context).target;
        Memory memory = Memory.of(context.agent());
        if (target != null) {
            out.remark("the target is " + target);
        } else if (context.actor().isDead()) {
            out.remark("no target, since it is dead");
        } else if (Arrays.stream(tracking.candidates.senses).anyMatch(memory::isEnabled)) {
            out.remark("no target");
        } else {
            out.remark("no target, and none of its senses is on: " + Arrays.toString(tracking.candidates.senses));
        }
    }
}
