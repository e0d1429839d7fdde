package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.Require;
import java.util.Arrays;

/** Says which remembered actors a query of {@link Memory} is about. It is immutable: keep it in a constant. */
public final class Recall {
    /** The actors that some sense perceives or still remembers. */
    public static final Recall KNOWN = new Recall(false, new Sense[0], Attitudes.ALL, new GameTag[0]);

    /** The actors that some sense perceived in the latest update. */
    public static final Recall PERCEIVED = new Recall(true, new Sense[0], Attitudes.ALL, new GameTag[0]);

    final boolean onlyNow;
    final int attitudes;

    /** Empty for any sense. */
    final Sense[] senses;

    final GameTag[] ignored;

    private Recall(boolean onlyNow, Sense[] senses, int attitudes, GameTag[] ignored) {
        this.ignored = ignored;
        this.onlyNow = onlyNow;
        this.senses = senses;
        this.attitudes = attitudes;
    }

    /** A copy that counts only these senses. */
    public Recall by(Sense first, Sense... more) {
        return new Recall(onlyNow, Sense.several(first, more), attitudes, ignored);
    }

    /** A copy that counts only actors toward which the agent now has one of these attitudes. */
    public Recall only(Attitude first, Attitude... more) {
        return new Recall(onlyNow, senses, Attitudes.of(first, more), ignored);
    }

    /** A copy that leaves out actors that now have this tag, or one below it. */
    public Recall ignoring(GameTag tag) {
        GameTag[] more = Arrays.copyOf(ignored, ignored.length + 1);
        more[ignored.length] = Require.notNull("tag", tag);
        return new Recall(onlyNow, senses, attitudes, more);
    }

    boolean ignores(AiActor actor) {
        for (GameTag tag : ignored) {
            if (actor.hasTag(tag)) {
                return true;
            }
        }
        return false;
    }

    boolean counts(Sense sense) {
        return senses.length == 0 || sense.isAmong(senses);
    }

    Object[] settings() {
        return new Object[] {onlyNow, attitudes, Arrays.toString(senses), ignored};
    }
}
