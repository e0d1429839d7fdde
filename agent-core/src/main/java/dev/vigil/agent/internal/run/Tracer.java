package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.TraceListener;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.internal.Callbacks;
import dev.vigil.agent.internal.Log;
import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Hands trace records to the listeners that asked for them. */
public final class Tracer {
    /** A null agent means all of them. */
    private record Subscription(
            TraceListener listener, @Nullable AgentState<?> agent) {}

    private final RunAccess access;
    private final ThinkSchedule schedule;
    private final Callbacks callbacks;
    private final CrashHandler failures;
    // Replaced and never changed, so that a listener can add or remove listeners.
    private List<Subscription> subscriptions = new ArrayList<>();

    Tracer(RunAccess access, ThinkSchedule schedule, Callbacks callbacks, CrashHandler failures) {
        this.access = access;
        this.schedule = schedule;
        this.callbacks = callbacks;
        this.failures = failures;
    }

    public void add(TraceListener listener, @Nullable AgentState<?> agent) {
        subscriptions = new ArrayList<>(subscriptions);
        subscriptions.add(new Subscription(Require.notNull("listener", listener), agent));
        refresh();
    }

    public void remove(TraceListener listener) {
        removeIf(subscription -> subscription.listener.equals(listener));
        refresh();
    }

    public void forget(AgentState<?> agent) {
        if (agent.traced) {
            removeIf(subscription -> subscription.agent == agent);
            agent.traced = false;
        }
    }

    private void removeIf(Predicate<Subscription> test) {
        subscriptions = new ArrayList<>(subscriptions);
        subscriptions.removeIf(test);
    }

    private void refresh() {
        schedule.list().forEach(agent -> agent.traced = hears(agent));
    }

    public boolean hasListeners() {
        return !subscriptions.isEmpty();
    }

    public boolean hears(AgentState<?> agent) {
        for (int i = 0; i < subscriptions.size(); i++) {
            AgentState<?> chosen = subscriptions.get(i).agent;
            if (chosen == null || chosen == agent) {
                return true;
            }
        }
        return false;
    }

    /** Logs it too. */
    public void warn(AiActor actor, String problem) {
        Log.warn(actor + ": " + problem);
        report((AgentState<?>) actor.agent(), access.warning(actor, problem));
    }

    void eventDropped(AgentState<?> agent, GameTag tag, String cause) {
        report(agent, access.eventDropped(agent.actor, tag, cause));
    }

    void report(@Nullable AgentState<?> agent, TraceRecord record) {
        callbacks.beginCallbacks();
        for (Subscription subscription : subscriptions) {
            try {
                if (failures.beginListener() && (subscription.agent == null || subscription.agent == agent)) {
                    subscription.listener.record(record);
                }
            } catch (Throwable thrown) {
                failures.report(record.actor(), agent, "a trace listener", thrown);
            } finally {
                failures.endListener();
            }
        }
        callbacks.endCallbacks();
    }
}
