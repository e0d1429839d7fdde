package dev.vigil.agent.internal.run;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.Facts;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a pure condition sees. Reading anything that could change unnoticed is an error, and not a stale answer. */
public final class DeclaredFacts implements Facts<Object> {
    private @Nullable Facts<?> all;
    private Key[] declared = {};

    @SuppressWarnings("unchecked") // The pawn comes from the facts that were given.
    public <P> boolean test(Predicate<Facts<P>> test, Facts<P> facts, Key[] keys) {
        Facts<?> outerFacts = all;
        Key[] outerKeys = declared;
        if (facts != this) {
            all = facts;
            declared = keys;
        }
        try {
            return test.test((Facts<P>) this);
        } finally {
            all = outerFacts;
            declared = outerKeys;
        }
    }

    private Facts<?> all() {
        return Objects.requireNonNull(all, "facts are valid only during the call that they were passed to");
    }

    private Facts<?> reading(Key key) {
        for (Key known : declared) {
            if (known.name().equals(key.name())) {
                return all();
            }
        }
        throw undeclared("key '" + key + "'", "add the key to overKeys");
    }

    private static IllegalStateException undeclared(String what, String fix) {
        return new IllegalStateException(
                "it reads " + what + ", but is looked at only when its declared keys change: " + fix);
    }

    @Override
    public boolean isSet(Key key) {
        return reading(key).isSet(key);
    }

    @Override
    public boolean get(BoolKey key) {
        return reading(key).get(key);
    }

    @Override
    public int get(IntKey key) {
        return reading(key).get(key);
    }

    @Override
    public double get(DoubleKey key) {
        return reading(key).get(key);
    }

    @Override
    public boolean get(PointKey key, Vec out) {
        return reading(key).get(key, out);
    }

    @Override
    public @Nullable AiActor get(ActorKey key) {
        return reading(key).get(key);
    }

    @Override
    public <T> @Nullable T get(ObjectKey<T> key) {
        return reading(key).get(key);
    }

    @Override
    public String describe(Key key) {
        return reading(key).describe(key);
    }

    @Override
    public Object pawn() {
        return all().pawn();
    }

    @Override
    public AiActor actor() {
        return all().actor();
    }

    @Override
    public Agent<?> agent() {
        return all().agent();
    }

    @Override
    public AiWorld world() {
        return all().world();
    }

    @Override
    public @Nullable AiEvent event() {
        throw undeclared("the event", "use Condition.of");
    }

    @Override
    public double roll() {
        throw undeclared("a random number", "use Condition.of");
    }
}
