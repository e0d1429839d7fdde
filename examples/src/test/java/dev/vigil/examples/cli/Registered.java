package dev.vigil.examples.cli;

import dev.vigil.examples.stage.Example;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** Gives tests in other packages the examples that the command line knows. */
public final class Registered {
    /** For {@code @MethodSource}. */
    public static final String EXAMPLES = "dev.vigil.examples.cli.Registered#examples";

    private Registered() {}

    public static Stream<Named<Example>> examples() {
        return Examples.ALL.stream().map(example -> Named.of(example.name(), example));
    }
}
