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
                    .forEach(error ->
                            problems.add(new Problem(scope.origins.locate(error, at, 0), Advice.of(error), true)));
        } else {
            problems.add(new Problem(at, String.valueOf(unfit.getMessage()), true));
        }
        return new BehaviorFileException(Collections.unmodifiableList(problems));
    }

    /** What the file has under {@code traits}. */
    public List<Trait> traits() {
        return traits;
    }

    /** Gives an actor an agent with the file's behavior and traits. */
    public <A extends P> Agent<A> possess(ActorOf<A> actor) {
        return actor.possess(behavior(), traits.toArray(new Trait[0]));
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
