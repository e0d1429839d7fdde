package dev.vigil.benchmarks;

import dev.vigil.agent.internal.util.Text;
import java.io.Console;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code bench} command. */
@Command(name = "vigil bench", description = "Runs benchmarks, and prints each beside its budget.", sortOptions = false)
public final class Main implements Callable<Integer> {
    private static final int FORKS = 3;

    @Parameters(paramLabel = "NAME", description = "The workloads to run; all by default.")
    List<String> names = new ArrayList<>();

    @Option(names = "--check", description = "Exit with 1 if a budget is missed.")
    boolean check;

    @Option(names = "--check-bytes", description = "Exit with 1 if a budget in bytes that has held before is missed.")
    boolean checkBytes;

    @Option(names = "--quick", description = "Run one short fork instead of three: rough figures.")
    boolean quick;

    @Option(names = "--list", description = "List the workloads, and run none.")
    boolean list;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final List<Workload> suite;
    private final Stopwatch stopwatch;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean showsProgress;
    private final Map<String, List<Score>> forks = new HashMap<>();

    Main(List<Workload> suite, Stopwatch stopwatch, PrintWriter out, PrintWriter err, boolean showsProgress) {
        this.suite = suite;
        this.stopwatch = stopwatch;
        this.out = out;
        this.err = err;
        this.showsProgress = showsProgress;
    }

    public static void main(String[] args) {
        CommandLine streams = new CommandLine(CommandLine.Model.CommandSpec.create());
        System.exit(new Main(Workloads.all(), new JmhStopwatch(), streams.getOut(), streams.getErr(), isTerminal())
                .run(args));
    }

    // JDK 22 to 24 give a console even when output is redirected, and only they and later ones can say so.
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        try {
            return System.console() != null
                    && (Runtime.version().feature() < 22
                            || (boolean) Console.class.getMethod("isTerminal").invoke(System.console()));
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    int run(String... args) {
        return new CommandLine(this)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, given) -> fail(Text.oneLine(String.valueOf(e.getMessage()))))
                .setExecutionExceptionHandler((e, command, parsed) -> fail(String.valueOf(e.getMessage())))
                .execute(args);
    }

    private int fail(String message) {
        progress("");
        err.println("vigil bench: " + message);
        err.flush();
        return 2;
    }

    @Override
    public Integer call() {
        List<Workload> chosen = names.isEmpty()
                ? suite
                : names.stream().map(this::find).distinct().toList();
        if (list) {
            chosen.forEach(workload -> out.println(workload.name() + "  " + workload.summary()));
            out.flush();
            return 0;
        }
        out.println(
                "Java " + Runtime.version() + ", Parallel GC, " + (quick ? "one short fork" : "median of three forks"));
        out.println();
        out.flush();
        Report report = new Report(out);
        for (Workload workload : chosen) {
            measure(workload, "[" + (chosen.indexOf(workload) + 1) + "/" + chosen.size() + "] ");
            report.add(workload, this::score);
        }
        boolean held = report.finish();
        return (check && !held) || (checkBytes && report.missedBytes()) ? 1 : 0;
    }

    private Workload find(String name) {
        return suite.stream()
                .filter(workload -> workload.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no benchmark named '" + Text.oneLine(name)
                        + "'; choose from "
                        + String.join(", ", suite.stream().map(Workload::name).toList())));
    }

    // Contestants take turns, so that a busy spell on the machine costs each one fork rather than one of them all
    // three.
    private void measure(Workload workload, String place) {
        int count = quick ? 1 : FORKS;
        for (int fork = 1; fork <= count; fork++) {
            for (Contestant contestant : workload.contestants()) {
                if (forksOf(contestant).size() < (contestant.once() ? 1 : fork)) {
                    progress(place + workload.name() + ": " + contestant.label() + ", fork " + fork + " of " + count);
                    forksOf(contestant).add(stopwatch.fork(contestant, quick));
                }
            }
        }
        progress("");
    }

    private List<Score> forksOf(Contestant contestant) {
        return forks.computeIfAbsent(contestant.key(), key -> new ArrayList<>());
    }

    private Score score(Contestant contestant) {
        List<Score> scores = forksOf(contestant);
        return new Score(
                JmhStopwatch.median(scores, Score::nanos),
                JmhStopwatch.median(scores, Score::bytes),
                JmhStopwatch.median(scores, Score::slowNanos));
    }

    private void progress(String text) {
        if (showsProgress) {
            err.printf("\r%-79.79s\r", text);
            err.flush();
        }
    }
}
