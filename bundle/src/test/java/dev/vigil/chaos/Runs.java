package dev.vigil.chaos;

import dev.vigil.agent.Agent;
import dev.vigil.combat.Combat;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The runs of probes that have been entered and not exited in the present timeline, and the leases that they hold. */
final class Runs {
    private final Referee referee;
    private final Map<Long, Agent<?>> open = new HashMap<>();
    private final Set<Long> leased = new HashSet<>();
    private long last;

    Runs(Referee referee) {
        this.referee = referee;
    }

    long enter(Agent<?> agent) {
        open.put(++last, agent);
        return last;
    }

    void tick(long run, Agent<?> agent) {
        referee.require(open.get(run) == agent, "a tick comes between its enter and its exit", agent);
    }

    void exit(long run, Agent<?> agent) {
        boolean entered = open.containsKey(run);
        Agent<?> owner = open.remove(run);
        // It has no owner if its agent was stopped during a restore, before the run had resumed.
        referee.require(entered && (owner == null || owner == agent), "each exit has its enter", agent);
    }

    void hold(long run) {
        leased.add(run);
    }

    void release(long run) {
        referee.require(leased.remove(run) && !open.containsKey(run), "a lease ends once, after its task", run);
    }

    /** A restore has brought the run back, perhaps in an agent with a new handle. */
    void resume(long run, Agent<?> agent) {
        referee.require(open.containsKey(run) && open.put(run, agent) == null, "a saved run resumes once", agent);
    }

    /** Returns what goes back to this point of the timeline. */
    Runnable save() {
        List<Long> saved = List.copyOf(open.keySet());
        long savedLast = last;
        return () -> {
            open.clear();
            leased.clear();
            saved.forEach(run -> open.put(run, null));
            last = savedLast;
        };
    }

    void check(Combat combat) {
        referee.require(leased.equals(open.keySet()), "only running tasks hold leases", leased);
        for (Agent<?> agent : open.values()) {
            referee.require(
                    agent != null && agent.isActive() && !combat.isDead(agent.actor()),
                    "each enter gets its exit by the time that its agent is dead or gone",
                    agent);
        }
    }
}
