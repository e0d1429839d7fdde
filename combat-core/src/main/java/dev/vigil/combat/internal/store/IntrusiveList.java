package dev.vigil.combat.internal.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list that is linked through its members, so that joining and leaving take constant time and allocate nothing. */
public final class IntrusiveList<T extends IntrusiveList.Member<T>> {
    /** Something that can be in one list at a time. */
    public abstract static class Member<T extends Member<T>> {
        @Nullable
        IntrusiveList<T> list;

        @Nullable
        T previous;

        @Nullable
        T next;

        public final @Nullable T next() {
            return next;
        }

        public final @Nullable T previous() {
            return previous;
        }

        public final boolean isIn(IntrusiveList<T> other) {
            return list == other;
        }

        /** Takes it out of its list, if it is in one. */
        public final void unlink() {
            if (list != null) {
                list.join(previous, next);
                list = null;
                previous = null;
                next = null;
            }
        }
    }

    private @Nullable T first;
    private @Nullable T last;

    public @Nullable T first() {
        return first;
    }

    public @Nullable T last() {
        return last;
    }

    public boolean isEmpty() {
        return first == null;
    }

    /** Moves a member to the end of this list, from whatever list it is in. */
    public void add(T member) {
        member.unlink();
        insertAfter(last, member);
    }

    /** Inserts a member that is in no list. After null is at the front. */
    public void insertAfter(@Nullable T earlier, T member) {
        T later = earlier == null ? first : earlier.next;
        member.list = this;
        join(earlier, member);
        join(member, later);
    }

    private void join(@Nullable T earlier, @Nullable T later) {
        if (earlier == null) {
            first = later;
        } else {
            earlier.next = later;
        }
        if (later == null) {
            last = earlier;
        } else {
            later.previous = earlier;
        }
    }

    public void clear() {
        while (first != null) {
            first.unlink();
        }
    }

    /** A copy, for work outside the update. */
    public List<T> toList() {
        List<T> all = new ArrayList<>();
        for (T member = first; member != null; member = member.next) {
            all.add(member);
        }
        return all;
    }
}
