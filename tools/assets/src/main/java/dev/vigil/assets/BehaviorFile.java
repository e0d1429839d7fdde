package dev.vigil.assets;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BehaviorException;
import dev.vigil.agent.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a file built. It is immutable, so any number of agents and worlds can share it. */
public final class BehaviorFile<P> {
    final Scope scope;
    /** Where the file says what it runs. */
    final Location at;

    private final @Nullable Behavior<Object> behavior;
    private final List<Trait> traits;
    private final List<Problem> warnings;

    BehaviorFile(Scope scope, Location at, @Nullable Behavior<Object> behavior, List<Trait> traits) {
        this(scope, at, behavior, traits, Collections.emptyList());
    }

    private BehaviorFile(
            Scope scope, Location at, @Nullable Behavior<Object> behavior, List<Trait> traits, List<Problem> warnings) {
        this.scope = scope;
        this.at = at;
        this.behavior = behavior;
        this.traits = Collections.unmodifiableList(traits);
        this.warnings = warnings;
    }

    BehaviorFile<P> with(List<Problem> found) {
        return new BehaviorFile<>(scope, at, behavior, traits, found);
    }

    /**
     * With the traits that an edit has deleted. Running agents cannot lose them, so the edit may well fit those and still
     * need one, and a new agent without it could not be possessed.
     */
    BehaviorFile<P> succeeding(BehaviorFile<P> earlier) {
        List<Trait> all = new ArrayList<>(traits);
        List<Problem> found = new ArrayList<>(warnings);
        TraitList.dropped(earlier.traits, traits).forEach((sort, trait) -> {
            all.add(trait);
            String message = sort + " is gone from 'traits', but agents keep it until the file is loaded afresh";
            found.add(0, new Problem(Location.startOf(at.file()), message, false));
        });
        return new BehaviorFile<>(scope, at, behavior, all, Collections.unmodifiableList(found));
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
                    new Problem(at, "the file has nothing to run: add the field 'run'", true)));
        }
        return (Behavior<P>) behavior;
    }

    /** Locates the kernel's reason why this file does not fit a world or an agent. */
    BehaviorFileException refusal(RuntimeException unfit) {
        List<Problem> problems = new ArrayList<>();
        if (unfit instanceof BehaviorException mistakes) {
            mistakes.errors()
                    .forEach(error -> problems.add(
                            new Problem(scope.origins.locate(error, at, 0), Advice.onReload(error), true)));
        } else {
            problems.add(new Problem(at, Advice.of(unfit), true));
        }
        return new BehaviorFileException(Collections.unmodifiableList(problems));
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
            String advice = Advice.of(unfit);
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
        Map<String, Definition<T>> definitions = scope.definitionsOf(kind);
        Definition<T> definition = definitions.get(name);
        if (definition == null) {
            throw new IllegalArgumentException(at.file() + " defines no " + kind.name + " " + Names.quote(name)
                    + Names.hint(name, definitions.keySet()));
        }
        return Objects.requireNonNull(definition.build());
    }
}
