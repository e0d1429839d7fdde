package dev.vigil.bt.internal.composite;

import dev.vigil.agent.Check;
import dev.vigil.bt.internal.decorator.GuardNode;
import dev.vigil.bt.internal.node.Gate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The commonest head of a selector: children that are each just a guard which aborts lower priorities, on a pure
 * condition. Child i is then observer i, so a run of shut ones can be passed in one tight loop and armed as a mask.
 */
final class PlainGuards {
    private final Check[] checks;

    /** Takes the leading children that qualify, by the selector's own tables. */
    PlainGuards(@Nullable Gate<?>[] gates, int[] firstObserver) {
        List<Check> found = new ArrayList<>();
        for (int i = 0; i < Math.min(gates.length, Long.SIZE - 1); i++) {
            if (!(gates[i] instanceof GuardNode.Run<?> guard && guard.abortsLowerPriority && guard.check.isPure())
                    || firstObserver[i + 1] != i + 1) {
                break;
            }
            found.add(guard.check);
        }
        checks = found.toArray(new Check[0]);
    }

    /** The first place from {@code from}, and at most {@code to}, that does not hold a plain guard which is shut. */
    int skipShut(int from, int to) {
        int at = from;
        for (int end = Math.min(to, checks.length); at < end && !checks[at].test(); ) {
            at++;
        }
        return at;
    }

    /** The bits of the observers from one place up to another. */
    static long mask(int from, int to) {
        return (1L << to) - (1L << from);
    }
}
