package dev.vigil.examples.stealth;

import dev.vigil.agent.Vec;
import dev.vigil.examples.stage.Cell;
import dev.vigil.examples.stage.Prop;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridNavigator;
import java.util.ArrayList;
import java.util.List;

/**
 * A map with a patch of tall grass and a ladder.
 *
 * @param grassFrom the corner of the patch with the least x and y
 * @param grassTo the opposite corner
 * @param ladderTop the centre of a cell that can be seen into and not walked to
 */
record Level(GridNavigator grid, Vec grassFrom, Vec grassTo, Vec ladderFoot, Vec ladderTop) {
    /** Changes the grid, to raise the platform at the ladder's top. The grass fills a rectangle between two cells. */
    static Level build(GridNavigator grid, Cell grassA, Cell grassB, Cell ladderFoot, Cell ladderTop) {
        grid.setCell(ladderTop.column(), ladderTop.row(), GridCell.PIT);
        Vec from = new Vec(Math.min(grassA.column(), grassB.column()), Math.min(grassA.row(), grassB.row()));
        Vec to = new Vec(Math.max(grassA.column(), grassB.column()) + 1, Math.max(grassA.row(), grassB.row()) + 1);
        return new Level(grid, from, to, ladderFoot.centre(), ladderTop.centre());
    }

    boolean isGrass(Vec point) {
        return point.x >= grassFrom.x && point.x < grassTo.x && point.y >= grassFrom.y && point.y < grassTo.y;
    }

    List<Prop> props() {
        List<Prop> props = new ArrayList<>();
        props.add(new Prop(Cell.at(ladderTop), 'H', "ladder"));
        for (int row = (int) grassFrom.y; row < grassTo.y; row++) {
            for (int column = (int) grassFrom.x; column < grassTo.x; column++) {
                props.add(new Prop(new Cell(column, row), '"', "grass"));
            }
        }
        return props;
    }
}
