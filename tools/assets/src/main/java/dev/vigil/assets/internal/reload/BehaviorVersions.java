package dev.vigil.assets.internal.reload;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Trait;
import dev.vigil.assets.internal.diagnostic.Diagnostic;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.load.TraitList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The behaviors that one file has built so far, and the agents that run any of them. */
public final class BehaviorVersions<P> {
    /** All are kept, since a restored snapshot can put an agent back on an earlier one. */
    private final Set<Behavior<?>> versions = Collections.newSetFromMap(new WeakHashMap<>());

    public void add(Behavior<P> version) {
        versions.add(version);
    }

    @SuppressWarnings("unchecked") // They run a behavior for a P.
    public List<Agent<P>> agentsIn(AiWorld[] worlds) {
        List<Agent<P>> agents = new ArrayList<>();
        for (AiWorld world : new LinkedHashSet<>(Arrays.asList(worlds))) {
            world.agents().stream()
                    .filter(agent -> versions.contains(agent.behavior()))
                    .forEach(agent -> agents.add((Agent<P>) agent));
        }
        return agents;
    }

    /** Warns of each behavior that has a version inside it. That was built by the game, which alone can build it again. */
    public List<Diagnostic> nestedIn(AiWorld[] worlds, FileLocation at) {
        return Arrays.stream(worlds)
                .flatMap(world -> world.agents().stream())
                .filter(agent -> !versions.contains(agent.behavior())
                        && versions.stream().anyMatch(agent::includes))
                .map(agent -> Objects.requireNonNull(agent.behavior()).name())
                .distinct()
                .map(outer -> new Diagnostic(
                        at,
                        "agents that run this inside " + NameHints.quote(outer)
                                + " keep the old version: have the game build that behavior again, and set it",
                        false))
                .collect(Collectors.toList());
    }

    /**
     * Gives the agents a new version and its traits. A trait cannot be taken back, so no agent gets one, and no task
     * exits, until every agent is known to fit.
     *
     * @param refusal makes what is thrown, from the kernel's reason why an agent does not fit
     */
    public void swap(
            List<Agent<P>> agents,
            Behavior<P> behavior,
            List<Trait> traits,
            List<Trait> oldTraits,
            UnaryOperator<RuntimeException> refusal) {
        Set<Agent<P>> touched = new LinkedHashSet<>();
        try {
            for (Agent<P> agent : agents) {
                traits.forEach(trait -> TraitList.requireSystem(trait, agent));
                List<Trait> custom = TraitList.ofGame(traits);
                if (!custom.isEmpty() && !fits(agent, behavior, traits)) {
                    // What these supply shows only once they are given.
                    touched.add(agent);
                    custom.forEach(agent::add);
                }
                agent.requireFit(behavior, traits);
            }
            for (Agent<P> agent : agents) {
                touched.add(agent);
                traits.forEach(agent::add);
                agent.requireFit(behavior);
            }
        } catch (IllegalArgumentException | IllegalStateException unfit) {
            touched.forEach(agent -> oldTraits.forEach(agent::add));
            throw refusal.apply(unfit);
        }
        for (Agent<P> agent : agents) {
            // One agent's exit can remove another, or give it something else to do.
            if (agent.isActive() && versions.contains(agent.behavior())) {
                agent.setBehavior(behavior);
            }
        }
    }

    /** What no trait could mend, such as a key whose type has changed, is thrown. */
    private boolean fits(Agent<P> agent, Behavior<P> behavior, List<Trait> traits) {
        try {
            agent.requireFit(behavior, traits);
            return true;
        } catch (IllegalStateException lacking) {
            return false;
        }
    }
}
