package dev.vigil.movement.internal.state;

import dev.vigil.movement.Area;
import dev.vigil.movement.MoveOptions;
import java.util.Collections;
import java.util.List;

/**
 * The values of a {@link MoveOptions}.
 *
 * @param speed 0 for the agent's own
 * @param nearEnough whether the end of a partial path counts as arriving
 */
public record MoveSettings(double within, double speed, double speedFactor, boolean nearEnough, List<Area> areas) {
    public static final MoveSettings DEFAULTS = new MoveSettings(0, 0, 1, false, Collections.emptyList());
}
