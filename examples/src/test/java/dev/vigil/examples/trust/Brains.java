package dev.vigil.examples.trust;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vigil.assets.BehaviorFile;
import dev.vigil.assets.BehaviorLoader;
import dev.vigil.assets.Resolver;
import dev.vigil.examples.cli.Registered;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stage.TakesBrain;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** The examples' behavior files, edited as they are read. */
final class Brains {
    static final String EXAMPLES = "dev.vigil.examples.trust.Brains#examples";

    private static final Path FOLDER = Path.of(System.getProperty("vigil.root", ".."), "examples", "brains");

    private Brains() {}

    /** The short form has only the first. */
    static Stream<Named<TakesBrain<?>>> examples() {
        return Registered.examples()
                .filter(named -> named.getPayload() instanceof TakesBrain<?>)
                .<Named<TakesBrain<?>>>map(named -> Named.of(named.getName(), (TakesBrain<?>) named.getPayload()))
                .limit(Runs.THOROUGH ? Long.MAX_VALUE : 1);
    }

    static <P> BehaviorFile<P> load(TakesBrain<P> example, UnaryOperator<String> edit) {
        Resolver files = path -> new ByteArrayInputStream(
                edit.apply(Files.readString(FOLDER.resolve(path))).getBytes(UTF_8));
        return new BehaviorLoader<>(example.registry(), files).load(example.name() + ".yaml");
    }

    static <P> Example edited(TakesBrain<P> example, UnaryOperator<String> edit) {
        return example.withBrain(load(example, edit));
    }
}
