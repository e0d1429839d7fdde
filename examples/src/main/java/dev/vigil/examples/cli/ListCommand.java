package dev.vigil.examples.cli;

import dev.vigil.examples.stage.Example;
import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Lists the examples.")
final class ListCommand implements Runnable {
    private final PrintWriter out;

    ListCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        for (Example example : Examples.ALL) {
            out.printf(Locale.ROOT, "%-8s %s%n", example.name(), example.summary());
        }
    }
}
