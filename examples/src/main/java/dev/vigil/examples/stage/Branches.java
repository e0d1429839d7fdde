package dev.vigil.examples.stage;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.TraceListener;
import dev.vigil.agent.TraceRecord;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Passes on a scene's trace, and adds a {@link BranchTaken} wherever a behavior tree starts one of the scene's {@link
 * Scene#leaves}. The cause is how the leaf before it ended.
 */
public final class Branches implements TraceListener {
    /** Stands in for the branch of an actor that has no agent. */
    public static final String RELEASED = "released";

    private static final String POSSESSED = "it was possessed again";

    private final Set<String> leaves;
    private final Set<String> names = new HashSet<>();
    private final TraceListener listener;
    /** For each actor that is between two leaves, why it is. */
    private final Map<AiActor, String> causes = new HashMap<>();

    private Branches(Scene scene, TraceListener listener) {
        this.leaves = scene.leaves();
        this.listener = listener;
        leaves.forEach(leaf -> names.addAll(List.of(leaf.split("/"))));
        scene.cast().stream()
                .map(Role::actor)
                .filter(actor -> actor.agent() == null)
                .forEach(actor -> causes.put(actor, POSSESSED));
    }

    public static void trace(Scene scene, TraceListener listener) {
        scene.world().trace(scene.leaves().isEmpty() ? listener : new Branches(scene, listener));
    }

    @Override
    public void record(TraceRecord record) {
        listener.record(record);
        if (record instanceof TraceRecord.Entered entered) {
            noteEntry(entered);
        } else if (record instanceof TraceRecord.Exited exited) {
            noteExit(exited);
        }
    }

    private void noteEntry(TraceRecord.Entered entered) {
        AiActor actor = entered.actor();
        if (isRoot(entered.path())) {
            causes.putIfAbsent(actor, entered.cause());
        }
        List<String> leaf = leafAt(entered.path());
        if (!leaf.isEmpty()) {
            listener.record(new BranchTaken(actor, leaf, causes.getOrDefault(actor, entered.cause())));
            causes.remove(actor);
        }
    }

    private void noteExit(TraceRecord.Exited exited) {
        AiActor actor = exited.actor();
        List<String> leaf = leafAt(exited.path());
        if (!leaf.isEmpty()) {
            String ending =
                    leaf.get(leaf.size() - 1) + " " + exited.reason().name().toLowerCase(Locale.ROOT);
            causes.put(actor, exited.reason() == ExitReason.SUCCEEDED ? ending : ending + ": " + exited.cause());
        } else if (isRoot(exited.path()) && actor.agent() == null) {
            listener.record(new BranchTaken(actor, List.of(RELEASED), causes.getOrDefault(actor, exited.cause())));
            causes.put(actor, POSSESSED);
        }
    }

    private static boolean isRoot(String path) {
        return path.indexOf('/') < 0;
    }

    /** The path without its guards, decorators and composites; empty unless it is that of a listed leaf. */
    private List<String> leafAt(String path) {
        if (!names.contains(path.substring(path.lastIndexOf('/') + 1))) {
            return List.of();
        }
        List<String> kept = Stream.of(path.split("/")).filter(names::contains).toList();
        return leaves.contains(String.join("/", kept)) ? kept : List.of();
    }
}
