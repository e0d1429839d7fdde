package dev.vigil.examples.cli;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.SnapshotException;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stage.MapPicture;
import dev.vigil.examples.stage.Narrator;
import dev.vigil.examples.stage.NoRoomException;
import dev.vigil.examples.stage.Scene;
import dev.vigil.examples.stage.TakesBrain;
import dev.vigil.movement.GridMap;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "run",
        description = "Runs an example, and prints its map, its story and its hash.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class RunCommand implements Runnable {
    @Mixin
    private final RunOptions options = new RunOptions();

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean terminal;

    RunCommand(PrintWriter out, PrintWriter err, boolean terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Example example = example();
        int agents = options.agents(example.defaultAgents());
        long seed = options.seed();
        int hz = options.hz();
        BigDecimal seconds = options.seconds();
        options.requireSeparateFiles();
        GridMap map = options.map == null ? example.map(agents) : InputFiles.map(options.map);
        Setup setup = Setup.of(example.name(), agents, seed, hz, map);

        try (OutputFile events = open(options.events);
                OutputFile save = open(options.save);
                OutputFile record = open(options.record)) {
            Scene scene = stage(example, map, setup);
            BigDecimal from = options.load == null ? BigDecimal.ZERO : load(options.load, setup, scene.world());
            BigDecimal until = from.add(seconds);
            List<String> picture = MapPicture.draw(map, scene.cast(), scene.props());
            Narrator story = example.narrator(scene);
            EventLog log = events == null ? null : new EventLog(events, scene, setup);
            RecordedRun recorded = record == null ? null : new RecordedRun(record, scene.world(), example.name());

            simulate(scene.world(), updates(until, hz) - updates(from, hz), setup, log, recorded);

            String hash = HexFormat.of().toHexDigits(scene.world().hash());
            if (log != null) {
                log.end(hash);
            }
            if (recorded != null) {
                recorded.finish();
            }
            if (save != null) {
                new SavedRun(until, scene.world().save()).write(save, setup);
                save.commit();
            }
            if (events != null) {
                events.commit();
            }
            if (record != null) {
                record.commit();
            }
            print(List.of(title(setup, from, until)));
            print(picture);
            print(story.lines());
            out.println("hash " + hash);
        }
    }

    private Example example() {
        Example example = Examples.named(options.example);
        if (options.brain == null) {
            return example;
        }
        TakesBrain<?> host = BrainFile.host(example);
        return new BrainFile(options.brain, null).into(host, err);
    }

    private static @Nullable OutputFile open(@Nullable Path file) {
        return file == null ? null : OutputFile.open(file);
    }

    private Scene stage(Example example, GridMap map, Setup setup) {
        try {
            return example.stage(map, setup.agents(), setup.seed());
        } catch (NoRoomException full) {
            throw new Refusal((options.map == null ? "" : options.map + ": ") + full.getMessage());
        } catch (IllegalArgumentException | IllegalStateException unfit) {
            if (options.brain == null) {
                throw unfit;
            }
            throw new Refusal(options.brain, String.valueOf(unfit.getMessage()).replaceAll("\\n *", " "));
        }
    }

    /** Returns the seconds that the saved run had lasted. */
    private BigDecimal load(Path file, Setup setup, AiWorld world) {
        SavedRun saved = SavedRun.read(file, setup);
        try {
            for (String note : world.restore(saved.snapshot).notes()) {
                err.println(Refusal.oneLine(file + ": warning: " + note));
            }
        } catch (SnapshotException refused) {
            throw new Refusal(file, String.valueOf(refused.getMessage()));
        }
        return saved.seconds;
    }

    /** Counted from the world's beginning, so that rounding does not depend on where a run was split. */
    private static long updates(BigDecimal seconds, int hz) {
        return seconds.multiply(BigDecimal.valueOf(hz))
                .setScale(0, RoundingMode.HALF_UP)
                .longValueExact();
    }

    private void simulate(
            AiWorld world, long updates, Setup setup, @Nullable EventLog log, @Nullable RecordedRun recorded) {
        try (Progress progress = new Progress(out, terminal, setup.example(), updates)) {
            for (long update = 1; update <= updates; update++) {
                if (log != null) {
                    log.beforeUpdate();
                }
                world.update(1.0 / setup.hz());
                if (log != null) {
                    log.afterUpdate();
                }
                if (recorded != null) {
                    recorded.check();
                }
                progress.reached(update);
            }
        }
    }

    private static String title(Setup setup, BigDecimal from, BigDecimal until) {
        return String.format(
                Locale.ROOT,
                "%s: a map of %d by %d, seed %d, %d Hz, from %s to %s s",
                setup.example(),
                setup.width(),
                setup.height(),
                setup.seed(),
                setup.hz(),
                from.stripTrailingZeros().toPlainString(),
                until.stripTrailingZeros().toPlainString());
    }

    private void print(List<String> paragraph) {
        paragraph.forEach(out::println);
        out.println();
    }
}
