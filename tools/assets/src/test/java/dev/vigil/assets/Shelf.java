package dev.vigil.assets;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.NodeOutline;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Files in memory, and a loader of them. */
final class Shelf implements Resolver {
    static final String MAIN = "main.yaml";

    final Registry<Object> registry = Registry.standard();
    final BehaviorLoader<Object> loader = new BehaviorLoader<>(registry, this);
    final Map<String, byte[]> files = new HashMap<>();

    Shelf put(String path, String text) {
        files.put(path, text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    /** Loads a file that has the version on its first line, and then this text. */
    BehaviorFile<Object> load(String body) {
        return put(MAIN, "vigil: 1\n" + body).loader.load(MAIN);
    }

    List<String> problems(String body) {
        return put(MAIN, "vigil: 1\n" + body).problems();
    }

    List<String> problems() {
        return loader.check(MAIN).stream().map(Problem::toString).toList();
    }

    /** Every node with its kind, settings and transitions. */
    static String outline(Behavior<?> behavior) {
        StringBuilder text = new StringBuilder();
        for (NodeOutline node : behavior.outline().nodes()) {
            for (NodeOutline above = node.parent(); above != null; above = above.parent()) {
                text.append(' ');
            }
            text.append((node.name() + " [" + node.kind() + "] " + node.detail()).strip());
            node.transitions().forEach(way -> text.append("; " + way.trigger() + " -> " + way.destination()));
            text.append('\n');
        }
        return text.toString();
    }

    @Override
    public InputStream open(String path) throws IOException {
        if (!files.containsKey(path)) {
            throw new NoSuchFileException(path);
        }
        return new ByteArrayInputStream(files.get(path));
    }
}
