package dev.vigil.agent;

import dev.vigil.agent.internal.run.ConditionSpec;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;

/** Stock conditions. A combination is pure if its parts are, and is otherwise polled as often as its most eager part. */
public final class Conditions {

    private Conditions() {}

    /** Asks one or more parts in order, up to the first that fails. It is pure if all are, and otherwise polled. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <P> Condition<P> and(Condition<? super P>... parts) {
        return Conditions.<P>join(" and ", false, parts);
    }

    /** Asks one or more parts in order, up to the first that holds. It is pure if all are, and otherwise polled. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <P> Condition<P> or(Condition<? super P>... parts) {
        return Conditions.<P>join(" or ", true, parts);
    }

    public static <P> Condition<P> not(Condition<? super P> condition) {
        Condition<P> inner = narrow(condition);
        return new Condition<P>("not (" + inner + ")", inner.keys, inner.pollInterval) {
            @Override
            Object parts() {
                return inner;
            }

            @Override
            public boolean test(Facts<P> facts) {
                return !inner.test(facts);
            }

            @Override
            boolean rolls() {
                return inner.rolls();
            }

            @Override
            String describeNeed(Facts<P> facts) {
                return ConditionWording.withValues(inner, true, facts);
            }
        };
    }

    /** Polls a costly condition only every so many seconds while it is watched. A check on entry is always fresh. */
    public static <P> Condition<P> every(double seconds, Condition<? super P> condition) {
        Condition<P> inner = narrow(condition);
        long interval = Ticks.of(Require.positive("the polling interval of " + inner, seconds));
        return new Condition<P>(inner.name(), inner.keys, interval) {
            @Override
            Object parts() {
                return inner;
            }

            @Override
            public boolean test(Facts<P> facts) {
                return inner.test(facts);
            }

            @Override
            boolean rolls() {
                return inner.rolls();
            }

            @Override
            public String describe(Facts<P> facts) {
                return inner.describe(facts);
            }

            @Override
            String describeNeed(Facts<P> facts) {
                return inner.describeNeed(facts);
            }

            @Override
            boolean needsTag(GameTag tag) {
                return inner.needsTag(tag);
            }
        };
    }

    /** Holds with a probability from 0 to 1, rolled anew in each update in which it is asked. */
    public static Condition<Object> chance(double probability) {
        Require.between("a chance", probability, 0, 1);
        return new Condition<Object>("a chance of " + Text.exact(probability)) {
            @Override
            public boolean test(Facts<Object> facts) {
                return facts.roll() < probability;
            }

            @Override
            boolean rolls() {
                return true;
            }
        };
    }

    /** Holds while the agent's actor has this tag, or one below it. It is looked at only when the actor's tags change. */
    public static Condition<Object> hasTag(GameTag tag) {
        Require.notNull("tag", tag);
        return new Condition<Object>("has tag " + tag, ConditionSpec.TAGS) {
            @Override
            public boolean test(Facts<Object> facts) {
                return facts.actor().hasTag(tag);
            }

            @Override
            boolean needsTag(GameTag other) {
                return tag.is(other);
            }
        };
    }

    /**
     * Holds while the agent {@linkplain Agent#perceives perceives} the key's actor now, and does not merely remember it.
     * Polled.
     */
    public static Condition<Object> perceives(ActorKey target) {
        return new Condition<Object>(Require.notNull("target", target) + " perceived", new Key[] {target}, 0) {
            @Override
            public boolean test(Facts<Object> facts) {
                AiActor actor = facts.get(target);
                return actor != null && facts.agent().perceives(actor);
            }
        };
    }

    /** Holds while the key's actor is, as far as the agent knows, at most {@code range} away. Polled. */
    public static Condition<Object> inRange(ActorKey target, double range) {
        return inRange(target, range, (facts, out) -> {
            AiActor actor = facts.get(target);
            return actor != null && facts.agent().locate(actor, out);
        });
    }

    /** Holds while the key's point is at most {@code range} away. Polled. */
    public static Condition<Object> inRange(PointKey point, double range) {
        return inRange(point, range, (facts, out) -> facts.get(point, out));
    }

    private static final class Points {
        final Vec here = new Vec();
        final Vec there = new Vec();
    }

    private interface Place {
        boolean find(Facts<Object> facts, Vec out);
    }

    private static Condition<Object> inRange(Key key, double range, Place place) {
        Require.notNegative("range", range);
        return new Condition<Object>(key + " within " + Text.exact(range), new Key[] {key}, 0) {
            @Override
            public boolean test(Facts<Object> facts) {
                return distance(facts) <= range;
            }

            @Override
            public String describe(Facts<Object> facts) {
                double distance = distance(facts);
                return name() + " ("
                        + (Double.isNaN(distance) ? "its place is unknown" : Text.exact(distance) + " away") + ")";
            }

            private double distance(Facts<Object> facts) {
                Points points = WorldInternals.of(facts.world()).scratch(Points.class, Points::new);
                Vec there = points.there;
                return place.find(facts, there) && facts.actor().isPlaced()
                        ? facts.world().space().distance(facts.actor().position(points.here), there)
                        : Double.NaN;
            }
        };
    }

    private static <P> Condition<P> join(String word, boolean decisive, Condition<? super P>[] given) {
        Require.atLeast("the number of conditions to join", given.length, 1);
        List<Condition<P>> parts = new ArrayList<>();
        Set<Key> keys = new LinkedHashSet<>();
        StringJoiner name = new StringJoiner(word);
        long interval = Ticks.NEVER;
        for (Condition<? super P> part : given) {
            parts.add(narrow(part));
            Collections.addAll(keys, part.keys);
            name.add(bracketed(part, part.name(), decisive));
            interval = Math.min(interval, part.pollInterval);
        }
        return new Condition<P>(name.toString(), keys.toArray(new Key[0]), interval) {
            @Override
            Object parts() {
                return parts;
            }

            @Override
            public boolean test(Facts<P> facts) {
                for (int i = 0; i < parts.size(); i++) {
                    if (parts.get(i).test(facts) == decisive) {
                        return decisive;
                    }
                }
                return !decisive;
            }

            @Override
            boolean rolls() {
                return parts.stream().anyMatch(Condition::rolls);
            }

            @Override
            public String describe(Facts<P> facts) {
                return joined(part -> part.describe(facts));
            }

            @Override
            String describeNeed(Facts<P> facts) {
                return joined(part -> part.describeNeed(facts));
            }

            @Override
            boolean needsTag(GameTag tag) {
                return decisive
                        ? parts.stream().allMatch(part -> part.needsTag(tag))
                        : parts.stream().anyMatch(part -> part.needsTag(tag));
            }

            private String joined(Function<Condition<P>, String> wording) {
                StringJoiner text = new StringJoiner(word);
                parts.forEach(part -> text.add(bracketed(part, wording.apply(part), decisive)));
                return text.toString();
            }
        };
    }

    private static String bracketed(Condition<?> part, String text, boolean inOr) {
        return part.name().contains(inOr ? " and " : " or ") ? "(" + text + ")" : text;
    }

    @SuppressWarnings("unchecked") // Facts only ever give out the pawn.
    static <P> Condition<P> narrow(Condition<? super P> condition) {
        return (Condition<P>) Require.notNull("condition", condition);
    }
}
