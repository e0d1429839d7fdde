package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where a system says how the game has set it up. See {@link AiSystem#declareSetup}. */
public final class SystemSetup {
    /** {@code value} is a plain value as it reads, or else {@link #DIGEST} and a hash. */
    record Setting(String value, List<Object> opaque) {}

    static final String DIGEST = "#";

    /** By the system's name and their own, in the order of declaration. */
    final Map<String, Setting> settings = new LinkedHashMap<>();

    final Map<String, Stateful> parts = new LinkedHashMap<>();

    private String owner = "the world";

    /** Of the world and every system in it, as they are now. */
    SystemSetup(AiWorld world) {
        setting("eventLimit", world.mailroom.limit);
        setting(
                "list of systems",
                Arrays.stream(world.systems.all)
                        .map(system -> system.name)
                        .collect(Collectors.joining(", ", "[", "]")));
        for (AiSystem system : world.systems.all) {
            owner = system.name;
            system.declareSetup(this);
        }
    }

    /**
     * Declares something that changes the run but is not saved. A restore notes it if it differs from the saved world's.
     *
     * @param name stands for it in snapshots and notes
     * @param values as for {@link Assembly#settings}
     */
    public void setting(String name, @Nullable Object... values) {
        SettingsDigest digest = new SettingsDigest().add(values);
        Object only = values.length == 1 ? values[0] : null;
        boolean plain =
                only instanceof Integer || only instanceof Long || only instanceof Boolean || only instanceof String;
        settings.put(
                qualified(name),
                new Setting(plain ? String.valueOf(only) : DIGEST + Long.toHexString(digest.hash), digest.opaque));
    }

    /**
     * Declares an object of the game's that the system consults, such as its level. If it is {@link Stateful}, the world
     * saves it, and restores it before any system.
     *
     * @param name stands for it in snapshots and notes
     */
    public void uses(String name, @Nullable Object part) {
        setting(name, part == null ? "missing" : part == Occlusion.NONE ? "open ground" : "given");
        if (part instanceof Stateful stateful) {
            parts.put(qualified(name), stateful);
        }
    }

    private String qualified(String name) {
        return owner + ": its " + Require.name("a setting's name", name);
    }
}
