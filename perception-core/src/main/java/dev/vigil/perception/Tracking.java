package dev.vigil.perception;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Task;
import dev.vigil.agent.internal.spi.Vitals;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.sense.SystemLink;
import dev.vigil.perception.internal.tracking.Tracker;
import dev.vigil.perception.internal.tracking.TrackingSettings;
import dev.vigil.perception.internal.tracking.WatchTable;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a key pointing at a living hostile that the agent knows, and a second key at the place most worth searching. Run
 * it as a state tree's evaluator or a behavior tree's service. It never finishes, and sleeps until its memory changes.
 *
 * <p>It keeps its target until that dies, is removed, is no longer hostile, is {@linkplain #ignoring ignored}, or has been
 * forgotten by the chosen senses, and then takes another if it knows one. It also turns on a hostile that hurts the agent,
 * unless the target has done so in the last 4 seconds. To switch targets yourself, write a known hostile into the key.
 * Immutable: each method returns a changed copy.
 */
public final class Tracking extends Behavior<Object> {
    /**
     * Sent with each new target and its last known position, also when tracking starts and a target is already known. It
     * stays on offer until something takes it or the target is lost, and a state tree that is drawn away from the target is
     * offered it again afterwards.
     */
    public static final GameTag TARGET_ACQUIRED = GameTag.of("target.acquired");

    /** Sent with the former target and the clue. If there is another target, {@link #TARGET_ACQUIRED} follows. */
    public static final GameTag TARGET_LOST = GameTag.of("target.lost");

    private static final SystemLink<WatchTable> WATCHES = Perception.link(senses -> senses.watches);

    private final Recall candidates;
    private final ActorKey targetKey;
    private final @Nullable PointKey clueKey;
    private final TargetChoice choice;

    private Tracking(ActorKey targetKey, @Nullable PointKey clueKey, Recall candidates, TargetChoice choice) {
        super("tracking");
        this.targetKey = targetKey;
        this.clueKey = clueKey;
        this.candidates = candidates;
        this.choice = choice;
    }

    /**
     * Tracks the nearest living hostile that the agent has seen, been hurt by, or been told of.
     *
     * @throws IllegalArgumentException if the key is shared
     */
    public static Tracking target(ActorKey key) {
        if (Require.notNull("the target key", key).isShared()) {
            throw new IllegalArgumentException("Tracking cannot keep the shared key '" + key
                    + "', since each agent would overwrite the others' target:"
                    + " give each its own key, and tell the squad with an Alert and a TeamSense");
        }
        Recall enemies = Recall.KNOWN
                .by(Sense.SIGHT, Sense.DAMAGE, Sense.TEAM)
                .only(Attitude.HOSTILE)
                .ignoring(Vitals.DEAD);
        return new Tracking(key, null, enemies, TargetChoice.NEAREST);
    }

    /**
     * Also writes a clue: where each noise is heard, where each glimpse of a suspect begins and ends, and on losing the
     * target the newer of last seen and last heard.
     */
    public Tracking clue(PointKey key) {
        return new Tracking(targetKey, Require.notNull("the clue key", key), candidates, choice);
    }

    /** Sets the senses through which it acquires and keeps a target, in place of sight, damage and team. */
    public Tracking through(Sense first, Sense... more) {
        return new Tracking(targetKey, clueKey, candidates.by(first, more), choice);
    }

    /** Takes no actor that has this tag, and lets go of a target that gets it. It can be called for several. */
    public Tracking ignoring(GameTag tag) {
        return new Tracking(targetKey, clueKey, candidates.ignoring(tag), choice);
    }

    /** Replaces the choice among known hostiles. It is asked when there is no target, and to rank those who hurt the
     * agent. It never drops a target. */
    public Tracking choosing(TargetChoice choice) {
        return new Tracking(targetKey, clueKey, candidates, Require.notNull("choice", choice));
    }

    @Override
    protected Task<Object> assemble(Assembly<Object> assembly) {
        assembly.requires(Perception.class);
        assembly.writes(targetKey);
        assembly.settings(candidates.filter.settings(), choice);
        if (clueKey != null) {
            assembly.writes(clueKey);
        }
        return new Tracker(new TrackingSettings(targetKey, clueKey, candidates.filter, choice), WATCHES, assembly);
    }
}
