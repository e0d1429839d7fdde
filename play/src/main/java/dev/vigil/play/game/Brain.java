package dev.vigil.play.game;

import dev.vigil.agent.AiWorld;
import dev.vigil.assets.BehaviorFile;
import dev.vigil.assets.LiveBehavior;
import dev.vigil.assets.Problem;
import dev.vigil.assets.Registry;
import dev.vigil.assets.Reload;
import dev.vigil.examples.cli.BrainFile;
import java.nio.file.Path;
import java.util.List;

/** The file of {@code --brain}, and what is wrong with its last edit. */
public final class Brain {
    private final Path path;
    private final BrainFile file;
    private final LiveBehavior<Object> live;
    private List<Problem> problems;

    /** Throws a {@code Refusal} unless the file can be read and has no error. */
    public Brain(Path path, Registry<Object> registry) {
        this.path = path;
        file = new BrainFile(path, null);
        live = file.load(registry);
        problems = live.current().warnings();
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    /** Whether the last edit was refused, so that an earlier version runs. */
    public boolean isBroken() {
        return problems.stream().anyMatch(Problem::isError);
    }

    /** The errors or warnings of the last edit, each as {@code file:line:column: message}. */
    public List<String> problems() {
        return problems.stream().map(file::show).toList();
    }

    BehaviorFile<Object> current() {
        return live.current();
    }

    Reload reload(AiWorld world) {
        Reload reload = live.reload(world);
        if (reload.outcome() != Reload.Outcome.UNCHANGED) {
            problems = reload.problems();
        }
        return reload;
    }
}
