package dev.vigil.libgdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.headless.HeadlessFiles;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.XmlReader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;

/** Runs libGDX's own loaders and renderers with no display, on a graphics driver that does nothing. */
final class Headless {
    private static final Pattern IMAGE = Pattern.compile("<image source=.(\\S+). width=.(\\d+). height=.(\\d+)");

    private Headless() {}

    static void start() {
        if (Gdx.gl == null) {
            GdxNativesLoader.load();
            Gdx.files = new HeadlessFiles();
            Gdx.app = standIn(Application.class);
            Gdx.graphics = standIn(Graphics.class);
            Gdx.gl20 = standIn(GL20.class);
            Gdx.gl = Gdx.gl20;
        }
    }

    static <T> T standIn(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            Class<?> result = method.getReturnType();
            if (method.getName().matches("glGet(Shader|Program)iv")) {
                boolean isStatus = args[1].equals(GL20.GL_COMPILE_STATUS) || args[1].equals(GL20.GL_LINK_STATUS);
                ((IntBuffer) args[2]).put(0, isStatus ? 1 : 0);
            }
            if (method.getName().equals("equals")) {
                return self == args[0];
            }
            if (result == int.class) {
                return 1;
            }
            return result.isPrimitive() && result != void.class ? Array.get(Array.newInstance(result, 1), 0) : null;
        }));
    }

    /** Loads a map, after making a blank file for each image that the files beside it name. */
    static TiledMap load(Path map, boolean flipY) throws IOException {
        start();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(map.getParent(), "*.{tmx,tsx}")) {
            for (Path file : files) {
                for (Matcher image = IMAGE.matcher(Files.readString(file)); image.find(); ) {
                    Path blank = map.resolveSibling(image.group(1));
                    Files.createDirectories(blank.getParent());
                    int width = Integer.parseInt(image.group(2));
                    int height = Integer.parseInt(image.group(3));
                    ImageIO.write(
                            new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY), "png", blank.toFile());
                }
            }
        }
        BaseTiledMapLoader.Parameters parameters = new BaseTiledMapLoader.Parameters();
        parameters.flipY = flipY;
        TmxMapLoader loader = new TmxMapLoader(Gdx.files::absolute) {
            // These need the game's Tiled project file, and say nothing about walls.
            @Override
            protected void loadClassProperties(String name, MapProperties properties, XmlReader.Element element) {}
        };
        return loader.load(map.toString(), parameters);
    }
}
