package dev.vigil.assets;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;

/**
 * A behavior file that can be edited while the game runs. It has no thread and watches nothing: the game calls {@link
 * #reload} between two updates, once a second or on a key press.
 */
public final class LiveBehavior<P> {
    private final BehaviorLoader<P> loader;
    private final String path;
    private BehaviorFile<P> current;
    private Sources lastRead;
    /** Every version so far, since a restored snapshot can put an agent back on an earlier one. */
    private final Set<Behavior<?>> versions = Collections.newSetFromMap(new WeakHashMap<>());

    LiveBehavior(BehaviorLoader<P> loader, String path) {
        this.loader = loader;
        this.path = path;
        Load<P> load = loader.newLoad();
        current = load.require(path);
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
        Load<P> load = loader.newLoad();
        lastRead = load.sources;
        try {
            BehaviorFile<P> next = load.require(path).succeeding(current);
            List<Agent<P>> agents = agentsIn(worlds);
            swap(agents, next);
            List<Problem> warnings = new ArrayList<>(next.warnings());
            warnings.addAll(HeldRules.changes(current.scope, next.scope));
            current = next;
            versions.add(next.behavior());
            warnings.addAll(nestedIn(worlds, next.at));
            return new Reload(Reload.Outcome.SWAPPED, agents.size(), Collections.unmodifiableList(warnings));
        } catch (BehaviorFileException refused) {
            return new Reload(Reload.Outcome.REFUSED, 0, refused.problems());
        }
    }

    @SuppressWarnings("unchecked") // They run a behavior for a P.
    private List<Agent<P>> agentsIn(AiWorld[] worlds) {
        List<Agent<P>> agents = new ArrayList<>();
        for (AiWorld world : new LinkedHashSet<>(Arrays.asList(worlds))) {
            world.agents().stream()
                    .filter(agent -> versions.contains(agent.behavior()))
                    .forEach(agent -> agents.add((Agent<P>) agent));
        }
        return agents;
    }

    /** The behavior around it was built by the game, which alone can build it again. */
    private List<Problem> nestedIn(AiWorld[] worlds, Location at) {
        return Arrays.stream(worlds)
                .flatMap(world -> world.agents().stream())
                .filter(agent -> !versions.contains(agent.behavior())
                        && versions.stream().anyMatch(agent::includes))
                .map(agent -> Objects.requireNonNull(agent.behavior()).name())
                .distinct()
                .map(outer -> new Problem(
                        at,
                        "agents that run this inside " + Names.quote(outer)
                                + " keep the old version: have the game build that behavior again, and set it",
                        false))
                .collect(Collectors.toList());
    }

    /** A trait cannot be taken back, so no agent gets one, and no task exits, until every agent is known to fit. */
    private void swap(List<Agent<P>> agents, BehaviorFile<P> next) {
        Behavior<P> behavior = next.behavior();
        Set<Agent<P>> touched = new LinkedHashSet<>();
        try {
            for (Agent<P> agent : agents) {
                next.traits().forEach(trait -> TraitList.requireSystem(trait, agent));
                List<Trait> custom = TraitList.ofGame(next.traits());
                if (!custom.isEmpty() && !fits(agent, next)) {
                    // What these supply shows only once they are given.
                    touched.add(agent);
                    custom.forEach(agent::add);
                }
                agent.requireFit(behavior, next.traits());
            }
            for (Agent<P> agent : agents) {
                touched.add(agent);
                next.traits().forEach(agent::add);
                agent.requireFit(behavior);
            }
        } catch (IllegalArgumentException | IllegalStateException unfit) {
            touched.forEach(agent -> current.traits().forEach(agent::add));
            throw next.refusal(unfit);
        }
        for (Agent<P> agent : agents) {
            // One agent's exit can remove another, or give it something else to do.
            if (agent.isActive() && versions.contains(agent.behavior())) {
                agent.setBehavior(behavior);
            }
        }
    }

    /** What no trait could mend, such as a key whose type has changed, is thrown. */
    private boolean fits(Agent<P> agent, BehaviorFile<P> file) {
        try {
            agent.requireFit(file.behavior(), file.traits());
            return true;
        } catch (IllegalStateException lacking) {
            return false;
        }
    }
}
