package dev.vigil.agent;

import java.util.LinkedHashMap;
import java.util.Map;

/** The settings of a world and its systems, as a snapshot holds them: only to be compared. */
final class SettingsImage {
    private final Map<String, String> saved = new LinkedHashMap<>();

    static void save(SystemSetup setup, SnapshotWriter out) {
        out.writeInt(setup.settings.size());
        setup.settings.forEach((name, setting) -> {
            out.writeString(name);
            out.writeString(setting.value());
        });
    }

    SettingsImage(SnapshotReader in) {
        for (int count = in.version() < 2 ? 0 : in.readCount(); count > 0; count--) {
            saved.put(in.readString(), in.readString());
        }
    }

    /**
     * One that the saved world did not have, such as a new ability, is no difference: nothing saved can depend on it.
     *
     * @param original if this world made the snapshot, its settings then, which also show a lambda that was replaced
     */
    void noteDifferences(SystemSetup now, Map<String, SystemSetup.Setting> original, RestoreReport report) {
        saved.forEach((name, value) -> {
            SystemSetup.Setting present = now.settings.get(name);
            SystemSetup.Setting former = original.get(name);
            if (present == null) {
                report.note(name + " is gone since the save");
            } else if (!present.value().equals(value) && !(value + present.value()).contains(SystemSetup.DIGEST)) {
                report.note(name + " was " + value + " at the save, and is " + present.value() + " now");
            } else if (!present.value().equals(value)
                    || (former != null && !former.opaque().equals(present.opaque()))) {
                report.note(name + " has changed since the save");
            }
        });
    }
}
