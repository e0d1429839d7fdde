package dev.vigil.examples.cli;

import dev.vigil.inspector.InspectorPage;
import dev.vigil.inspector.Recording;
import dev.vigil.inspector.RecordingException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "Turns a recording into a page, and prints the page's name.")
final class InspectCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A recording, from a game or from run --record.")
    private Path file = Path.of("");

    @Option(
            names = {"-o", "--out"},
            paramLabel = "PAGE",
            description = "Where to write the page (default: beside FILE, with .html in place of .vigil).")
    private @Nullable Path named;

    private final PrintWriter out;
    private final PrintWriter err;

    InspectCommand(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public void run() {
        Recording recording = read();
        Path page = named != null ? named : Path.of(file.toString().replaceFirst("(?i)\\.vigil$", "") + ".html");
        if (OutputFile.collide(file, page)) {
            throw new Refusal(page, "the page would replace its own recording: give another name with --out");
        }
        try (OutputFile html = OutputFile.open(page)) {
            try {
                InspectorPage.write(recording, html.stream());
            } catch (IOException problem) {
                throw html.refusal(problem);
            }
            html.commit();
        }
        if (recording.isCutShort()) {
            String note =
                    String.format(Locale.ROOT, "%s was cut short: the page ends at %.2f s", file, recording.end());
            err.println("vigil: " + Refusal.oneLine(note));
        }
        out.println(Refusal.oneLine(page.toString()));
    }

    private Recording read() {
        InputFiles.requireNotFolder(file);
        try {
            return Recording.read(file);
        } catch (RecordingException refused) {
            throw new Refusal(file, String.valueOf(refused.getMessage()));
        } catch (IOException problem) {
            throw Refusal.cannotRead(file, problem);
        }
    }
}
