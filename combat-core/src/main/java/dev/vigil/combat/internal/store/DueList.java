package dev.vigil.combat.internal.store;

import dev.vigil.agent.Ticks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Entries in the order in which they were added, each with the time at which it next needs a visit. The times are
 * packed, so that finding who is due touches no entry. They follow from the entries, and are never saved: a visit too
 * many must be harmless.
 */
public final class DueList<T extends DueList.Entry> {
    /** What {@link #nextDue} returns at the end. */
    public static final int NONE = -1;

    /** Something that can be in one list. While it is in none, waking it does nothing. */
    public abstract static class Entry {
        private @Nullable DueList<?> list;
        private int place;

        public final boolean isListed() {
            return list != null;
        }

        /** Good until the list is {@linkplain DueList#pack packed}. */
        public final int place() {
            return place;
        }

        /** Makes it due now. */
        public final void wake() {
            wakeBy(0);
        }

        /** Makes it due at a time, unless it is due sooner. */
        public final void wakeBy(long time) {
            if (list != null) {
                list.dueAt[place] = Math.min(list.dueAt[place], time);
            }
        }

        /** Keeps it from being due until it is woken. */
        public final void sleep() {
            if (list != null) {
                list.dueAt[place] = Ticks.NEVER;
            }
        }
    }

    /** A removal leaves a null, so that it moves nobody. */
    private @Nullable Entry[] entries = {};

    private long[] dueAt = {};
    private int end;
    private int size;

    /** Adds an entry at the end. It is due now. */
    public void add(T added) {
        if (end == entries.length) {
            resize(end + end / 4 + 8);
        }
        Entry entry = added;
        entry.list = this;
        entry.place = end;
        entries[end] = entry;
        dueAt[end++] = 0;
        size++;
    }

    public void remove(T removed) {
        Entry entry = removed;
        if (entry.list == this) {
            entry.sleep();
            entry.list = null;
            entries[entry.place] = null;
            size--;
        }
    }

    public int size() {
        return size;
    }

    /** One more than the last place in use. */
    public int end() {
        return end;
    }

    /** The first place from {@code from} on whose entry is due by a time, or {@link #NONE}. */
    public int nextDue(int from, long time) {
        for (int place = from; place < end; place++) {
            if (dueAt[place] <= time) {
                return place;
            }
        }
        return NONE;
    }

    /** Null if the entry at this place was removed. */
    @SuppressWarnings("unchecked") // Only a T is ever added.
    public @Nullable T find(int place) {
        return (T) entries[place];
    }

    public T get(int place) {
        return Objects.requireNonNull(find(place));
    }

    /** Closes the gaps once they are a quarter of the list. Returns whether it did, which changes the places. */
    public boolean pack() {
        if (end - size <= end / 4) {
            return false;
        }
        int kept = 0;
        for (int place = 0; place < end; place++) {
            Entry entry = entries[place];
            if (entry != null) {
                entry.place = kept;
                entries[kept] = entry;
                dueAt[kept++] = dueAt[place];
            }
        }
        Arrays.fill(entries, kept, end, null);
        end = kept;
        return true;
    }

    /** A copy, for work outside the update. */
    public List<T> toList() {
        List<T> all = new ArrayList<>(size);
        for (int place = 0; place < end; place++) {
            if (entries[place] != null) {
                all.add(get(place));
            }
        }
        return all;
    }

    public void clear() {
        toList().forEach(this::remove);
        end = 0;
    }

    /** Gives spare capacity back. */
    public void compact() {
        resize(end);
    }

    private void resize(int capacity) {
        entries = Arrays.copyOf(entries, capacity);
        dueAt = Arrays.copyOf(dueAt, capacity);
    }
}
