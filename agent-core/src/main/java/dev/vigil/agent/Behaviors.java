package dev.vigil.agent;

import dev.vigil.agent.internal.run.Alias;
import dev.vigil.agent.internal.util.Require;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The plainest behaviors, and the ways to make one from a lambda or a class. Import them statically. */
public final class Behaviors {
    private Behaviors() {}

    /** A task from a lambda. One object serves every agent, so it must have no state. */
    public static <P> Behavior<P> task(String name, Task<P> task) {
        if (Require.notNull("task", task) instanceof SharedTask<?>) {
            throw new IllegalArgumentException("'" + name + "' is a behavior already: use named() to rename it");
        }
        if (task instanceof Saveable) {
            throw new IllegalArgumentException("'" + name + "' has fields, which all agents would share: use perAgent");
        }
        return node(name, assembly -> task);
    }

    /** Does something at once, and succeeds. */
    public static <P> Behavior<P> action(String name, Consumer<TaskContext<P>> action) {
        Require.notNull("action", action);
        return instant(name, action, action);
    }

    /**
     * A task with ordinary fields. Each agent gets its own object when it first enters the task, and keeps it. To have
     * the fields saved, implement {@link Saveable}.
     */
    public static <P> Behavior<P> perAgent(String name, Supplier<? extends Task<P>> supplier) {
        return new PerAgent<>(name, supplier);
    }

    /** Runs the steps in order until one fails, going on to the next in the same update. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <P> Behavior<P> sequence(Behavior<? super P>... steps) {
        return new Sequence<P>(Arrays.<Behavior<? super P>>asList(steps.clone()));
    }

    public static Behavior<Object> succeed() {
        return instant("succeed", null, context -> {});
    }

    public static Behavior<Object> fail() {
        return node("fail", assembly -> {
            assembly.outline().instant = true;
            return context -> Status.FAILURE;
        });
    }

    /** Sleeps until it is interrupted. */
    public static Behavior<Object> idle() {
        return node("idle", assembly -> {
            assembly.outline().neverFails = true;
            assembly.outline().idle = true;
            return TaskContext::sleep;
        });
    }

    public static Behavior<Object> waitSeconds(double seconds) {
        return new Wait(seconds, seconds);
    }

    /** Waits for a time drawn evenly from a range. */
    public static Behavior<Object> waitSeconds(double min, double max) {
        return new Wait(min, max);
    }

    /** Succeeds on an event at or below {@code tag}. */
    public static Behavior<Object> waitFor(GameTag tag) {
        return patient(
                "wait for " + tag.name(),
                context -> context.nextEvent(tag) != null ? Status.SUCCESS : context.sleepUntil(tag));
    }

    /** Succeeds as soon as the condition holds. */
    public static <P> Behavior<P> waitUntil(Condition<? super P> condition) {
        Require.notNull("condition", condition);
        return node("wait until", assembly -> {
            assembly.outline().neverFails = true;
            Check check = assembly.check(condition);
            return new Task<P>() {
                @Override
                public Status tick(TaskContext<P> context) {
                    return (context.elapsed() == 0 && check.test()) || check.watch() ? Status.SUCCESS : context.sleep();
                }

                @Override
                public void explain(TaskContext<P> context, Explanation out) {
                    out.remark(check.describe());
                }
            };
        });
    }

    /** Sends the agent an event, and succeeds. */
    public static Behavior<Object> send(GameTag tag) {
        return action("send " + tag.name(), context -> context.send(tag));
    }

    public static Behavior<Object> set(BoolKey key, boolean value) {
        return write("set ", key, value, context -> context.set(key, value));
    }

    public static Behavior<Object> set(IntKey key, int value) {
        return write("set ", key, value, context -> context.set(key, value));
    }

    public static Behavior<Object> set(DoubleKey key, double value) {
        return write("set ", key, value, context -> context.set(key, value));
    }

    public static Behavior<Object> set(PointKey key, Vec value) {
        Vec copy = new Vec().set(value);
        return write("set ", key, copy, context -> context.set(key, copy));
    }

    public static <T> Behavior<Object> set(ObjectKey<T> key, T value) {
        return write("set ", key, value, context -> context.set(key, value));
    }

    public static Behavior<Object> clear(Key key) {
        return write("clear ", key, null, context -> context.clear(key));
    }

    private static Behavior<Object> write(
            String verb, Key key, @Nullable Object value, Consumer<TaskContext<Object>> write) {
        return instant(verb + key.name, value, write, key);
    }

    private static <P> Behavior<P> instant(
            String name, @Nullable Object setting, Consumer<TaskContext<P>> action, Key... writes) {
        return node(name, assembly -> {
            assembly.writes(writes);
            assembly.settings(setting);
            assembly.outline().instant = true;
            assembly.outline().neverFails = true;
            return context -> {
                action.accept(context);
                return Status.SUCCESS;
            };
        });
    }

    private static Behavior<Object> patient(String name, Task<Object> task) {
        return node(name, assembly -> {
            assembly.outline().neverFails = true;
            return task;
        });
    }

    /**
     * Waits for the game to play an animation or do a job.
     *
     * @param start gets the pawn and a handle, which the game passes to {@link AiWorld#complete} at the end; called on
     *     entry, and again after a restore
     * @param stop called if the task is cut short
     */
    public static <P> Behavior<P> play(String name, ObjLongConsumer<P> start, Consumer<P> stop) {
        return new Play<>(name, start, stop);
    }

    /**
     * Makes aborts and transitions wait until {@code behavior} ends, or until it has run for {@code limit} seconds.
     * Stopping, removal, {@link Agent#interrupt} and critical transitions do not wait.
     */
    public static <P> Behavior<P> uninterruptible(double limit, Behavior<? super P> behavior) {
        long ticks = Math.max(1, Ticks.of(Require.positive("the limit of an uninterruptible stretch", limit)));
        return node("uninterruptible", assembly -> {
            assembly.shield(ticks);
            assembly.outline().instant = true;
            assembly.outline().neverFails = true;
            Child child = assembly.child(behavior);
            return context -> {
                Status status = child.tick();
                return status == Status.RUNNING ? context.sleep() : status;
            };
        });
    }

    /** The same behavior under another name. */
    public static <P> Behavior<P> named(String name, Behavior<? super P> behavior) {
        return new Alias<>(name, behavior, 0);
    }

    /**
     * The same behavior with a version. Raise it when a task's slots or fields change their meaning: agents that were
     * saved under another version then restart from the root.
     */
    public static <P> Behavior<P> versioned(int version, Behavior<? super P> behavior) {
        return new Alias<>(behavior.name(), behavior, version);
    }

    /** The same behavior, with everything in it reading and writing {@code outer} where it names {@code inner}. */
    public static <P, K extends Key> Behavior<P> mapKey(K inner, K outer, Behavior<? super P> behavior) {
        if (!inner.spec.holdsSameAs(outer.spec)) {
            throw new IllegalArgumentException("key '" + inner + "' (" + inner.spec.describeType()
                    + ") cannot be mapped to '" + outer + "' (" + outer.spec.describeType() + ")");
        }
        return new Alias<>(behavior.name(), behavior, 0, inner, outer);
    }

    private static <P> Behavior<P> node(String name, Function<Assembly<P>, Task<P>> assemble) {
        return new Behavior<P>(name) {
            @Override
            protected Task<P> assemble(Assembly<P> assembly) {
                return assemble.apply(assembly);
            }
        };
    }
}
