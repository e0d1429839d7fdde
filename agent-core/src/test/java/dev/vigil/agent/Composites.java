package dev.vigil.agent;

import java.util.List;
import java.util.function.Function;

/** Two small nodes with children, written against the public API. */
final class Composites {
    private Composites() {}

    static Behavior<Object> node(String name, Function<Assembly<Object>, Task<Object>> body) {
        return new Behavior<>(name) {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                return body.apply(assembly);
            }
        };
    }

    /** Runs both until either ends. */
    static Behavior<Object> parallel(Behavior<Object> a, Behavior<Object> b) {
        return node("parallel", assembly -> {
            Child first = assembly.child(a);
            Child second = assembly.child(b);
            return context -> {
                Status status = first.tick();
                status = status == Status.RUNNING ? second.tick() : status;
                return status == Status.RUNNING ? context.sleep() : status;
            };
        });
    }

    /** Runs {@code then} while the condition holds, and {@code otherwise} while it does not. */
    static Behavior<Object> guarded(Condition<Object> condition, Behavior<Object> then, Behavior<Object> otherwise) {
        return node("guarded", assembly -> {
            Check check = assembly.check(condition);
            List<Child> children = assembly.alternatives(List.of(then, otherwise));
            return context -> {
                boolean holds = check.watch();
                Child wanted = children.get(holds ? 0 : 1);
                Child other = children.get(holds ? 1 : 0);
                if (other.isRunning() && other.mayInterrupt()) {
                    other.exit(ExitReason.ABORTED, "the condition changed");
                }
                Status status = other.isRunning() ? other.tick() : wanted.tick();
                return status == Status.RUNNING ? context.sleep() : status;
            };
        });
    }
}
