package dev.vigil.play.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator.FreeTypeFontParameter;
import com.badlogic.gdx.utils.Disposable;
import java.util.EnumMap;
import java.util.Map;

/** Fonts that are made for the size at which they are shown, so that text is sharp in any window. */
final class Fonts implements Disposable {
    private static final String FOLDER = "net/sf/jasperreports/fonts/dejavu/";

    enum Style {
        SMALL("DejaVuSans.ttf", 12),
        BODY("DejaVuSans.ttf", 14),
        BOLD("DejaVuSans-Bold.ttf", 13),
        TITLE("DejaVuSans-Bold.ttf", 18),
        BANNER("DejaVuSans-Bold.ttf", 34);

        private final String file;
        private final int size;

        Style(String file, int size) {
            this.file = file;
            this.size = size;
        }
    }

    private final Map<Style, BitmapFont> made = new EnumMap<>(Style.class);
    private float scale = 1;

    /** In pixels to a point. */
    void setScale(float next) {
        if (next != scale) {
            dispose();
            scale = next;
        }
    }

    BitmapFont get(Style style) {
        return made.computeIfAbsent(style, this::make);
    }

    private BitmapFont make(Style style) {
        FreeTypeFontGenerator generator = new FreeTypeFontGenerator(Gdx.files.classpath(FOLDER + style.file));
        FreeTypeFontParameter settings = new FreeTypeFontParameter();
        settings.size = Math.round(style.size * scale);
        settings.hinting = FreeTypeFontGenerator.Hinting.AutoSlight;
        settings.gamma = 1.3f;
        BitmapFont font = generator.generateFont(settings);
        generator.dispose();
        return font;
    }

    @Override
    public void dispose() {
        made.values().forEach(BitmapFont::dispose);
        made.clear();
    }
}
