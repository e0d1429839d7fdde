package dev.vigil.movement;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.area.StockArea;
import dev.vigil.movement.internal.state.MoveSettings;
import java.util.ArrayList;
import java.util.List;

/** How a task travels. It is immutable: each setting returns a copy. */
public final class MoveOptions {
    private static final MoveOptions DEFAULTS = new MoveOptions(MoveSettings.DEFAULTS);

    final MoveSettings values;

    /** All the way to the goal or not at all, at the agent's own speed. */
    public static MoveOptions create() {
        return DEFAULTS;
    }

    private MoveOptions(MoveSettings values) {
        this.values = values;
    }

    private MoveOptions(double within, double speed, double speedFactor, boolean nearEnough, List<Area> areas) {
        this(new MoveSettings(within, speed, speedFactor, nearEnough, areas));
    }

    /**
     * Sets the acceptance radius, in the game's units. It is measured along the path, so the far side of a wall is not
     * near. A goal that cannot be stood on, such as a chest, is reached from ground that is this close to it.
     */
    public MoveOptions within(double distance) {
        return new MoveOptions(
                Require.notNegative("within", distance),
                values.speed(),
                values.speedFactor(),
                values.nearEnough(),
                values.areas());
    }

    /** Replaces the speed of the agent's {@link Walk}, in the game's units a second. */
    public MoveOptions speed(double unitsPerSecond) {
        return new MoveOptions(
                values.within(),
                Require.positive("speed", unitsPerSecond),
                values.speedFactor(),
                values.nearEnough(),
                values.areas());
    }

    /** Multiplies the speed, so that one behavior suits quick and slow agents, in pixels or metres. */
    public MoveOptions speedFactor(double factor) {
        return new MoveOptions(
                values.within(),
                values.speed(),
                Require.positive("speedFactor", factor),
                values.nearEnough(),
                values.areas());
    }

    /** Goes as near as it can to a goal that is unreachable, and counts that as arriving. */
    public MoveOptions asNearAsPossible() {
        return new MoveOptions(values.within(), values.speed(), values.speedFactor(), true, values.areas());
    }

    /** Adds an area for paths to keep out of. */
    public MoveOptions avoiding(Area area) {
        List<Area> more = new ArrayList<>(values.areas());
        more.add(Require.notNull("area", area));
        return new MoveOptions(values.within(), values.speed(), values.speedFactor(), values.nearEnough(), more);
    }

    Object[] settings() {
        return new Object[] {
            values.within(),
            values.speed(),
            values.speedFactor(),
            values.nearEnough(),
            values.areas().stream()
                    .map(area -> area instanceof StockArea stock ? stock.numbers() : area)
                    .toArray()
        };
    }
}
