package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Stateful;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.internal.run.RunAccess;
import dev.vigil.agent.internal.run.SettingsDigest;
import dev.vigil.agent.internal.util.Require;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings and parts that a world and its systems have declared. */
public final class DeclaredSetup extends SystemSetup {
    /** {@code value} is a plain value as it reads, or else {@link #DIGEST} and a hash. */
    record Setting(String value, List<Object> opaque) {}

    static final String DIGEST = "#";

    /** By the system's name and their own, in the order of declaration. */
    public final Map<String, Setting> settings = new LinkedHashMap<>();

    final Map<String, Stateful> parts = new LinkedHashMap<>();

    private final RunAccess access;
    private String owner = "the world";

    public DeclaredSetup(RunAccess access) {
        this.access = access;
    }

    /** What follows is declared by this system. */
    public DeclaredSetup of(String system) {
        owner = system;
        return this;
    }

    @Override
    public void setting(String name, @Nullable Object... values) {
        SettingsDigest digest = new SettingsDigest(access).add(values);
        Object only = values.length == 1 ? values[0] : null;
        boolean plain =
                only instanceof Integer || only instanceof Long || only instanceof Boolean || only instanceof String;
        settings.put(
                qualified(name),
                new Setting(plain ? String.valueOf(only) : DIGEST + Long.toHexString(digest.hash), digest.opaque));
    }

    @Override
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
