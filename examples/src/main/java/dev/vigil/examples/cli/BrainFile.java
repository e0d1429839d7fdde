package dev.vigil.examples.cli;

import dev.vigil.assets.BehaviorFile;
import dev.vigil.assets.BehaviorFileException;
import dev.vigil.assets.BehaviorLoader;
import dev.vigil.assets.LiveBehavior;
import dev.vigil.assets.Problem;
import dev.vigil.assets.Registry;
import dev.vigil.assets.Resolver;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stage.TakesBrain;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A behavior file that the user names. Its includes stay inside a root folder, by default its own. */
public final class BrainFile {
    private final Path file;
    private final Path root;
    private final String path;
    private final Path shownRoot;

    public BrainFile(Path file, @Nullable Path givenRoot) {
        this.file = file;
        InputFiles.requireNotFolder(file);
        Path real = real(file);
        if (!Files.isRegularFile(real)) {
            throw new Refusal(file, "this is not a regular file");
        }
        root = givenRoot == null ? Objects.requireNonNull(real.getParent()) : real(givenRoot);
        if (!real.startsWith(root) || real.equals(root)) {
            throw new Refusal(file, "it is not inside the folder " + givenRoot);
        }
        path = root.relativize(real).toString().replace(root.getFileSystem().getSeparator(), "/");
        shownRoot = givenRoot != null ? givenRoot : Files.isSymbolicLink(file) ? root : file.resolveSibling("");
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException problem) {
            throw Refusal.cannotRead(file, problem);
        }
    }

    static TakesBrain<?> host(Example example) {
        if (example instanceof TakesBrain<?> host) {
            return host;
        }
        throw new Refusal("the example " + example.name() + " takes no behavior file; these do: "
                + hosts().map(Example::name).collect(Collectors.joining(", ")));
    }

    static Stream<TakesBrain<?>> hosts() {
        return Examples.ALL.stream().filter(TakesBrain.class::isInstance).map(BrainFile::host);
    }

    List<Problem> check(Registry<?> registry) {
        return new BehaviorLoader<>(registry, Resolver.folder(root)).check(path);
    }

    /** The example with this brain. Warnings go to {@code err}. */
    <P> Example into(TakesBrain<P> example, PrintWriter err) {
        BehaviorFile<P> brain = load(example.registry()).current();
        brain.warnings().forEach(warning -> err.println(show(warning)));
        return example.withBrain(brain);
    }

    /** Throws a {@code Refusal} with the first error, if it has any. */
    public <P> LiveBehavior<P> load(Registry<P> registry) {
        try {
            return new BehaviorLoader<>(registry, Resolver.folder(root)).live(path);
        } catch (BehaviorFileException refused) {
            int more = refused.problems().size() - 1;
            throw new Refusal(
                    show(refused.problems().get(0)) + (more == 0 ? "" : " (and " + more + " more: see vigil check)"));
        }
    }

    /** With a path that is right from the working directory. */
    public String show(Problem problem) {
        String shown = problem.file().equals(path)
                ? file.toString()
                : shownRoot.resolve(problem.file()).toString();
        return Refusal.oneLine(shown + ":" + problem.line() + ":" + problem.column()
                + (problem.isError() ? ": " : ": warning: ") + problem.message());
    }
}
