package dev.vigil.examples.stage;

import dev.vigil.agent.Vec;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Draws a map in text, with the cast where it stands now. A large map is cropped around the lead and the player. */
public final class MapPicture {
    private static final int COLUMNS = 72;
    private static final int ROWS = 30;

    private MapPicture() {}

    /** A ruler, the rows, and a legend. */
    public static List<String> draw(GridMap map, List<Role> cast) {
        Cell lead = cellOf(cast.get(0));
        Cell player = cast.stream()
                .filter(Role::isPlayer)
                .findFirst()
                .map(MapPicture::cellOf)
                .orElse(lead);
        int width = Math.min(COLUMNS, map.width());
        int height = Math.min(ROWS, map.height());
        int left = start(lead.column(), player.column(), width, map.width());
        int top = start(lead.row(), player.row(), height, map.height());

        Map<Cell, Role> occupants = new LinkedHashMap<>();
        for (Role role : cast) {
            occupants.merge(cellOf(role), role, (earlier, later) -> later.isPlayer() ? later : earlier);
        }
        List<String> lines = new ArrayList<>(List.of(ruler(left, width)));
        Map<Character, String> legend = new TreeMap<>();
        for (int row = top; row < top + height; row++) {
            StringBuilder line = new StringBuilder(margin(row % 5 == 0 ? String.valueOf(row) : ""));
            for (int column = left; column < left + width; column++) {
                Role role = occupants.get(new Cell(column, row));
                GridCell cell = map.cell(column, row);
                char mark = role != null ? role.mark() : letter(cell);
                if (role != null || cell != GridCell.OPEN) {
                    legend.put(
                            mark,
                            mark + " "
                                    + (role != null
                                            ? role.legend()
                                            : cell.name().toLowerCase(Locale.ROOT)));
                }
                line.append(mark);
            }
            lines.add(line.toString());
        }
        boolean cropped = width < map.width() || height < map.height();
        lines.add(margin("") + String.join("   ", legend.values()) + (cropped ? "   (a part of the map)" : ""));
        return lines;
    }

    private static String margin(String label) {
        return String.format(Locale.ROOT, "%4s ", label);
    }

    private static String ruler(int left, int width) {
        StringBuilder ruler = new StringBuilder();
        for (int column = left; column < left + width; column++) {
            if (ruler.length() <= column - left) {
                ruler.append(column % 10 == 0 ? String.valueOf(column) : " ");
            }
        }
        return (margin("") + ruler).stripTrailing();
    }

    /** Centres the window between two cells, as far as it then still holds the first. */
    private static int start(int first, int second, int window, int side) {
        int start = Math.max(first - window + 1, Math.min(first, (first + second - window) / 2));
        return Math.max(0, Math.min(start, side - window));
    }

    private static Cell cellOf(Role role) {
        return Cell.at(role.actor().position(new Vec()));
    }

    private static char letter(GridCell cell) {
        return switch (cell) {
            case OPEN -> '.';
            case PIT -> '~';
            case SMOKE -> '*';
            case WALL -> '#';
        };
    }
}
