package dev.vigil.movement.internal.grid;

import java.util.Arrays;

/**
 * The open list and the nodes of an A* search toward one cell. Costs are fixed-point, so that equal routes tie exactly.
 * Nodes are packed in the order found, which keeps a search in the cache and makes clearing free.
 */
final class SearchTree {
    static final int NONE = -1;
    static final long STRAIGHT = 1L << 22;
    static final long DIAGONAL = Math.round(STRAIGHT * Math.sqrt(2));

    /** The low bits of a key hold the cells left to go, so that a tie goes to the node nearer the goal. */
    private static final int TIE_BITS = 13;

    private static final long CLOSED = -1;

    private final int width;

    /** Never cleared: an entry counts only if the node that it names is in use and names the cell. */
    private final int[] nodeOfCell;

    private int[] places = new int[256];
    private int[] parents = new int[256];
    private byte[] arrivals = new byte[256];
    private long[] costs = new long[256];
    private int nodeCount;

    private long[] heapKeys = new long[256];
    private int[] heapNodes = new int[256];
    private int heapSize;

    private int goalX;
    private int goalY;
    private long poppedCost;

    SearchTree(int width, int height) {
        this.width = width;
        nodeOfCell = new int[width * height];
    }

    void begin(int goalX, int goalY) {
        this.goalX = goalX;
        this.goalY = goalY;
        nodeCount = 0;
        heapSize = 0;
    }

    int x(int node) {
        return places[node] & 0xFFFF;
    }

    int y(int node) {
        return places[node] >> 16;
    }

    int parent(int node) {
        return parents[node];
    }

    /** What the search passed to {@link #offer} with the best route to this node. */
    int arrival(int node) {
        return arrivals[node];
    }

    /** The cost of the node that {@link #pop} last returned. */
    long poppedCost() {
        return poppedCost;
    }

    /** Records a route to a cell, unless one as cheap is known. */
    void offer(int x, int y, long cost, int parent, int arrival) {
        int place = y << 16 | x;
        int node = nodeOfCell[y * width + x];
        if (node >= nodeCount || places[node] != place) {
            node = addNode(place);
            nodeOfCell[y * width + x] = node;
        } else if (costs[node] <= cost) {
            return;
        }
        costs[node] = cost;
        parents[node] = parent;
        arrivals[node] = (byte) arrival;
        int dx = Math.abs(x - goalX);
        int dy = Math.abs(y - goalY);
        int far = Math.max(dx, dy);
        long estimate = far * STRAIGHT + Math.min(dx, dy) * (DIAGONAL - STRAIGHT);
        push((cost + estimate) << TIE_BITS | far, node);
    }

    private int addNode(int place) {
        if (nodeCount == places.length) {
            places = Arrays.copyOf(places, 2 * nodeCount);
            parents = Arrays.copyOf(parents, 2 * nodeCount);
            arrivals = Arrays.copyOf(arrivals, 2 * nodeCount);
            costs = Arrays.copyOf(costs, 2 * nodeCount);
        }
        places[nodeCount] = place;
        return nodeCount++;
    }

    /** Closes and returns the most promising node, or {@link #NONE}. */
    int pop() {
        while (heapSize > 0) {
            int node = heapNodes[0];
            removeTop();
            if (costs[node] != CLOSED) {
                poppedCost = costs[node];
                costs[node] = CLOSED;
                return node;
            }
        }
        return NONE;
    }

    private void push(long key, int node) {
        if (heapSize == heapKeys.length) {
            heapKeys = Arrays.copyOf(heapKeys, 2 * heapSize);
            heapNodes = Arrays.copyOf(heapNodes, 2 * heapSize);
        }
        siftUp(heapSize++, key, node);
    }

    private void siftUp(int hole, long key, int node) {
        int at = hole;
        while (at > 0 && heapKeys[(at - 1) >> 1] > key) {
            int parent = (at - 1) >> 1;
            heapKeys[at] = heapKeys[parent];
            heapNodes[at] = heapNodes[parent];
            at = parent;
        }
        heapKeys[at] = key;
        heapNodes[at] = node;
    }

    // The hole sinks to a leaf with no branch to mispredict, and the last entry seldom rises far from there.
    private void removeTop() {
        int last = --heapSize;
        int at = 0;
        for (int child = 1; child < last; child = 2 * at + 1) {
            child += (int) ((heapKeys[child + 1] - heapKeys[child]) >>> 63);
            heapKeys[at] = heapKeys[child];
            heapNodes[at] = heapNodes[child];
            at = child;
        }
        if (at != last) {
            siftUp(at, heapKeys[last], heapNodes[last]);
        }
    }
}
