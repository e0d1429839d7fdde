package dev.vigil.assets;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BehaviorException;
import dev.vigil.agent.Trait;
import dev.vigil.assets.internal.diagnostic.Diagnostic;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.load.FileLoad;
import dev.vigil.assets.internal.load.LoadedFile;
import dev.vigil.assets.internal.load.TraitList;
import dev.vigil.assets.internal.type.BuilderAdvice;
import dev.vigil.assets.internal.type.Definition;
import dev.vigil.assets.internal.type.FileScope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a file built. It is immutable, so any number of agents and worlds can share it. */
public final class BehaviorFile<P> {
    final FileScope scope;

    /** Where the file says what it runs. */
    final FileLocation at;

    private final @Nullable Behavior<Object> behavior;
    private final List<Trait> traits;
    private final List<Problem> warnings;

    private BehaviorFile(LoadedFile file, List<Problem> warnings) {
        scope = file.scope();
        at = file.at();
        behavior = file.behavior();
        traits = Collections.unmodifiableList(file.traits());
        this.warnings = warnings;
    }

    /** Throws a {@link BehaviorFileException} with every error, if there is any. */
    static <P> BehaviorFile<P> read(FileLoad load, String path) {
        LoadedFile file = load.read(path);
        if (file == null) {
            throw new BehaviorFileException(load.report.sorted());
        }
        return new BehaviorFile<>(file, Problem.listOf(load.report.sorted()));
    }

    /**
     * With the traits that an edit has deleted. Running agents cannot lose them, so the edit may well fit those and still
     * need one, and a new agent without it could not be possessed.
     */
    BehaviorFile<P> succeeding(BehaviorFile<P> earlier) {
        List<Trait> all = new ArrayList<>(traits);
        List<Diagnostic> gone = new ArrayList<>();
        TraitList.dropped(earlier.traits, traits).forEach((sort, trait) -> {
            all.add(trait);
            String message = sort + " is gone from 'traits', but agents keep it until the file is loaded afresh";
            gone.add(0, new Diagnostic(FileLocation.startOf(at.file()), message, false));
        });
        List<Problem> found = new ArrayList<>(Problem.listOf(gone));
        found.addAll(warnings);
        return new BehaviorFile<>(new LoadedFile(scope, at, behavior, all), Collections.unmodifiableList(found));
    }

    /**
     * What the file has under {@code run}.
     *
     * @throws BehaviorFileException if it only defines names for other files
     */
    @SuppressWarnings("unchecked") // Its types were registered for a P.
    public Behavior<P> behavior() {
        if (behavior == null) {
            throw new BehaviorFileException(Collections.singletonList(
                    new Diagnostic(at, "the file has nothing to run: add the field 'run'", true)));
        }
        return (Behavior<P>) behavior;
    }

    /** Locates the kernel's reason why this file does not fit a world or an agent. */
    BehaviorFileException refusal(RuntimeException unfit) {
        List<Diagnostic> problems = new ArrayList<>();
        if (unfit instanceof BehaviorException mistakes) {
            mistakes.errors()
                    .forEach(error -> problems.add(
                            new Diagnostic(scope.origins.locate(error, at, 0), BuilderAdvice.onReload(error), true)));
        } else {
            problems.add(new Diagnostic(at, BuilderAdvice.of(unfit), true));
        }
        return new BehaviorFileException(problems);
    }

    /** What the file has under {@code traits}. */
    public List<Trait> traits() {
        return traits;
    }

    /** Gives an actor an agent with the file's behavior and traits. */
    public <A extends P> Agent<A> possess(ActorOf<A> actor) {
        Behavior<P> root = behavior();
        try {
            return actor.possess(root, traits.toArray(new Trait[0]));
        } catch (IllegalStateException unfit) {
            String advice = BuilderAdvice.of(unfit);
            throw advice.equals(unfit.getMessage()) ? unfit : new IllegalStateException(at + ": " + advice, unfit);
        }
    }

    /** What the builders found suspicious, in order of file and line. */
    public List<Problem> warnings() {
        return warnings;
    }

    /**
     * Something that the file, or one that it includes, defines by name: a query or a token pool, say.
     *
     * @throws IllegalArgumentException if there is none
     */
    public <T> T get(Kind<T> kind, String name) {
        Map<String, Definition<T>> definitions = scope.definitionsOf(kind.kind());
        Definition<T> definition = definitions.get(name);
        if (definition == null) {
            throw new IllegalArgumentException(at.file() + " defines no " + kind.kind().name + " "
                    + NameHints.quote(name) + NameHints.hint(name, definitions.keySet()));
        }
        return Objects.requireNonNull(definition.build());
    }
}
