package dev.vigil.play;

import dev.vigil.examples.cli.Refusal;
import dev.vigil.play.game.Sitting;
import dev.vigil.play.view.GameWindow;
import java.io.PrintWriter;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The {@code vigil play} command. */
public final class Main {
    private static final int REFUSED = 2;

    private Main() {}

    public static void main(String[] args) {
        CommandLine streams = new CommandLine(CommandSpec.create());
        System.exit(execute(streams.getOut(), streams.getErr(), GameWindow::open, args));
    }

    /** Returns the exit status, once the window has closed. */
    static int execute(PrintWriter out, PrintWriter err, Consumer<Sitting> window, String... args) {
        return new CommandLine(new PlayCommand(out, window))
                .setExpandAtFiles(false)
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler(
                        (problem, unused) -> refuse(err, problem.getMessage() + " (see vigil play --help)"))
                .setExecutionExceptionHandler((problem, unused, parsed) -> {
                    if (problem instanceof Refusal refusal) {
                        return refuse(err, refusal.reason());
                    }
                    throw problem;
                })
                .execute(args);
    }

    private static int refuse(PrintWriter err, String reason) {
        err.println("vigil: " + Refusal.oneLine(reason));
        err.flush();
        return REFUSED;
    }
}
