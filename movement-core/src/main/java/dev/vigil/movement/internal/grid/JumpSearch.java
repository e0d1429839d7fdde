package dev.vigil.movement.internal.grid;

/**
 * Jump-point search (Harabor and Grastien) with no corner cutting. Only the cells where a shortest path can turn round
 * a wall become nodes. A node is reached from its parent by diagonal steps and then straight ones.
 */
final class JumpSearch {
    private static final int START = 0;

    // An arrival is one of these, negated for the direction that counts down.
    private static final int ALONG_ROW = 1;
    private static final int ALONG_COLUMN = 2;

    private final SearchTree tree;
    private BitLines rows;
    private BitLines columns;
    private int goalInRows;
    private int goalInColumns;
    private int work;

    JumpSearch(SearchTree tree, ClearanceLayer layer) {
        this.tree = tree;
        rows = layer.rows;
        columns = layer.columns;
    }

    int work() {
        return work;
    }

    /** Returns the goal's node. The two cells must be in one region. */
    int run(ClearanceLayer layer, int startX, int startY, int goalX, int goalY) {
        rows = layer.rows;
        columns = layer.columns;
        goalInRows = rows.bit(goalY, goalX);
        goalInColumns = columns.bit(goalX, goalY);
        work = 0;
        tree.begin(goalX, goalY);
        tree.offer(startX, startY, 0, SearchTree.NONE, START);
        int node = tree.pop();
        while (tree.x(node) != goalX || tree.y(node) != goalY) {
            expand(node, tree.x(node), tree.y(node), tree.poppedCost());
            node = tree.pop();
        }
        return node;
    }

    private void expand(int node, int x, int y, long cost) {
        work++;
        int arrival = tree.arrival(node);
        int step = Integer.signum(arrival);
        int bit = rows.bit(y, x);
        if (arrival == START) {
            for (int side = -1; side <= 1; side += 2) {
                scanRow(node, x, y, side, cost);
                scanColumn(node, x, y, side, cost);
                scanDiagonal(node, x, y, side, -1, cost);
                scanDiagonal(node, x, y, side, 1, cost);
            }
        } else if (arrival == step * ALONG_ROW) {
            scanRow(node, x, y, step, cost);
            for (int side = -1; side <= 1; side += 2) {
                if (opensBeside(bit + side * rows.pitch, step)) {
                    scanColumn(node, x, y, side, cost);
                    scanDiagonal(node, x, y, step, side, cost);
                }
            }
        } else {
            scanColumn(node, x, y, step, cost);
            for (int side = -1; side <= 1; side += 2) {
                if (opensBeside(bit + side, step * rows.pitch)) {
                    scanRow(node, x, y, side, cost);
                    scanDiagonal(node, x, y, side, step, cost);
                }
            }
        }
    }

    private boolean opensBeside(int beside, int step) {
        return rows.isBlocked(beside - step) && !rows.isBlocked(beside);
    }

    private void scanDiagonal(int node, int fromX, int fromY, int dx, int dy, long fromCost) {
        int x = fromX;
        int y = fromY;
        long cost = fromCost;
        int down = dy * rows.pitch;
        int bit = rows.bit(y, x);
        while (!rows.isBlocked(bit + dx) && !rows.isBlocked(bit + down) && !rows.isBlocked(bit + dx + down)) {
            bit += dx + down;
            x += dx;
            y += dy;
            cost += SearchTree.DIAGONAL;
            work++;
            if (bit == goalInRows) {
                tree.offer(x, y, cost, node, START);
                return;
            }
            scanRow(node, x, y, dx, cost);
            scanColumn(node, x, y, dy, cost);
        }
    }

    private void scanRow(int node, int x, int y, int step, long cost) {
        int steps = jump(rows, rows.bit(y, x), step, goalInRows);
        if (steps > 0) {
            tree.offer(x + steps * step, y, cost + steps * SearchTree.STRAIGHT, node, step * ALONG_ROW);
        }
    }

    private void scanColumn(int node, int x, int y, int step, long cost) {
        int steps = jump(columns, columns.bit(x, y), step, goalInColumns);
        if (steps > 0) {
            tree.offer(x, y + steps * step, cost + steps * SearchTree.STRAIGHT, node, step * ALONG_COLUMN);
        }
    }

    /** The steps to the goal or the next jump point, or 0 if a wall comes first. */
    private static int jump(BitLines lines, int bit, int step, int goal) {
        int steps = lines.stepsToStop(bit, step);
        int toGoal = (goal - bit) * step;
        if (toGoal > 0 && toGoal <= steps) {
            return toGoal;
        }
        return lines.isBlocked(bit + steps * step) ? 0 : steps;
    }
}
