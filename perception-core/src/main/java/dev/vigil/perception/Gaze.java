package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What sight keeps besides its memories for an observer that has zones, shares a cap on rays or skips updates: a {@link Pair} for each
 * actor of interest, in order of id. It turns what each pair's tests found into awareness, gains and losses.
 */
final class Gaze {
    /** Lets a sum of many small steps reach its end in the update in which it should. */
    private static final double SLACK = 1e-9;

    final Channel channel;

    /** Where a glimpse last began or ended, for {@link Tracking}'s clue. Its time is 0 until one has. */
    final Stimulus clue = new Stimulus();

    @Nullable
    Pair first;

    /** What the game's code threw for this observer in this update. It is reported once the pairs are in order. */
    @Nullable
    Throwable failure;

    /** The time that this update's look stands for; 0 if it is not this observer's turn. */
    double seconds;

    private final Perception perception;

    Gaze(Channel channel) {
        this.channel = channel;
        perception = channel.memory.perception;
    }

    Sight sight() {
        return (Sight) channel.trait;
    }

    /** Adds a pair after another, or at the front. */
    Pair insert(@Nullable Pair before, Pair pair) {
        pair.next = after(before);
        link(before, pair);
        return pair;
    }

    @Nullable
    Pair after(@Nullable Pair before) {
        return before == null ? first : before.next;
    }

    private void link(@Nullable Pair before, @Nullable Pair pair) {
        if (before == null) {
            first = pair;
        } else {
            before.next = pair;
        }
    }

    private void remove(@Nullable Pair before, Pair pair) {
        link(before, pair.next);
        perception.pairs.give(pair);
    }

    @Nullable
    Pair suspect(int body) {
        Pair pair = first;
        while (pair != null && pair.body != body) {
            pair = pair.next;
        }
        return pair != null && pair.level > 0 ? pair : null;
    }

    /** Acts on this update's tests. */
    void conclude(double dt, long now) {
        Pair before = null;
        for (Pair pair = first; pair != null; pair = after(before)) {
            int entry = channel.find(pair.body);
            Loss loss = pair.loss == null && pair.line == Pair.Line.BLOCKED ? Loss.OCCLUDED : pair.loss;
            if (entry >= 0 && channel.isHeld(entry)) {
                keep(pair, entry, loss, now);
            } else if (loss != null) {
                fade(pair, loss, dt, now);
            } else {
                // Whoever sight still remembers is known again at a glance.
                notice(pair, entry >= 0 ? Double.POSITIVE_INFINITY : pair.rate, dt, now);
            }
            if (pair.loss != null && pair.level == 0) {
                remove(before, pair);
            } else {
                before = pair;
            }
        }
    }

    private void keep(Pair pair, int entry, @Nullable Loss loss, long now) {
        if (loss != null) {
            channel.lose(entry, loss, 0, now);
        } else if (pair.glimpse.time == now) {
            channel.store(entry, pair.glimpse);
        }
    }

    private void notice(Pair pair, double rate, double dt, long now) {
        boolean atOnce = rate == Double.POSITIVE_INFINITY;
        double earned = atOnce ? 0 : dt * (pair.lastRate > 0 ? (pair.lastRate + rate) / 2 : rate);
        pair.lastRate = atOnce ? 0 : rate;
        if (pair.line == Pair.Line.UNKNOWN) {
            pair.banked = Math.min(1, pair.banked + earned);
            return;
        }
        pair.level += pair.banked + earned;
        pair.banked = 0;
        if (atOnce || pair.level >= 1 - SLACK) {
            if (pair.glimpsed && actor(pair).isDead()) {
                // A corpse will be nobody's target, so nothing else would end the suspicion.
                clear(pair, Loss.IGNORED);
            }
            pair.level = 0;
            pair.lastRate = 0;
            pair.glimpsed = false;
            channel.see(pair.body, pair.glimpse, now);
        } else if (!pair.glimpsed && pair.level > 0) {
            pair.glimpsed = true;
            announce(pair, SensePhase.SUSPECTED, null);
            leaveClue(pair, now);
        }
    }

    private void fade(Pair pair, Loss why, double dt, long now) {
        pair.banked = 0;
        pair.lastRate = 0;
        if (pair.glimpsed) {
            pair.glimpsed = false;
            leaveClue(pair, now);
        }
        double decay = sight().acuity.decaySeconds;
        double left = decay == 0 || why == Loss.IGNORED ? 0 : pair.level - dt / decay;
        if (left > SLACK) {
            pair.level = left;
        } else {
            clear(pair, why);
        }
    }

    private void clear(Pair pair, Loss why) {
        if (pair.level > 0) {
            pair.level = 0;
            announce(pair, SensePhase.CLEARED, why);
        }
    }

    private void announce(Pair pair, SensePhase phase, @Nullable Loss why) {
        perception.scratch.set(pair.glimpse);
        perception.scratch.strength = pair.level;
        perception.announcer.ended(channel, phase, actor(pair), perception.scratch, why, 0);
    }

    private void leaveClue(Pair pair, long now) {
        clue.set(pair.glimpse.position, now, 0, null);
        for (Watch watch = channel.memory.watches; watch != null; watch = watch.next) {
            watch.glimpsed();
        }
    }

    AiActor actor(Pair pair) {
        return Objects.requireNonNull(perception.bodies.actor(pair.body));
    }

    /** Clears one body of suspicion, and drops its pair. */
    void drop(int body, Loss why) {
        for (Pair before = null, pair = first; pair != null; before = pair, pair = pair.next) {
            if (pair.body == body) {
                clear(pair, why);
                remove(before, pair);
                return;
            }
        }
    }

    void dropAll(Loss why) {
        while (first != null) {
            drop(first.body, why);
        }
    }

    /** Gives back its pairs, and tells nobody. */
    void discard() {
        while (first != null) {
            remove(null, first);
        }
    }
}
