package dev.vigil.play.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Vec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @ParameterizedTest
    @CsvSource({"1280, 720", "960, 540", "3840, 2160", "1000, 1400", "2560, 600"})
    void theMapFitsBesideThePanelAndTheCursorFindsItsPlace(int width, int height) {
        Layout layout = Layout.of(width, height, 30, 20);
        Vec far = new Vec(30, 20);
        assertThat(layout.x(new Vec())).isPositive();
        assertThat(layout.y(new Vec())).isGreaterThan(Layout.HEADER);
        assertThat(layout.x(far)).isLessThan(layout.panelLeft());
        assertThat(layout.y(far)).isLessThan(layout.height() - Layout.FOOTER);
        Vec found =
                layout.toWorld((int) (layout.x(far) * layout.zoom()), (int) (layout.y(far) * layout.zoom()), new Vec());
        assertThat(found.distanceTo(far)).isLessThan(0.1);
    }
}
