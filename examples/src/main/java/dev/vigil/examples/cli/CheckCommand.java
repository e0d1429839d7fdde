package dev.vigil.examples.cli;

import dev.vigil.assets.Problem;
import dev.vigil.examples.stage.TakesBrain;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Checks behavior files, and prints each problem as file:line:column: message.")
final class CheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Behavior files, in YAML or JSON.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--example",
            paramLabel = "NAME",
            description =
                    "Allow the types that this example adds (default: those of the example that fits the file best).")
    private @Nullable String example;

    @Option(
            names = "--root",
            paramLabel = "FOLDER",
            description = "The folder that includes stay inside (default: each file's own).")
    private @Nullable Path root;

    private final PrintWriter out;

    CheckCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() {
        // The builders also log their warnings, which this command prints with their lines.
        System.setProperty("org.slf4j.simpleLogger.log.dev.vigil", "error");
        List<TakesBrain<?>> hosts =
                example == null ? BrainFile.hosts().toList() : List.of(BrainFile.host(Examples.named(example)));
        List<BrainFile> brains =
                files.stream().map(file -> new BrainFile(file, root)).toList();
        Set<String> printed = new HashSet<>();
        boolean failed = false;
        for (BrainFile brain : brains) {
            List<Problem> problems = fewest(brain, hosts);
            problems.stream().map(brain::show).filter(printed::add).forEach(out::println);
            failed |= errors(problems) > 0;
        }
        return failed ? 1 : 0;
    }

    private static List<Problem> fewest(BrainFile brain, List<TakesBrain<?>> hosts) {
        List<Problem> fewest = brain.check(hosts.get(0).registry());
        for (int i = 1; i < hosts.size() && errors(fewest) > 0; i++) {
            List<Problem> problems = brain.check(hosts.get(i).registry());
            fewest = errors(problems) < errors(fewest) ? problems : fewest;
        }
        return fewest;
    }

    private static long errors(List<Problem> problems) {
        return problems.stream().filter(Problem::isError).count();
    }
}
