package dev.vigil.perception;

import dev.vigil.agent.GameTag;
import dev.vigil.perception.internal.sense.SenseBasics;

/**
 * Lets an agent receive the {@link Alert}s of its faction. The forget timer runs from when the actor was really
 * perceived, and not from when the news arrived.
 */
public final class TeamSense extends SenseTrait<TeamSense> {
    public static final Sense SENSE = Sense.TEAM;

    /** Sent for each alert that is newer than the last about that actor, with the actor and its last known position. */
    public static final GameTag ALERTED = SENSE.gained();

    private TeamSense(SenseBasics basics) {
        super(SENSE, basics);
    }

    /** Heeds alerts about hostile actors; {@link #detecting} changes that. */
    public static TeamSense create() {
        return new TeamSense(SenseBasics.DEFAULT);
    }

    @Override
    TeamSense with(SenseBasics changed) {
        return new TeamSense(changed);
    }
}
