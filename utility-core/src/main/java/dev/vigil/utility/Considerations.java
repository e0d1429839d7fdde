package dev.vigil.utility;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.agent.NumberKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Score;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.utility.internal.model.GaugeInput;
import dev.vigil.utility.internal.model.TunableInput;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The stock considerations. Import them statically. Each is linear until it is given a curve. */
public final class Considerations {
    private Considerations() {}

    /** A key's number, with {@code from} mapped to 0 and {@code to} to 1. An unset key reads as its default, or 0. */
    public static Consideration<Object> gauge(NumberKey key, double from, double to) {
        requireRange(Require.notNull("key", key).name(), from, to);
        return Consideration.of(key.name(), new GaugeInput<>(null, key, from, to), Curve.linear(), key);
    }

    /**
     * A number of the pawn's, with {@code from} mapped to 0 and {@code to} to 1. This is the fastest kind. It is read at
     * the start of every decision, needed or not, so it must be as cheap and safe as reading a field.
     */
    public static <P> Consideration<P> gauge(String name, ToDoubleFunction<P> number, double from, double to) {
        requireRange(name, from, to);
        return Consideration.of(
                name, new GaugeInput<P>(Require.notNull("the number of " + name, number), null, from, to));
    }

    /** 1 while the condition holds, and otherwise a veto. */
    public static <P> Consideration<P> when(Condition<P> condition) {
        return Consideration.of(
                Require.notNull("condition", condition).name(),
                new Described<P>(facts -> condition.test(facts) ? 1 : 0, Collections.singletonList(condition)));
    }

    /**
     * The distance to where the agent believes the key's actor to be, with {@code from} mapped to 0 and {@code to} to 1.
     * For "the nearer, the better", give the greater first. No actor, or no idea, counts as infinitely far.
     */
    public static Consideration<Object> distanceTo(ActorKey key, double from, double to) {
        return distance(key, from, to, (facts, out) -> {
            AiActor actor = facts.get(key);
            return actor != null && facts.agent().locate(actor, out);
        });
    }

    /** The distance to the key's point, as for an actor. An unset key counts as infinitely far. */
    public static Consideration<Object> distanceTo(PointKey key, double from, double to) {
        return distance(key, from, to, (facts, out) -> facts.get(key, out));
    }

    /** 1 while the agent {@linkplain Agent#perceives perceives} the key's actor, and 0 if it only remembers it. */
    public static Consideration<Object> perceiving(ActorKey key) {
        Score<Object> input = facts -> {
            AiActor actor = facts.get(key);
            return actor != null && facts.agent().perceives(actor) ? 1 : 0;
        };
        return Consideration.of("perceives " + Require.notNull("key", key), input, Curve.linear(), key);
    }

    /** A new number from {@code least} to 1 in each decision, for each action and target. {@code least} is from 0 to 1. */
    public static Consideration<Object> random(double least) {
        Require.between("the least value of a random score", least, 0, 1);
        return Consideration.of("random", Facts::roll, Curve.linear().between(least, 1));
    }

    private record Described<P>(Score<P> input, List<?> values) implements Score<P>, TunableInput {
        @Override
        public double score(Facts<P> facts) {
            return input.score(facts);
        }

        @Override
        public Object[] settings() {
            return values.toArray();
        }
    }

    private interface Place {
        boolean find(Facts<Object> facts, Vec out);
    }

    /** One world's scratch. A consideration cannot hold it, since worlds on several threads share that. */
    private static final class Ends {
        final Vec here = new Vec();
        final Vec there = new Vec();
    }

    private static Consideration<Object> distance(Key key, double from, double to, Place place) {
        String name = "distance to " + Require.notNull("key", key);
        requireRange(name, from, to);
        Score<Object> input = facts -> {
            Ends ends = WorldInternals.of(facts.agent().world()).scratch(Ends.class, Ends::new);
            double distance = place.find(facts, ends.there) && facts.actor().isPlaced()
                    ? facts.world().space().distance(facts.actor().position(ends.here), ends.there)
                    : Double.POSITIVE_INFINITY;
            return Consideration.range(distance, from, to);
        };
        return Consideration.of(name, new Described<>(input, Arrays.asList(from, to)), Curve.linear(), key);
    }

    private static void requireRange(String name, double from, double to) {
        if (Require.finite("the length of the range of " + name, to - from) == 0) {
            throw new IllegalArgumentException(
                    "the range of " + name + " is empty: give two different ends, or use when(condition)");
        }
    }
}
