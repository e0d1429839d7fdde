package dev.vigil.assets;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.assets.internal.load.FileLoad;
import dev.vigil.assets.internal.load.SourceFiles;
import dev.vigil.assets.internal.reload.BehaviorVersions;
import dev.vigil.assets.internal.reload.HeldRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A behavior file that can be edited while the game runs. It has no thread and watches nothing: the game calls {@link
 * #reload} between two updates, once a second or on a key press.
 */
public final class LiveBehavior<P> {
    private final BehaviorLoader<P> loader;
    private final String path;
    private BehaviorFile<P> current;
    private SourceFiles lastRead;
    private final BehaviorVersions<P> versions = new BehaviorVersions<>();

    LiveBehavior(BehaviorLoader<P> loader, String path) {
        this.loader = loader;
        this.path = path;
        FileLoad load = loader.newLoad();
        current = BehaviorFile.read(load, path);
        versions.add(current.behavior());
        lastRead = load.sources;
    }

    /** The last version that was swapped in. Possess new agents with it. */
    public BehaviorFile<P> current() {
        return current;
    }

    /**
     * Reads the file and its includes. If they have changed, every agent of these worlds that runs any version of it gets
     * the new traits, exits its tasks and starts the new behavior, with its blackboard and memories. If the edit has an
     * error, or does not fit one of the agents, all of them go on with the present version. Each edit is reported once.
     *
     * @param worlds every world that has agents of this file
     */
    public Reload reload(AiWorld... worlds) {
        if (!lastRead.haveChanged()) {
            return Reload.UNCHANGED;
        }
        FileLoad load = loader.newLoad();
        lastRead = load.sources;
        try {
            BehaviorFile<P> next = BehaviorFile.<P>read(load, path).succeeding(current);
            List<Agent<P>> agents = versions.agentsIn(worlds);
            versions.swap(agents, next.behavior(), next.traits(), current.traits(), next::refusal);
            List<Problem> warnings = new ArrayList<>(next.warnings());
            warnings.addAll(Problem.listOf(HeldRules.changes(current.scope, next.scope)));
            current = next;
            versions.add(next.behavior());
            warnings.addAll(Problem.listOf(versions.nestedIn(worlds, next.at)));
            return new Reload(Reload.Outcome.SWAPPED, agents.size(), Collections.unmodifiableList(warnings));
        } catch (BehaviorFileException refused) {
            return new Reload(Reload.Outcome.REFUSED, 0, refused.problems());
        }
    }
}
