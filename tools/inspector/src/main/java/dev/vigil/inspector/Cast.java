package dev.vigil.inspector;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.TraceListener;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The actors of a recording, and which of their agents it follows. */
final class Cast {
    private final AiWorld world;
    private final TraceListener listener;
    private final boolean everyone;
    private final Map<AiActor, Subject> subjects = new LinkedHashMap<>();
    private final Set<Agent<?>> chosen = new LinkedHashSet<>();
    private int numbers;

    Cast(AiWorld world, TraceListener listener, boolean everyone) {
        this.world = world;
        this.listener = listener;
        this.everyone = everyone;
    }

    static void requireRecordable(Agent<?> agent, AiWorld world) {
        if (agent.world() != world || !agent.isActive()) {
            String why = agent.isActive() ? "is of another world" : "has ended";
            throw new IllegalArgumentException("the agent of " + agent + " cannot be recorded, since it " + why);
        }
    }

    void choose(Agent<?> agent) {
        if (!everyone && !chosen.contains(agent)) {
            agent.trace(listener);
            chosen.add(agent);
        }
    }

    /** A restore gives a chosen agent that had ended a new handle. */
    void chooseAgain() {
        List<Agent<?>> before = new ArrayList<>(chosen);
        for (Agent<?> agent : before) {
            AiActor actor = agent.isActive() ? null : world.actor(agent.id());
            Agent<?> revived = actor == null ? null : actor.agent();
            if (revived != null) {
                chosen.remove(agent);
                choose(revived);
            }
        }
    }

    /** The actor's agent, if it is one that is recorded. */
    @Nullable
    Agent<?> agentOf(AiActor actor) {
        Agent<?> agent = actor.agent();
        return everyone || chosen.contains(agent) ? agent : null;
    }

    boolean leavesOut(AiActor actor) {
        return actor.agent() != null && agentOf(actor) == null;
    }

    Collection<Subject> subjects() {
        return subjects.values();
    }

    @Nullable
    Subject find(AiActor actor) {
        return subjects.get(actor);
    }

    Subject admit(AiActor actor, Draft draft) {
        Subject subject = subjects.get(actor);
        if (subject == null) {
            subject = new Subject(actor, numbers++);
            subjects.put(actor, subject);
            subject.begin(draft);
        }
        return subject;
    }

    /** Admits the actors that have been added since the last call, which are the world's last. Returns whether there were any. */
    boolean admitNewcomers(Draft draft, boolean thorough) {
        List<AiActor> actors = world.actors();
        int first = thorough ? 0 : actors.size();
        while (first > 0 && !subjects.containsKey(actors.get(first - 1))) {
            first--;
        }
        int before = numbers;
        for (int i = first; i < actors.size(); i++) {
            admit(actors.get(i), draft);
        }
        return numbers != before;
    }

    void dropRemoved() {
        subjects.keySet().removeIf(AiActor::isRemoved);
    }
}
