package dev.vigil.agent.internal.run;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that a running node has, in one of its agent's short lists. The newest comes first. */
public abstract class NodeLink<T extends NodeLink<T>> {
    public @Nullable T next;

    /** Null while it is spare. */
    @Nullable
    Node node;

    NodeLink() {}

    public final Node node() {
        return Objects.requireNonNull(node);
    }

    /** A world's spare links of one kind, so that a warm update allocates none. */
    static final class Pool<T extends NodeLink<T>> {
        private final Supplier<T> make;
        private @Nullable T free;

        Pool(Supplier<T> make) {
            this.make = make;
        }

        /** Returns the new head of a list. */
        T prepend(Node node, @Nullable T first) {
            T link = free == null ? make.get() : free;
            free = link.next;
            link.node = node;
            link.next = first;
            return link;
        }

        /** Takes a link out of a list, and returns the list's head. */
        @Nullable
        T remove(@Nullable T first, T link) {
            T rest = link.next;
            for (T before = first == link ? null : first; before != null; before = before.next) {
                if (before.next == link) {
                    before.next = rest;
                    break;
                }
            }
            link.node = null;
            link.next = free;
            free = link;
            return first == link ? rest : first;
        }

        void compact() {
            free = null;
        }
    }
}
