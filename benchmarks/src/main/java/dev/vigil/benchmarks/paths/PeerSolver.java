package dev.vigil.benchmarks.paths;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;

/** gdx-ai's A* at its best: every edge built beforehand, the octile heuristic, and one reused finder and path. */
final class PeerSolver implements Solver, IndexedGraph<PeerSolver.Node> {
    private static final float DIAGONAL = (float) Math.sqrt(2);
    private static final Heuristic<Node> OCTILE = (a, b) -> {
        int dx = Math.abs(a.x - b.x);
        int dy = Math.abs(a.y - b.y);
        return Math.max(dx, dy) + (DIAGONAL - 1) * Math.min(dx, dy);
    };

    record Node(int x, int y, Array<Connection<Node>> edges) {}

    private record Edge(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    private final Node[] nodes = new Node[Rooms.SIDE * Rooms.SIDE];
    private final DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();
    private final IndexedAStarPathFinder<Node> finder;

    PeerSolver(Rooms rooms) {
        for (int cell = 0; cell < nodes.length; cell++) {
            nodes[cell] = new Node(cell % Rooms.SIDE, cell / Rooms.SIDE, new Array<>(8));
        }
        for (Node node : nodes) {
            for (int i = 0; i < 9 && rooms.isOpen(node.x, node.y); i++) {
                int dx = i % 3 - 1;
                int dy = i / 3 - 1;
                if (rooms.canStep(node.x, node.y, dx, dy)) {
                    Node to = nodes[getIndex(node) + dy * Rooms.SIDE + dx];
                    node.edges.add(new Edge(node, to, dx == 0 || dy == 0 ? 1 : DIAGONAL));
                }
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    @Override
    public double solve(int start, int goal) {
        path.clear();
        finder.searchConnectionPath(nodes[start], nodes[goal], OCTILE, path);
        double length = 0;
        for (int i = 0; i < path.getCount(); i++) {
            length += path.get(i).getCost() > 1 ? Math.sqrt(2) : 1;
        }
        return length;
    }

    @Override
    public int getIndex(Node node) {
        return node.y * Rooms.SIDE + node.x;
    }

    @Override
    public int getNodeCount() {
        return nodes.length;
    }

    @Override
    public Array<Connection<Node>> getConnections(Node from) {
        return from.edges;
    }
}
