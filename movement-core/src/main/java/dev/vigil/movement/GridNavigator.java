package dev.vigil.movement;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.grid.CellBits;
import dev.vigil.movement.internal.grid.ConnectedRegions;
import dev.vigil.movement.internal.grid.GridBody;
import dev.vigil.movement.internal.grid.GridDrawing;
import dev.vigil.movement.internal.grid.GridPlanner;
import dev.vigil.movement.internal.grid.GridRaycaster;
import dev.vigil.movement.internal.grid.GridSnapshot;
import dev.vigil.movement.internal.grid.GridSpot;
import java.util.BitSet;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Paths and line of sight on square cells. Columns run along the ground's {@code u} axis and rows along {@code v}.
 * Heights are ignored unless it has a {@link #heightLimit}: a result keeps the height of the point that it started from. Off the map nothing can walk, and
 * nothing blocks sight.
 *
 * <p>A body is the square around its radius, so it passes any gap that is at least its diameter wide. Every answer
 * depends only on the present cells and the arguments.
 *
 * <p>A navigator holds the state of its doors and its search, so give each world its own, and use it from one thread at
 * a time. They can share a {@link GridMap}.
 */
public final class GridNavigator implements Navigator, Occlusion {

    private final GridMap map;
    private final Space space;
    private final double cellSize;
    private final double originU;
    private final double originV;
    private final byte[] cells;
    private final BitSet changed;
    private final GridRaycaster sight;
    private final GridBody body;
    private final GridSpot spot = new GridSpot();
    private final Vec point = new Vec();
    private @Nullable GridPlanner planner;
    private long version;
    /** Counts the changes of cells, including those that walking does not notice. */
    private long edits;

    private double heightLimit = Double.POSITIVE_INFINITY;
    private boolean acceptsPatchedMap;
    private boolean loadedOntoPatchedMap;

    /** A grid with cells of size 1, where cell (c, r) covers {@code u} from c to c + 1 and {@code v} from r to r + 1. */
    public GridNavigator(GridMap map, Space space) {
        this(map, space, 1, new Vec());
    }

    /**
     * A grid placed anywhere.
     *
     * @param cellSize the side of a cell, in the game's units
     * @param origin the corner of cell (0, 0) where both ground coordinates are lowest
     */
    public GridNavigator(GridMap map, Space space, double cellSize, Vec origin) {
        this.map = Require.notNull("map", map);
        this.space = Require.notNull("space", space);
        this.cellSize = Require.positive("cellSize", cellSize);
        originU = Require.finite("origin", space.u(origin));
        originV = Require.finite("origin", space.v(origin));
        cells = map.copyOfCells();
        changed = new BitSet(cells.length);
        sight = new GridRaycaster(cells, map.width(), map.height());
        body = new GridBody(cells, map, space, cellSize, originU, originV);
    }

    /** The cells as they were built, before any {@link #setCell}. */
    public GridMap map() {
        return map;
    }

    @Override
    public Space space() {
        return space;
    }

    /** The side of a cell, in the game's units. */
    public double cellSize() {
        return cellSize;
    }

    /** The column of a point, which may be off the map. */
    public int column(Vec point) {
        return (int) Math.floor(x(point));
    }

    /** The row of a point, which may be off the map. */
    public int row(Vec point) {
        return (int) Math.floor(y(point));
    }

    private double x(Vec point) {
        return (space.u(point) - originU) / cellSize;
    }

    private double y(Vec point) {
        return (space.v(point) - originV) / cellSize;
    }

    /** Sets {@code out} to the center of a cell, at height 0, and returns it. */
    public Vec center(int column, int row, Vec out) {
        return space.point(originU + (column + 0.5) * cellSize, originV + (row + 0.5) * cellSize, 0, out);
    }

    /** What a cell is now. It must be on the map. */
    public GridCell cell(int column, int row) {
        return CellBits.cell(cells[map.index(column, row)]);
    }

    /** Changes a cell, as a door does. It must be on the map. */
    public void setCell(int column, int row, GridCell cell) {
        int index = map.index(column, row);
        boolean walkingChanges = ((cells[index] ^ CellBits.of(cell)) & CellBits.BLOCKS_WALKING) != 0;
        edits += cells[index] == CellBits.of(cell) ? 0 : 1;
        cells[index] = CellBits.of(cell);
        changed.set(index, cell != map.cellAt(index));
        if (walkingChanges) {
            body.cellChanged(column, row);
            version++;
        }
    }

    /** A door of one cell, which is a wall when shut. It is open or shut as that cell now is. */
    public GridDoor door(int column, int row) {
        return door(column, row, 1, 1, GridCell.WALL);
    }

    /**
     * A door of several cells, from its lowest column and row.
     *
     * @param shut what they are when it is shut: {@code PIT} makes a gate that can be seen through
     */
    public GridDoor door(int column, int row, int width, int height, GridCell shut) {
        return new GridDoor(this, column, row, width, height, shut);
    }

    /**
     * Makes a goal unreachable if it is more than this far above or below the start, as up a ladder. A partial path ends
     * under it. Choose more than a jump's height. There is no limit by default. A restore notes a difference.
     */
    public GridNavigator heightLimit(double height) {
        if (space == Space.XY) {
            throw new IllegalStateException(
                    "space XY has no heights: make the top of a ladder a patch of cells that is cut off by pits");
        }
        heightLimit = Require.notNegative("heightLimit", height);
        version++;
        return this;
    }

    private boolean isTooHigh(PathRequest request) {
        return Math.abs(space.height(request.to()) - space.height(request.from())) > heightLimit;
    }

    /** The first cell at or after {@code index} (row times width, plus column) that differs from the map, or -1. */
    int nextChangedCell(int index) {
        return changed.nextSetBit(index);
    }

    /** Puts every cell back as the map has it. */
    void revertCells() {
        for (int index = nextChangedCell(0); index >= 0; index = nextChangedCell(index + 1)) {
            setCell(index % map.width(), index / map.width(), map.cellAt(index));
        }
    }

    /**
     * Lets it load snapshots that were made on another map of the same size, which it otherwise refuses. The saved
     * {@link #setCell} changes are put on this map, and paths that it cuts are planned again. The restore's report says
     * so.
     */
    public GridNavigator acceptPatchedMap() {
        acceptsPatchedMap = true;
        return this;
    }

    @Override
    public boolean wasRestoredOntoOtherGround() {
        return loadedOntoPatchedMap;
    }

    private long settingsDigest() {
        return DoubleStream.of(cellSize, originU, originV, heightLimit)
                .mapToLong(number -> Double.doubleToLongBits(number + 0.0))
                .reduce(0, Hashing::fold);
    }

    /** Saves the cells that differ from the map. */
    @Override
    public void save(SnapshotWriter out) {
        GridSnapshot.save(this, map.digest, settingsDigest(), changed, out);
    }

    @Override
    public Runnable load(SnapshotReader in) {
        GridSnapshot saved = new GridSnapshot(this, map.digest, settingsDigest(), acceptsPatchedMap, in);
        return () -> {
            loadedOntoPatchedMap = saved.patched;
            revertCells();
            saved.apply(this);
        };
    }

    /** Whether a point lies in a cell that can be walked on. */
    public boolean isWalkable(Vec point) {
        double x = x(point);
        double y = y(point);
        boolean onMap = x >= 0 && x < map.width() && y >= 0 && y < map.height();
        return onMap && !cell((int) x, (int) y).blocksWalking();
    }

    /** Whether no cell that blocks sight lies on the line, its ends included. It is the same in both directions. */
    public boolean hasLineOfSight(Vec from, Vec to) {
        return !sight.blocks(x(from), y(from), x(to), y(to));
    }

    @Override
    public boolean fits(Space other) {
        return (other == Space.Y_UP) == (space == Space.Y_UP);
    }

    @Override
    public boolean blocks(Sightline line) {
        return !hasLineOfSight(line.from(), line.to());
    }

    /**
     * Finds a shortest path over eight neighbours that cuts no corner, and straightens it if asked to. A start less than
     * a cell off walkable ground first steps onto it. A goal less than a quarter of a cell off counts as reached from
     * beside it. An end that is not finite gives no path.
     */
    @Override
    public void findPath(PathRequest request, NavPath path) {
        if (request.from().isFinite() && request.to().isFinite() && (request.allowsPartial() || !isTooHigh(request))) {
            planner().plan(request, path);
            if (path.isComplete() && isTooHigh(request)) {
                path.finish(PathStatus.PARTIAL);
            }
        } else {
            path.clear();
        }
    }

    /** Needs no search, unless walls leave a way and there are areas to avoid. */
    @Override
    public boolean isReachable(PathRequest request) {
        return !isTooHigh(request)
                && planner().isConnected(request)
                && (request.areaCount() == 0 || Navigator.super.isReachable(request));
    }

    // A grid that only blocks sight never needs the search's memory.
    private GridPlanner planner() {
        if (planner == null) {
            planner = new GridPlanner(body);
        }
        return planner;
    }

    @Override
    public boolean nearestWalkable(Vec point, double radius, Vec out) {
        body.setRadius(radius);
        if (!body.place(point, ConnectedRegions.ANY, Double.POSITIVE_INFINITY, spot)) {
            return false;
        }
        body.pointNear(spot, point, point, out);
        return true;
    }

    /** Picks evenly among the reachable cells in range, however few of the cells in range those are. */
    @Override
    public boolean randomPoint(PathRequest request, double range, AiRandom random, Vec out) {
        double reach = Require.notNegative("range", range) / cellSize;
        int region = GridPlanner.startRegion(body, request, spot);
        if (region == ConnectedRegions.ANY || !request.to().isFinite()) {
            return false;
        }
        double x = body.x(request.to());
        double y = body.y(request.to());
        PathRequest probe = request.scratchCopy();
        for (int tries = 0; tries < 16 && body.layer().regions().pickCell(region, x, y, reach, random, spot); tries++) {
            double centerX = spot.x;
            double centerY = spot.y;
            spot.set(centerX + random.between(-0.49, 0.49), centerY + random.between(-0.49, 0.49));
            body.pushOffWalls(spot);
            if (spot.distanceTo(x, y) > reach) {
                spot.set(centerX, centerY);
            }
            body.point(spot.x, spot.y, request.from(), probe.to());
            if (isReachable(probe)) {
                out.set(probe.to());
                return true;
            }
        }
        return Navigator.super.randomPoint(request, range, random, out);
    }

    /** A body that starts in a wall, as when a door shuts on it, spends the step on getting out if that is under a cell. */
    @Override
    public boolean moveAlong(Vec from, Vec to, double radius, Vec out) {
        body.setRadius(radius);
        double x = body.x(from);
        double y = body.y(from);
        double toX = body.x(to);
        double toY = body.y(to);
        if (body.isClear(x, y, toX, toY)) {
            space.point(space.u(to), space.v(to), space.height(from), out);
            return true;
        }
        double step = space.groundDistance(from, to) / cellSize;
        if (!Double.isFinite(step) || !body.place(from, ConnectedRegions.ANY, GridPlanner.START_SLACK, spot)) {
            out.set(from);
            return false;
        }
        double escape = spot.distanceTo(x, y);
        if (escape > step) {
            spot.set(x + (spot.x - x) * step / escape, y + (spot.y - y) * step / escape);
        } else if (step > 0) {
            double rest = 1 - escape / step;
            body.slide(spot, (toX - x) * rest, (toY - y) * rest);
        }
        body.pointNear(spot, from, from, out);
        return false;
    }

    @Override
    public void draw(DebugDraw draw) {
        if (draw.scenery("walls", edits)) {
            new GridDrawing(this).draw(draw);
        }
    }

    @Override
    public long version() {
        return version;
    }

    @Override
    public boolean isStillWalkable(NavPath path, int next, double radius) {
        body.setRadius(radius);
        for (int i = Math.max(1, next); i < path.size(); i++) {
            path.waypoint(i - 1, point);
            double x = body.x(point);
            double y = body.y(point);
            path.waypoint(i, point);
            if (!body.isClear(x, y, body.x(point), body.y(point))) {
                return false;
            }
        }
        return true;
    }
}
