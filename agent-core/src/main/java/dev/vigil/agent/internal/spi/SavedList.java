package dev.vigil.agent.internal.spi;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Objects, each with its owner's number, that fit in one object slot. Every world has a codec for it. */
public final class SavedList {
    private final List<@Nullable Object> values = new ArrayList<>();
    private int[] owners = new int[16];

    public int size() {
        return values.size();
    }

    public void add(int owner, @Nullable Object value) {
        if (size() == owners.length) {
            owners = Arrays.copyOf(owners, 2 * owners.length);
        }
        owners[size()] = owner;
        values.add(value);
    }

    public boolean contains(int owner, Object value) {
        for (int i = 0; i < size(); i++) {
            if (owners[i] == owner && value.equals(values.get(i))) {
                return true;
            }
        }
        return false;
    }

    public void removeAll(int owner) {
        int kept = 0;
        for (int i = 0; i < size(); i++) {
            if (owners[i] != owner) {
                owners[kept] = owners[i];
                values.set(kept++, values.get(i));
            }
        }
        while (size() > kept) {
            values.remove(size() - 1);
        }
    }

    public void save(SnapshotWriter out) {
        out.writeInt(size());
        for (int i = 0; i < size(); i++) {
            out.writeInt(owners[i]);
            out.writeObject(values.get(i), "a task's slot");
        }
    }

    public static SavedList load(SnapshotReader in) {
        SavedList list = new SavedList();
        for (int count = in.readCount(); count > 0; count--) {
            list.add(in.readInt(), in.readObject(Object.class));
        }
        return list;
    }
}
