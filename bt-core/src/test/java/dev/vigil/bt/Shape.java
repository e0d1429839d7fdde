package dev.vigil.bt;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A random tree as plain data. {@link Reference} interprets it, and {@link Stage} builds the real thing from it. */
final class Shape {
    /** Flags below this are keys. The last one is the game's own, and only a polled condition can read it. */
    static final int KEYS = 3;

    static final int FLAGS = KEYS + 1;

    enum Kind {
        /** Ends on tick {@code number}, or never if that is 0. */
        TASK(10, 0, 0),
        /** Sleeps for {@code number} seconds between its two ticks. */
        NAP(3, 0, 0),
        WAIT(1, 0, 0),
        SELECTOR(14, 2, 4),
        SEQUENCE(7, 1, 3),
        PARALLEL(3, 1, 3),
        SIMPLE_PARALLEL(2, 2, 2),
        DYNAMIC(1, 2, 2),
        GUARD(12, 1, 1),
        COOLDOWN(4, 1, 1),
        TIME_LIMIT(2, 1, 1),
        DELAY(1, 1, 1),
        REPEAT(2, 1, 1),
        RETRY(1, 1, 1),
        UNTIL_FAILURE(1, 1, 1),
        INVERT(1, 1, 1),
        FORCE(1, 1, 1),
        UNINTERRUPTIBLE(5, 1, 1),
        RESTART(2, 1, 1),
        SERVICE(2, 1, 1),
        /** A decorator of the game's own, which notes its calls. */
        PROBE(2, 1, 1),
        SHUFFLED_SELECTOR(3, 2, 3),
        WEIGHTED_SELECTOR(3, 2, 3),
        SHUFFLED_SEQUENCE(2, 1, 3);

        final int weight;
        final int fewest;
        final int most;

        Kind(int weight, int fewest, int most) {
            this.weight = weight;
            this.fewest = fewest;
            this.most = most;
        }
    }

    enum Moment {
        NEVER,
        ENTER,
        TICK,
        EXIT
    }

    final Kind kind;
    final String name;
    final List<Shape> children = new ArrayList<>();
    /** Seconds, ticks or a count. */
    int number;
    /** The flag that it reads or flips. */
    int flag;
    /** Succeeds; wants the flag true; is delayed; counts from entry; or flips the flag. */
    boolean positive;
    /** Polls its condition; shares its cooldown; or keeps the agent awake. */
    boolean variant;

    Abort abort = Abort.NONE;
    Moment flips = Moment.NEVER;

    private Shape(Kind kind, String name) {
        this.kind = kind;
        this.name = name;
    }

    static Shape random(SplittableRandom random, boolean shuffled) {
        Grower grower = new Grower(random, shuffled);
        return grower.grow(random.nextBoolean() ? Kind.SELECTOR : grower.pick(1), 2 + random.nextInt(4), true);
    }

    private static final class Grower {
        private final SplittableRandom random;
        private final List<Kind> leaves = new ArrayList<>();
        private final List<Kind> kinds = new ArrayList<>();
        private int count;

        Grower(SplittableRandom random, boolean shuffled) {
            this.random = random;
            for (Kind kind : Kind.values()) {
                boolean wanted = shuffled || kind.compareTo(Kind.SHUFFLED_SELECTOR) < 0;
                for (int i = 0; wanted && i < kind.weight; i++) {
                    kinds.add(kind);
                    if (kind.most == 0) {
                        leaves.add(kind);
                    }
                }
            }
        }

        Kind pick(int depth) {
            List<Kind> from = depth <= 0 ? leaves : kinds;
            return from.get(random.nextInt(from.size()));
        }

        @SafeVarargs
        private <T> T oneOf(T... options) {
            return options[random.nextInt(options.length)];
        }

        Shape grow(Kind kind, int depth, boolean mayAbortLower) {
            Shape shape = new Shape(kind, "n" + count++);
            int children = random.nextInt(kind.fewest, kind.most + 1);
            shape.flag = random.nextInt(kind == Kind.GUARD ? FLAGS : KEYS);
            shape.positive = random.nextBoolean();
            shape.variant = random.nextInt(4) == 0;
            shape.flips = random.nextInt(4) == 0 ? oneOf(Moment.ENTER, Moment.TICK, Moment.EXIT) : Moment.NEVER;
            shape.abort = mayAbortLower ? oneOf(Abort.values()) : oneOf(Abort.NONE, Abort.SELF);
            shape.number = switch (kind) {
                case TASK, REPEAT, RETRY, SERVICE -> random.nextInt(4);
                case PARALLEL -> 1 + random.nextInt(children);
                case UNINTERRUPTIBLE -> 2 + random.nextInt(6);
                default -> 1 + random.nextInt(4);
            };
            for (int i = 0; i < children; i++) {
                boolean reaches = switch (kind) {
                    case SELECTOR, SHUFFLED_SELECTOR, WEIGHTED_SELECTOR -> true;
                    case PARALLEL, SIMPLE_PARALLEL, SHUFFLED_SEQUENCE -> false;
                    case SEQUENCE -> mayAbortLower && i == 0;
                    default -> mayAbortLower;
                };
                boolean guarded = kind == Kind.SELECTOR && i < children - 1 && random.nextBoolean();
                int left = children == 1 && random.nextBoolean() ? depth : depth - 1;
                shape.children.add(grow(guarded ? Kind.GUARD : pick(left), left, reaches));
            }
            return shape;
        }
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        print(text, "\n");
        return text.toString();
    }

    private void print(StringBuilder text, String indent) {
        text.append(indent + name + " " + kind + " " + number + (positive ? " +" : " -") + (variant ? " variant" : ""));
        text.append(" flag" + flag + (kind == Kind.GUARD || kind == Kind.COOLDOWN ? " " + abort : ""));
        text.append(children.isEmpty() && flips != Moment.NEVER ? " flips on " + flips : "");
        children.forEach(child -> child.print(text, indent + "  "));
    }
}
