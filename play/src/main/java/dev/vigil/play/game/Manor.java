package dev.vigil.play.game;

import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.examples.stealth.Level;
import dev.vigil.examples.stealth.Level.Ladder;
import dev.vigil.examples.stealth.Level.Patch;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import java.util.List;

/** Where the heist happens. Its pits are a low roof, which guards can see onto and cannot walk on. */
public final class Manor {
    private static final GridMap MAP = GridMap.ofRows("""
            ##############################
            #...........#.......#........#
            #...........#.......#........#
            #..##.....~~~~~.....#........#
            #..##.....~~~~~.....#........#
            #.........~~~~~.....####..####
            #...........#................#
            #...........#................#
            #......##...#....##..........#
            #......##........##..........#
            #............................#
            #...........#................#
            #...........#........##......#
            #..##.......#........##......#
            #..##.......#...##...........#
            #...........#...##...........#
            #............................#
            #............................#
            #...........#................#
            ##############################
            """);

    private static final List<Patch> GRASS = List.of(
            new Patch(1, 6, 3, 5),
            new Patch(5, 1, 4, 3),
            new Patch(6, 12, 4, 3),
            new Patch(16, 1, 4, 3),
            new Patch(19, 7, 3, 3),
            new Patch(13, 12, 3, 3),
            new Patch(23, 11, 5, 2));
    private static final List<Ladder> LADDERS = List.of(
            new Ladder(new Vec(9.5, 4.5), new Vec(10.5, 4.5)), new Ladder(new Vec(15.5, 3.5), new Vec(14.5, 3.5)));

    static final List<Pose> GUARDS = List.of(
            new Pose().at(11.5, 10).facing(-1, 0.25),
            new Pose().at(7.5, 6.5).facing(-1, -0.5),
            new Pose().at(25, 6.4).facing(0, 1),
            new Pose().at(20.5, 16.5).facing(-1, -0.2));
    static final Pose DOG = new Pose().at(14.5, 17.5).facing(-1, 0);
    static final Pose CIVILIAN = new Pose().at(26, 16).facing(0, -1);

    private Manor() {}

    /** Where the intruder comes in, and has to get back to. */
    public static Vec gate() {
        return new Vec(2.5, 17.5);
    }

    public static Vec jewel() {
        return new Vec(26.5, 2.5);
    }

    static Level level() {
        return new Level(new GridNavigator(MAP, Space.XY), GRASS, LADDERS);
    }

    /** The map as one who has climbed a ladder finds it. */
    static GridNavigator roof() {
        GridMap.Cells cells = (column, row) -> MAP.cell(column, row) == GridCell.PIT ? GridCell.OPEN : GridCell.WALL;
        return new GridNavigator(GridMap.of(MAP.width(), MAP.height(), cells), Space.XY);
    }
}
