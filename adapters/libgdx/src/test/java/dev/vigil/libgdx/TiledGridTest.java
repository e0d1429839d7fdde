package dev.vigil.libgdx;

import static dev.vigil.movement.GridCell.PIT;
import static dev.vigil.movement.GridCell.SMOKE;
import static dev.vigil.movement.GridCell.WALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.maps.tiled.TiledMap;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.PathRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each picture is as Tiled shows the map, top row first, and is checked with {@code flipY} both on and off. */
class TiledGridTest {
    /** 1 is plain, 2 is solid, 3 is not, 4 has a bar at the top left and a sensor, and 5 is tall and offset. */
    private static final String TILES = """
            <tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='4' columns='4'>
             <image source='tiles.png' width='64' height='16'/>
             <tile id='1'><properties><property name='solid' type='bool' value='true'/></properties></tile>
             <tile id='2'><properties><property name='solid' type='bool' value='false'/></properties></tile>
             <tile id='3'><objectgroup>
              <object x='0' y='0' width='8' height='4'/>
              <object name='sensor' x='0' y='0' width='16' height='16'/>
             </objectgroup></tile>
            </tileset>
            <tileset firstgid='5' name='tall' tilewidth='16' tileheight='32' tilecount='1' columns='1'>
             <tileoffset x='16' y='16'/>
             <image source='tall.png' width='16' height='32'/>
             <tile id='0'><objectgroup><object x='0' y='0' width='16' height='16'/></objectgroup></tile>
            </tileset>
            """;

    private static final String FOUR = "width='4' height='4' tilewidth='16' tileheight='16'";
    private static final String ONE = "width='1' height='1' tilewidth='16' tileheight='16'";

    @TempDir
    Path folder;

    private TiledMap load(String attributes, String layers, boolean flipY) throws IOException {
        String text = "<map " + attributes + ">" + TILES + layers + "</map>";
        return Headless.load(Files.writeString(folder.resolve("map.tmx"), text), flipY);
    }

    private static String tiles(String name, int side, String ids) {
        return "<layer name='" + name + "' width='" + side + "' height='" + side + "'><data encoding='csv'>" + ids
                + "</data></layer>";
    }

    private static String objects(String objects) {
        return "<objectgroup name='things' visible='0'>" + objects + "</objectgroup>";
    }

    private void check(String size, String layers, UnaryOperator<TiledGrid> rules, String picture) throws IOException {
        assertThat(picture(rules.apply(start(load(size, layers, true))).build(), true))
                .isEqualTo(picture);
        assertThat(picture(rules.apply(start(load(size, layers, false)).yDown()).build(), false))
                .as("with Y down")
                .isEqualTo(picture);
    }

    private static TiledGrid start(TiledMap map) {
        return TiledGrid.of(map, 1).ignoring(object -> "sensor".equals(object.getName()));
    }

    private static String picture(GridNavigator grid, boolean yUp) {
        StringJoiner rows = new StringJoiner(" ");
        int height = grid.map().height();
        for (int row = 0; row < height; row++) {
            StringBuilder letters = new StringBuilder();
            for (int column = 0; column < grid.map().width(); column++) {
                letters.append(
                        switch (grid.cell(column, yUp ? height - 1 - row : row)) {
                            case OPEN -> '.';
                            case PIT -> '~';
                            case SMOKE -> '*';
                            case WALL -> '#';
                        });
            }
            rows.add(letters);
        }
        return rows.toString();
    }

    @Test
    void tileLayersAddUp() throws IOException {
        String layers = tiles("water", 4, "1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0")
                + tiles("fog", 4, "0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,3");
        check(FOUR, layers, grid -> grid.tiles("water", PIT).tiles("fog", SMOKE), "~#*. .... .... ...*");
    }

    @Test
    void aPropertyBlocksUnlessItIsFalse() throws IOException {
        String layers =
                tiles("a", 4, "1,2,3,0,0,0,0,0,0,0,0,0,0,0,0,0") + tiles("b", 4, "0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0");
        check(FOUR, layers, grid -> grid.tilesWith("solid", WALL), ".#.. #... .... ....");
        check(FOUR, layers, grid -> grid.tilesWith("solid", WALL, "b"), ".... #... .... ....");
    }

    /** The bits are Tiled's: 4 is horizontal, 2 vertical, and 1 diagonal, which comes first. */
    @ParameterizedTest
    @CsvSource({
        "0, '##.. .... .... ....'",
        "4, '..## .... .... ....'",
        "2, '.... .... .... ##..'",
        "6, '.... .... .... ..##'",
        "1, '#... #... .... ....'",
        "5, '...# ...# .... ....'",
        "3, '.... .... #... #...'",
        "7, '.... .... ...# ...#'"
    })
    void aTilesShapesAreFlippedWithIt(long bits, String picture) throws IOException {
        check(
                ONE,
                tiles("a", 1, "" + (bits << 29 | 4)),
                grid -> grid.cellsPerTile(4).tileShapes(WALL),
                picture);
    }

    @Test
    void aTallTileStandsOnItsCellAndIsOffset() throws IOException {
        check(
                FOUR,
                tiles("a", 4, "0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0"),
                grid -> grid.tileShapes(WALL),
                ".... .... .#.. ....");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <object x='16' y='0' width='32' height='16'/>                             | .##. .... .... ....
            <object x='15' y='17' width='2' height='2'/>                              | .... ##.. .... ....
            <object x='-1e9' y='48' width='2e9' height='1e6'/>                        | .... .... .... ####
            <object x='32' y='16' width='32' height='16' rotation='90'/>              | .... .#.. .#.. ....
            <object x='32' y='0' width='0' height='32'/>                              | ..#. ..#. .... ....
            <object x='8' y='8'/><object x='24' y='8'><point/></object>               | .... .... .... ....
            <object x='0' y='0' width='32' height='16'><text>hi</text></object>       | .... .... .... ....
            <object name='sensor' x='0' y='0' width='32' height='16'/>                | .... .... .... ....
            <object x='16' y='0' width='32' height='16'><ellipse/></object>           | .##. .... .... ....
            <object x='12' y='12' width='40' height='40'><ellipse/></object>          | .##. #### #### .##.
            <object x='0' y='0'><polygon points='0,0 64,0 0,64'/></object>            | #### ###. ##.. #...
            <object><polygon points='0,0 16,0 16,32 32,32 32,0 48,0 48,48 0,48'/></object> | #.#. #.#. ###. ....
            <object x='32' y='0' rotation='90'><polygon points='0,0 32,0 0,32'/></object>  | ##.. .#.. .... ....
            <object x='8' y='8'><polyline points='0,0 32,0 32,32 0,32 0,0'/></object> | ###. #.#. ###. ....
            <object x='0' y='0'><polyline points='0,0 48,48'/></object>               | #... .#.. ..#. ....
            <object x='8' y='8' rotation='90'><polyline points='0,0 32,0'/></object>  | #... #... #... ....
            <object gid='1' x='16' y='32' width='32' height='16'/>                    | .... .##. .... ....
            <object gid='1' x='16' y='32' width='32' height='16' rotation='90'/>      | .... .... .#.. .#..
            <object gid='1' x='16' y='32'/>                                           | .... .#.. .... ....
            <object gid='4' x='0' y='64' width='64' height='64'/>                     | ##.. .... .... ....
            <object gid='2147483652' x='0' y='64' width='64' height='64'/>            | ..## .... .... ....
            """)
    void anObjectBlocksTheCellsThatItReachesInto(String object, String picture) throws IOException {
        check(FOUR, objects(object), grid -> grid.objects("things", WALL), picture);
    }

    @Test
    void theOffsetsOfGroupsAndLayersAddUp() throws IOException {
        String layers = "<group name='house' offsetx='16'><group name='cellar' offsety='16'>"
                + "<objectgroup name='walls' offsetx='16' offsety='16'><object width='16' height='16'/></objectgroup>"
                + tiles("floor", 4, "1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0") + "</group></group>"
                + "<objectgroup name='walls'><object width='16' height='16'/></objectgroup>";
        check(FOUR, layers, grid -> grid.objects("cellar/walls", WALL).tiles("house", PIT), ".... .~.. ..#. ....");
        check(FOUR, layers, grid -> grid.objects("walls", WALL), "#... .... ..#. ....");
    }

    @Test
    void theGridIsInWorldUnits() throws IOException {
        TiledMap map = load(FOUR, objects("<object x='16' y='0' width='8' height='8'/>"), true);
        GridNavigator grid = TiledGrid.of(map, 1 / 8f)
                .cellsPerTile(2)
                .origin(-10, 20)
                .objects("things", WALL)
                .build();
        assertThat(grid.cellSize()).isEqualTo(1);
        assertThat(grid.isWalkable(new Vec(-7.5, 27.5))).isFalse();
        assertThat(grid.isWalkable(new Vec(-7.5, 26.5))).isTrue();
    }

    @Test
    void tilesThatAreNotSquareAreCoveredBySquareCells() throws IOException {
        TiledMap map =
                load("width='3' height='3' tilewidth='16' tileheight='24'", tiles("a", 3, "0,0,0,0,0,0,1,0,0"), true);
        assertThat(picture(TiledGrid.of(map, 1).tiles("a", WALL).build(), true)).isEqualTo("~~~ ... ... #.. #..");
    }

    @Test
    void noLineAcrossTheMapLeaksEvenAlongTheBordersOfCells() {
        AiRandom random = new AiRandom(1);
        for (int i = 0; i < 2000; i++) {
            float[] line = new float[12];
            for (int point = 0; point < 6; point++) {
                double noise = i % 3 == 0 ? 0 : i % 3 == 1 ? 0.003 : 1;
                line[2 * point] = (float) (4 * point - 2 + random.between(-noise, noise));
                line[2 * point + 1] = (float) (4 + random.nextInt(i % 2 == 0 ? 1 : 8) + random.between(-noise, noise));
            }
            Raster raster = new Raster(16, 16);
            raster.paint(Figure.of(line, false), WALL);
            GridNavigator grid = new GridNavigator(raster.toMap(), Space.XY);
            Vec below = new Vec(random.between(0, 16), 0.5);
            Vec above = new Vec(random.between(0, 16), 15.5);
            assertThat(grid.isReachable(new PathRequest().between(below, above)))
                    .isFalse();
            assertThat(grid.hasLineOfSight(below, above)).isFalse();
        }
    }

    @Test
    void mistakesAreRefusedByName() throws IOException {
        TiledMap map = load(ONE, tiles("ground", 1, "1") + objects("<object x='NaN' width='1' height='1'/>"), true);
        assertThatThrownBy(() -> start(map).tiles("things", WALL))
                .hasMessage(
                        "the map has no tile layer \"things\"; its tile layers are [ground] and its object layers are [things]");
        assertThatThrownBy(() -> start(map).objects("thing", WALL)).hasMessageContaining("no object layer \"thing\"");
        assertThatThrownBy(() -> start(map).tileShapes(WALL, "roof")).hasMessageContaining("\"roof\"");
        assertThatThrownBy(() -> start(map).tilesWith("Solid", WALL)).hasMessageContaining("property \"Solid\"");
        assertThatThrownBy(() -> start(map).objects("things", WALL).build())
                .hasMessageContaining("\"things\" has a shape");
        assertThatThrownBy(() -> start(map).cellsPerTile(0)).hasMessageContaining("cellsPerTile");
        assertThatThrownBy(() -> start(map).cellsPerTile(5000).build()).hasMessageContaining("5000 by 5000");
        assertThatThrownBy(() -> TiledGrid.of(map, 0)).hasMessageContaining("unitScale");
        assertThatThrownBy(() -> start(new TiledMap())).hasMessageContaining("\"width\"");
        for (String orientation : new String[] {"isometric", "staggered", "hexagonal"}) {
            TiledMap other = load(ONE + " orientation='" + orientation + "'", "", true);
            assertThatThrownBy(() -> start(other)).hasMessageContaining("the map is " + orientation);
        }
    }
}
