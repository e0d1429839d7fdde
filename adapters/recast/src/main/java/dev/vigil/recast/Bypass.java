package dev.vigil.recast;

import static dev.vigil.recast.Axes.across;

import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One search for a way round areas. Detour can only rule out whole polygons, and one of those may be a whole room, so
 * this is A* on a lattice that is laid over the surface as it goes.
 */
final class Bypass {
    private static final int MAX_NODES = 4096;

    /** Ground in an area counts as so many times longer, so that a body that starts there leaves by a short way. */
    private static final double DREAD = 10;

    /** Trades a little length, which straightening wins back, for a much smaller search. */
    private static final double HASTE = 1.2;

    private record Cell(long column, long row, long polygon) {}

    private record Node(Spot spot, @Nullable Node parent, double cost, double left, int order) {
        double total() {
            return cost + HASTE * left;
        }
    }

    private final Surface surface;
    private final Hazards hazards;
    private final Spot goal;
    private final double spacing;
    private final Set<Cell> closed = new HashSet<>();
    private final PriorityQueue<Node> open =
            new PriorityQueue<>(Comparator.comparingDouble(Node::total).thenComparingInt(Node::order));
    private int made;
    private boolean arrived;

    Bypass(Surface surface, Hazards hazards, Spot goal) {
        this.surface = surface;
        this.hazards = hazards;
        this.goal = goal;
        spacing = 1.5 * surface.stride;
    }

    boolean arrived() {
        return arrived;
    }

    int work() {
        return made;
    }

    /** The way from the start to the goal, or else to the nearest ground that it found outside the areas. */
    List<Spot> from(Spot start) {
        Node first = node(start, null, 0);
        Spot inside = surface.inward(start);
        boolean trapped = hazards.touch(start.at());
        open.add(!trapped && hazards.cut(start.at(), inside.at()) ? first : node(inside, first, 0));
        Node best = trapped ? null : first;
        boolean hopeless = hazards.touch(goal.at());
        while (!open.isEmpty() && closed.size() < MAX_NODES) {
            Node node = open.remove();
            Vec at = node.spot.at();
            if (!closed.add(cell(node.spot))) {
                continue;
            }
            // For a goal in an area, it is enough to have looked all round the rim.
            if (hopeless && best != null && node.total() > best.cost + 5 * best.left + spacing) {
                break;
            }
            boolean inArea = hazards.touch(at);
            if (!inArea && (best == null || node.left < best.left)) {
                best = node;
            }
            if (!hopeless && !inArea && node.left <= 2 * spacing + surface.climb && leadsToGoal(node.spot)) {
                arrived = true;
                return trace(node(goal, node, 0));
            }
            expand(node, inArea);
        }
        return trace(best == null ? first : best);
    }

    private boolean leadsToGoal(Spot spot) {
        Spot end = surface.straight(spot, surface.inward(goal).at());
        return end != null && Math.abs(end.at().y - goal.at().y) <= surface.climb && !hazards.cut(spot.at(), goal.at());
    }

    private void expand(Node node, boolean inArea) {
        Vec at = node.spot.at();
        Cell cell = cell(node.spot);
        for (int i = 0; i < 9; i++) {
            long column = cell.column + i % 3 - 1;
            long row = cell.row + i / 3 - 1;
            if (closed.contains(new Cell(column, row, cell.polygon))) {
                continue;
            }
            Vec aim = new Vec(column * spacing, at.y, row * spacing);
            Spot next = surface.straight(node.spot, aim);
            if (next == null) {
                // Sliding finds passages that are narrower than the lattice.
                next = surface.straight(
                        node.spot, surface.inward(surface.step(node.spot, aim)).at());
            }
            if (next != null && !closed.contains(cell(next)) && (inArea || !hazards.cut(at, next.at()))) {
                open.add(node(next, node, node.cost + across(at, next.at()) * (inArea ? DREAD : 1)));
            }
        }
    }

    private Node node(Spot spot, @Nullable Node parent, double cost) {
        return new Node(spot, parent, cost, spot.at().distanceTo(goal.at()), made++);
    }

    private Cell cell(Spot spot) {
        return new Cell(Math.round(spot.at().x / spacing), Math.round(spot.at().z / spacing), spot.polygon());
    }

    private static List<Spot> trace(Node end) {
        List<Spot> way = new ArrayList<>();
        for (Node node = end; node != null; node = node.parent) {
            way.add(node.spot);
        }
        Collections.reverse(way);
        return way;
    }
}
