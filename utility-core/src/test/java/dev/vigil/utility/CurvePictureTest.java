package dev.vigil.utility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** Draws the manual's picture from the curves themselves. Run with {@code -Dvigil.redraw=true} to write it anew. */
class CurvePictureTest {
    private static final Path PICTURE = Path.of(System.getProperty("vigil.root", ".."), "docs", "curves.svg");
    private static final String[] COLORS = {"#0b63b6", "#c2510a", "#1a7f45"};
    private static final List<List<Curve>> PANELS = List.of(
            List.of(Curve.linear(), Curve.falling(), Curve.linear(2, -0.5)),
            List.of(Curve.power(2), Curve.power(4), Curve.power(0.5)),
            List.of(Curve.logistic(10, 0.5), Curve.logistic(-25, 0.3)),
            List.of(Curve.logit(10, 0.5), Curve.logit(5, 0.5)),
            List.of(Curve.step(0.6), Curve.step(0.3).between(0.2, 0.8)),
            List.of(Curve.smoothstep(), Curve.smoothstep(0.1, 0.5)),
            List.of(Curve.bell(0.5, 0.15), Curve.bell(0.2, 0.05)),
            List.of(Curve.points(0, 0.2, 0.3, 1, 1, 0), Curve.power(2).inverted()));

    private static final int COLUMNS = 4;
    private static final int SIDE = 160;
    private static final int CELL_WIDTH = 220;
    private static final int CELL_HEIGHT = 250;
    private static final int SAMPLES = 160;

    @Test
    void thePictureIsUpToDate() throws IOException {
        if (Boolean.getBoolean("vigil.redraw")) {
            Files.writeString(PICTURE, picture());
        }
        assertThat(Files.readString(PICTURE))
                .as("redraw it with -Dvigil.redraw=true")
                .isEqualToNormalizingNewlines(picture());
    }

    private static String picture() {
        StringBuilder svg = new StringBuilder();
        line(
                svg,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>",
                COLUMNS * CELL_WIDTH + 20,
                PANELS.size() / COLUMNS * CELL_HEIGHT + 10);
        line(svg, "<title>The stock curves: the raw score runs across, and the curved score up</title>");
        line(svg, "<rect width='100%%' height='100%%' fill='white'/>");
        for (int i = 0; i < PANELS.size(); i++) {
            line(
                    svg,
                    "<g transform='translate(%d,%d)'>",
                    30 + i % COLUMNS * CELL_WIDTH,
                    20 + i / COLUMNS * CELL_HEIGHT);
            panel(svg, PANELS.get(i));
            line(svg, "</g>");
        }
        return svg + "</svg>\n";
    }

    private static void panel(StringBuilder svg, List<Curve> curves) {
        line(svg, "<path d='M0 %1$dH%2$dM%1$d 0V%2$d' stroke='#e4e4e4'/>", SIDE / 2, SIDE);
        line(svg, "<rect width='%1$d' height='%1$d' fill='none' stroke='#aaa'/>", SIDE);
        line(
                svg,
                "<g fill='#666' font-size='10'><text x='-11' y='6'>1</text><text x='-11' y='%1$d'>0</text><text x='%2$d' y='%1$d'>1</text></g>",
                SIDE + 12,
                SIDE - 4);
        for (int i = 0; i < curves.size(); i++) {
            StringJoiner points = new StringJoiner(" ");
            for (int n = 0; n <= SAMPLES; n++) {
                double x = (double) n / SAMPLES;
                points.add(String.format(
                        Locale.ROOT, "%.0f,%.1f", x * SIDE, (1 - curves.get(i).apply(x)) * SIDE));
            }
            line(svg, "<polyline fill='none' stroke='%s' stroke-width='2' points='%s'/>", COLORS[i], points);
            line(svg, "<text y='%d' fill='%s'>%s</text>", SIDE + 28 + 16 * i, COLORS[i], curves.get(i));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static void line(StringBuilder svg, String format, Object... arguments) {
        svg.append(String.format(Locale.ROOT, format, arguments)).append('\n');
    }
}
