package dev.vigil.movement;

import dev.vigil.agent.internal.Require;
import dev.vigil.movement.internal.area.StockArea;
import java.util.Arrays;

/** How a task travels. It is immutable: each setting returns a copy. */
public final class MoveOptions {
    static final MoveOptions DEFAULTS = new MoveOptions(0, 0, 1, false, new Area[0]);

    final double within;
    /** 0 for the agent's own. */
    final double speed;

    final double speedFactor;
    final boolean nearEnough;
    final Area[] areas;

    /** All the way to the goal or not at all, at the agent's own speed. */
    public static MoveOptions create() {
        return DEFAULTS;
    }

    private MoveOptions(double within, double speed, double speedFactor, boolean nearEnough, Area[] areas) {
        this.within = within;
        this.speed = speed;
        this.speedFactor = speedFactor;
        this.nearEnough = nearEnough;
        this.areas = areas;
    }

    /**
     * Sets the acceptance radius, in the game's units. It is measured along the path, so the far side of a wall is not
     * near. A goal that cannot be stood on, such as a chest, is reached from ground that is this close to it.
     */
    public MoveOptions within(double distance) {
        return new MoveOptions(Require.notNegative("within", distance), speed, speedFactor, nearEnough, areas);
    }

    /** Replaces the speed of the agent's {@link Walk}, in the game's units a second. */
    public MoveOptions speed(double unitsPerSecond) {
        return new MoveOptions(within, Require.positive("speed", unitsPerSecond), speedFactor, nearEnough, areas);
    }

    /** Multiplies the speed, so that one behavior suits quick and slow agents, in pixels or metres. */
    public MoveOptions speedFactor(double factor) {
        return new MoveOptions(within, speed, Require.positive("speedFactor", factor), nearEnough, areas);
    }

    /** Goes as near as it can to a goal that is unreachable, and counts that as arriving. */
    public MoveOptions asNearAsPossible() {
        return new MoveOptions(within, speed, speedFactor, true, areas);
    }

    /** Adds an area for paths to keep out of. */
    public MoveOptions avoiding(Area area) {
        Area[] more = Arrays.copyOf(areas, areas.length + 1);
        more[areas.length] = Require.notNull("area", area);
        return new MoveOptions(within, speed, speedFactor, nearEnough, more);
    }

    Object[] settings() {
        return new Object[] {
            within,
            speed,
            speedFactor,
            nearEnough,
            Arrays.stream(areas)
                    .map(area -> area instanceof StockArea stock ? stock.numbers() : area)
                    .toArray()
        };
    }
}
