package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.internal.stream.RestoreNotes;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import java.util.LinkedHashMap;
import java.util.Map;

/** The settings of a world and its systems, as a snapshot holds them: only to be compared. */
public final class SettingsSnapshot {
    private final Map<String, String> saved = new LinkedHashMap<>();

    public static void save(DeclaredSetup setup, SnapshotOutput out) {
        out.writeInt(setup.settings.size());
        setup.settings.forEach((name, setting) -> {
            out.writeString(name);
            out.writeString(setting.value());
        });
    }

    public SettingsSnapshot(SnapshotInput in) {
        for (int count = in.version() < 2 ? 0 : in.readCount(); count > 0; count--) {
            saved.put(in.readString(), in.readString());
        }
    }

    /**
     * One that the saved world did not have, such as a new ability, is no difference: nothing saved can depend on it.
     *
     * @param original if this world made the snapshot, its settings then, which also show a lambda that was replaced
     */
    public void noteDifferences(DeclaredSetup now, Map<String, DeclaredSetup.Setting> original, RestoreNotes report) {
        saved.forEach((name, value) -> {
            DeclaredSetup.Setting present = now.settings.get(name);
            DeclaredSetup.Setting former = original.get(name);
            if (present == null) {
                report.note(name + " is gone since the save");
            } else if (!present.value().equals(value) && !(value + present.value()).contains(DeclaredSetup.DIGEST)) {
                report.note(name + " was " + value + " at the save, and is " + present.value() + " now");
            } else if (!present.value().equals(value)
                    || (former != null && !former.opaque().equals(present.opaque()))) {
                report.note(name + " has changed since the save");
            }
        });
    }
}
