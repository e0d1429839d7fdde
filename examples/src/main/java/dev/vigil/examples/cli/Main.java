package dev.vigil.examples.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code vigil} command. */
@Command(
        name = "vigil",
        description = "Runs Vigil's examples. Try: vigil run guard",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "vigil COMMAND --help describes a command."})
public final class Main {
    private static final int REFUSED = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        CommandLine streams = new CommandLine(CommandSpec.create());
        System.exit(execute(streams.getOut(), streams.getErr(), Progress.isTerminal(), args));
    }

    /**
     * Runs one command in this process.
     *
     * @param terminal whether {@code out} is a terminal, on which long work shows its progress
     * @return the exit status
     */
    public static int execute(PrintWriter out, PrintWriter err, boolean terminal, String... args) {
        CommandLine command = new CommandLine(new Main())
                .addSubcommand(new ListCommand(out))
                .addSubcommand(new RunCommand(out, err, terminal))
                .addSubcommand(new PathsCommand(out, terminal))
                .addSubcommand(new CheckCommand(out))
                .addSubcommand(new InspectCommand(out, err))
                .addSubcommand(new Play())
                .addSubcommand(new Bench())
                .setExpandAtFiles(false)
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((problem, unused) -> refuse(err, usage(problem)))
                .setExecutionExceptionHandler((problem, unused, parsed) -> {
                    if (problem instanceof Refusal refusal) {
                        return refuse(err, refusal.reason());
                    }
                    throw problem;
                });
        try {
            int status = command.execute(args);
            return out.checkError() ? refuse(err, "cannot write to standard output") : status;
        } catch (OutOfMemoryError exhausted) {
            return refuse(err, "out of memory: use fewer agents or a smaller map, or give Java more with -Xmx");
        } finally {
            err.flush();
        }
    }

    private static String usage(ParameterException problem) {
        CommandSpec command = problem.getCommandLine().getCommandSpec();
        String message = problem.getMessage();
        if (command.parent() == null) {
            List<String> unmatched =
                    problem instanceof UnmatchedArgumentException unknown ? unknown.getUnmatched() : List.of();
            message = (unmatched.isEmpty() ? message : "there is no command " + Refusal.quote(unmatched.get(0)))
                    + "; the commands are "
                    + String.join(", ", command.subcommands().keySet());
        }
        return message + " (see " + command.qualifiedName() + " --help)";
    }

    private static int refuse(PrintWriter err, String reason) {
        err.println("vigil: " + Refusal.oneLine(reason));
        return REFUSED;
    }

    /** As with {@link Bench}, the launcher sends this command to another jar. */
    @Command(name = "play", description = "Opens stealth or arena in a window, to be played.")
    private static final class Play implements Callable<Integer> {
        @CommandLine.Unmatched
        List<String> arguments = new ArrayList<>();

        @Override
        public Integer call() {
            throw new Refusal("the games have a jar of their own: run ./vigil play, or java -jar "
                    + ("play/target/vigil-play.jar " + String.join(" ", arguments)).strip());
        }
    }

    /** The launcher sends this command to another jar. It is here for the help, and for those who run this jar. */
    @Command(name = "bench", description = "Runs benchmarks, and prints each beside its budget.")
    private static final class Bench implements Callable<Integer> {
        @CommandLine.Unmatched
        List<String> arguments = new ArrayList<>();

        @Override
        public Integer call() {
            throw new Refusal("the benchmarks have a jar of their own: run ./vigil bench, or java -jar "
                    + ("benchmarks/target/vigil-benchmarks.jar " + String.join(" ", arguments)).strip());
        }
    }
}
