package dev.vigil.play;

import dev.vigil.examples.arena.ArenaExample;
import dev.vigil.examples.cli.Refusal;
import dev.vigil.examples.stage.TakesBrain;
import dev.vigil.examples.stealth.StealthExample;
import dev.vigil.play.game.Brain;
import dev.vigil.play.game.Brawl;
import dev.vigil.play.game.Heist;
import dev.vigil.play.game.Sitting;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "vigil play", description = "Opens an example in a window, to be played.")
final class PlayCommand implements Runnable {
    @Parameters(paramLabel = "EXAMPLE", description = "stealth or arena.")
    private String example = "";

    @Option(
            names = "--brain",
            paramLabel = "FILE",
            description = "A behavior file for the guards or the brutes. It is reloaded whenever it is saved.")
    private @Nullable Path brain;

    @Option(names = "--seed", paramLabel = "N", description = "The source of every random choice (default: 1).")
    private long seed = 1;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final PrintWriter out;
    private final Consumer<Sitting> window;

    PlayCommand(PrintWriter out, Consumer<Sitting> window) {
        this.out = out;
        this.window = window;
    }

    @Override
    public void run() {
        window.accept(
                switch (example.toLowerCase(Locale.ROOT)) {
                    case "stealth" -> sitting(new StealthExample(), Heist::new);
                    case "arena" -> sitting(new ArenaExample(), Brawl::new);
                    default ->
                        throw new Refusal(Refusal.quote(example) + " cannot be played; choose from: stealth, arena");
                });
    }

    private Sitting sitting(TakesBrain<Object> words, Sitting.Game game) {
        if (brain == null) {
            return new Sitting(game, seed, null, this::print);
        }
        Brain file = new Brain(brain, words.registry());
        try {
            return new Sitting(game, seed, file, this::print);
        } catch (IllegalArgumentException | IllegalStateException unfit) {
            throw new Refusal(brain + ": " + String.valueOf(unfit.getMessage()).replaceAll("\\n *", " "));
        }
    }

    private void print(String line) {
        out.println(Refusal.oneLine(line));
        out.flush();
    }
}
