package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.BehaviorIdentity;
import dev.vigil.agent.internal.snapshot.DeclaredSetup.Setting;
import dev.vigil.agent.internal.stream.SnapshotFormat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a world's own snapshots could not hold: the very behaviors that its agents ran, and the lambdas in its settings. It knows a snapshot for as long as the
 * game keeps its array, and by their content, the latest few.
 */
public final class SaveHistory {
    private static final int KEPT_BY_CONTENT = 128;

    /** {@code behaviors} is in the order of the agents, with null for none. */
    public record Originals(long checksum, List<@Nullable BehaviorIdentity> behaviors, Map<String, Setting> settings) {}

    private final Map<byte[], Originals> byArray = new WeakHashMap<>();
    private final Map<Long, Originals> byContent = new LinkedHashMap<>();
    // Most saves share these with the one before.
    private List<@Nullable BehaviorIdentity> latest = new ArrayList<>();
    private Map<String, Setting> latestSettings = new LinkedHashMap<>();

    public void add(byte[] snapshot, List<AgentState<?>> agents, Map<String, Setting> settings) {
        latestSettings = settings.equals(latestSettings) ? latestSettings : settings;
        List<@Nullable BehaviorIdentity> behaviors = new ArrayList<>();
        agents.forEach(agent -> behaviors.add(agent.program == null ? null : agent.program.identity));
        latest = behaviors.equals(latest) ? latest : behaviors;
        long checksum = SnapshotFormat.checksumOf(snapshot);
        byArray.put(snapshot, new Originals(checksum, latest, latestSettings));
        Originals same = byContent.remove(checksum);
        byContent.put(
                checksum,
                new Originals(checksum, same == null ? latest : common(same.behaviors, latest), latestSettings));
        if (byContent.size() > KEPT_BY_CONTENT) {
            byContent.remove(byContent.keySet().iterator().next());
        }
    }

    /** Two saves can have the same bytes and other lambdas. A copy could then be of either. */
    private static List<@Nullable BehaviorIdentity> common(
            List<@Nullable BehaviorIdentity> earlier, List<@Nullable BehaviorIdentity> later) {
        List<@Nullable BehaviorIdentity> common = new ArrayList<>(later);
        for (int i = 0; i < Math.min(earlier.size(), later.size()); i++) {
            BehaviorIdentity first = earlier.get(i);
            BehaviorIdentity second = later.get(i);
            if (first == null || (second != null && first.isTwinOf(second))) {
                common.set(i, null);
            }
        }
        return common;
    }

    public @Nullable Originals find(byte[] snapshot) {
        long checksum = SnapshotFormat.checksumOf(snapshot);
        Originals own = byArray.get(snapshot);
        // The game may have filled the array with another snapshot.
        return own != null && own.checksum == checksum ? own : byContent.get(checksum);
    }

    /** Lets go of what belonged to arrays that are gone, which a weak map does only when it is used. */
    @SuppressWarnings("ReturnValueIgnored")
    public void trim() {
        byArray.size();
    }
}
