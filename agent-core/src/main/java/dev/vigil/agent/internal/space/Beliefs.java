package dev.vigil.agent.internal.space;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Knowledge;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** Where agents believe others to be: a hostile is where the senses say, and anybody else where it is. */
public final class Beliefs implements SlotKnowledge {
    private final PoseTable poses;
    private final Diplomacy diplomacy;
    private final Knowledge knowledge;
    private @Nullable SlotKnowledge senses;

    public Beliefs(PoseTable poses, Diplomacy diplomacy, Knowledge knowledge) {
        this.poses = poses;
        this.diplomacy = diplomacy;
        this.knowledge = knowledge;
    }

    /** They must answer as the world's {@link Knowledge} does. */
    public void useSenses(SlotKnowledge senses) {
        this.senses = senses;
    }

    private boolean isHostile(int viewer, int other) {
        return viewer != other && diplomacy.attitude(poses.side(viewer), poses.side(other)) == Attitude.HOSTILE;
    }

    @Override
    public int version(int viewer, int other) {
        return senses != null && isHostile(viewer, other) ? senses.version(viewer, other) : UNVERSIONED;
    }

    @Override
    public boolean isSureOf(int viewer, int other) {
        if (!isHostile(viewer, other)) {
            return poses.isPlaced(other);
        }
        if (senses != null) {
            return senses.isSureOf(viewer, other);
        }
        Agent<?> agent = poses.actor(viewer).agent();
        return agent != null && knowledge.perceives(agent, poses.actor(other));
    }

    @Override
    public boolean locate(int viewer, int other, Vec out) {
        if (!isHostile(viewer, other)) {
            boolean placed = poses.isPlaced(other);
            if (placed) {
                poses.position(other, out);
            }
            return placed;
        }
        if (senses != null) {
            return senses.locate(viewer, other, out);
        }
        Agent<?> agent = poses.actor(viewer).agent();
        return agent != null && knowledge.locate(agent, poses.actor(other), out);
    }
}
