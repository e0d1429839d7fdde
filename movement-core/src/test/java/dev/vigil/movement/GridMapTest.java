package dev.vigil.movement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class GridMapTest {
    private static final String CLEAN = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

    private static GridMap read(byte[] bytes) throws IOException {
        return GridMap.readMovingAi(new ByteArrayInputStream(bytes), "a.map");
    }

    private static void assertRefused(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(text.getBytes(UTF_8)))
                .withMessageStartingWith(message);
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeTheCleanOne() throws IOException {
        byte[] expected = GridMap.ofRows("...#", "##~.").copyOfCells();
        for (String text : List.of(
                CLEAN,
                "\uFEFF" + CLEAN,
                CLEAN.trim(),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace(" ", "\t"),
                CLEAN.replace("\n", " \t\n\n  "),
                CLEAN.toUpperCase(Locale.ROOT),
                CLEAN.toLowerCase(Locale.ROOT),
                CLEAN.replace("height 2\nwidth 4", "width 4\nheight 2"))) {
            GridMap map = read(text.getBytes(UTF_8));
            assertThat(map.width()).isEqualTo(4);
            assertThat(map.copyOfCells()).isEqualTo(expected);
        }
    }

    @Test
    void anotherEncodingNeedsAReaderAndTheMessageSaysHowToSaveIt() throws IOException {
        for (String charset : List.of("UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            for (String text : List.of(CLEAN, "\uFEFF" + CLEAN)) {
                byte[] bytes = text.getBytes(Charset.forName(charset));
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> read(bytes))
                        .withMessage("a.map:1: this is not UTF-8 text: save the file as UTF-8");
                Reader decoded = new InputStreamReader(new ByteArrayInputStream(bytes), Charset.forName(charset));
                assertThat(GridMap.readMovingAi(decoded, "a.map").copyOfCells())
                        .isEqualTo(GridMap.ofRows("...#", "##~.").copyOfCells());
            }
        }
    }

    @Test
    void aBadFileIsRefusedWithNameLineAndCause() {
        assertRefused("", "a.map:1: the file is empty");
        assertRefused("type octile\nheight 2\n", "a.map:2: the file ends before the line 'map'");
        assertRefused(CLEAN.replace("OTW.\n", ""), "a.map:5: the file ends after 1 of 2 rows");
        assertRefused(CLEAN.replace("W.", "W").replace("\n", "\r\n"), "a.map:6: the row has 3 cells, but the map is 4");
        assertRefused(CLEAN + "....", "a.map:7: there are more rows than the height of 2");
        assertRefused(CLEAN.replace("S", "?"), "a.map:5: unknown letter '?' in column 3");
        assertRefused(CLEAN.replace("4", "99999999999"), "a.map:3: the width must be a whole number from 1 to 4096");
        assertRefused(CLEAN.replace("2", "4097"), "a.map:2: the height must be a whole number from 1 to 4096");
        assertRefused(CLEAN.replace("width 4\n", ""), "a.map:3: the header gives no width");
        assertRefused(CLEAN.replace("width", "height"), "a.map:3: the height is given twice");
        assertRefused(CLEAN.replace("octile", "hex"), "a.map:1: the type must be octile");
        assertRefused("version 1", "a.map:1: expected 'type', 'height', 'width' or 'map', but found 'version 1'");
        assertRefused("PK\3\4", "a.map:1: this is not a text file");
    }

    @Test
    void endlessInputIsCutShort() {
        for (char repeated : ". \n\0".toCharArray()) {
            InputStream endless = new InputStream() {
                @Override
                public int read() {
                    return repeated;
                }

                @Override
                public int read(byte[] bytes, int offset, int length) {
                    bytes[offset] = (byte) repeated;
                    return 1;
                }
            };
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> GridMap.readMovingAi(endless, "a.map"))
                    .withMessageStartingWith("a.map:");
        }
    }

    @Test
    void badRowsAndSizesAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(GridMap::ofRows).withMessage("rows:1: the map is empty");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridMap.ofRows("..", "."))
                .withMessageStartingWith("rows:2:");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridMap.of(1, 5000, (c, r) -> GridCell.OPEN))
                .withMessageContaining("height must be from 1 to 4096");
    }
}
