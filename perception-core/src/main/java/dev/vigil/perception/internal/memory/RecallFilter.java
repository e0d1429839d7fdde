package dev.vigil.perception.internal.memory;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.Sense;
import dev.vigil.perception.internal.sense.AttitudeMask;
import java.util.Arrays;

/** The inside of a {@code Recall}: which remembered actors a query is about. Immutable. */
public final class RecallFilter {
    public static final RecallFilter KNOWN = new RecallFilter(false, new Sense[0], AttitudeMask.ALL, new GameTag[0]);
    public static final RecallFilter PERCEIVED = new RecallFilter(true, new Sense[0], AttitudeMask.ALL, new GameTag[0]);

    /** Empty for any sense. */
    public final Sense[] senses;

    public final GameTag[] ignored;
    public final int attitudes;
    final boolean onlyNow;

    private RecallFilter(boolean onlyNow, Sense[] senses, int attitudes, GameTag[] ignored) {
        this.onlyNow = onlyNow;
        this.senses = senses;
        this.attitudes = attitudes;
        this.ignored = ignored;
    }

    public RecallFilter by(Sense first, Sense... more) {
        Sense[] all = Arrays.copyOf(more, more.length + 1);
        all[more.length] = first;
        for (Sense sense : all) {
            Require.notNull("a sense", sense);
        }
        return new RecallFilter(onlyNow, all, attitudes, ignored);
    }

    public RecallFilter only(Attitude first, Attitude... more) {
        return new RecallFilter(onlyNow, senses, AttitudeMask.of(first, more), ignored);
    }

    public RecallFilter ignoring(GameTag tag) {
        GameTag[] more = Arrays.copyOf(ignored, ignored.length + 1);
        more[ignored.length] = Require.notNull("tag", tag);
        return new RecallFilter(onlyNow, senses, attitudes, more);
    }

    public boolean ignores(AiActor actor) {
        for (GameTag tag : ignored) {
            if (actor.hasTag(tag)) {
                return true;
            }
        }
        return false;
    }

    public boolean counts(Sense sense) {
        for (Sense counted : senses) {
            if (counted.equals(sense)) {
                return true;
            }
        }
        return senses.length == 0;
    }

    /** What tells it from another filter, for a behavior's identity. */
    public Object[] settings() {
        return new Object[] {onlyNow, attitudes, Arrays.toString(senses), ignored};
    }
}
