package dev.vigil.utility;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Facts;
import dev.vigil.agent.internal.util.Require;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the targets for which an action is scored. It must change nothing, and give them in a repeatable order, since
 * ties go to the first.
 */
@FunctionalInterface
public interface Candidates<P, T> {
    /** Adds the targets to {@code out}, which is empty. Nulls and removed actors are passed over. */
    void find(Facts<P> facts, List<T> out);

    /** The living actors that the agent perceives or remembers. In a world without perception, that is all the others. */
    static Candidates<Object, AiActor> known() {
        return (facts, out) -> findLiving(facts, null, out);
    }

    /** Those of the {@link #known()} actors to which the agent has this attitude. */
    static Candidates<Object, AiActor> known(Attitude attitude) {
        Require.notNull("attitude", attitude);
        return (facts, out) -> findLiving(facts, attitude, out);
    }

    private static void findLiving(Facts<Object> facts, @Nullable Attitude attitude, List<AiActor> out) {
        facts.agent().findKnown(out);
        int kept = 0;
        for (int i = 0; i < out.size(); i++) {
            AiActor other = out.get(i);
            if (!other.isDead() && (attitude == null || facts.actor().attitudeTo(other) == attitude)) {
                out.set(kept++, other);
            }
        }
        while (out.size() > kept) {
            out.remove(out.size() - 1);
        }
    }

    /** The entries of a list that the game keeps. It is read by index, and not kept. */
    static <P, T> Candidates<P, T> from(Function<P, List<? extends T>> list) {
        Require.notNull("list", list);
        return (facts, out) -> {
            List<? extends T> all = Require.notNull("the list for Candidates.from", list.apply(facts.pawn()));
            for (int i = 0; i < all.size(); i++) {
                out.add(all.get(i));
            }
        };
    }
}
