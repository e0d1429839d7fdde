package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.TraceListener;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.internal.util.Callbacks;
import dev.vigil.agent.internal.util.Log;
import dev.vigil.agent.internal.util.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Hands trace records to the listeners that asked for them. */
public final class Tracer {
    /** A null agent means all of them. */
    private record Tap(TraceListener listener, @Nullable AgentState<?> agent) {}

    private final RunAccess access;
    private final ThinkSchedule schedule;
    private final Callbacks callbacks;
    private final CrashHandler crashes;
    // Replaced and never changed, so that a listener can add or remove listeners.
    private List<Tap> taps = new ArrayList<>();

    Tracer(RunAccess access, ThinkSchedule schedule, Callbacks callbacks, CrashHandler crashes) {
        this.access = access;
        this.schedule = schedule;
        this.callbacks = callbacks;
        this.crashes = crashes;
    }

    public void add(TraceListener listener, @Nullable AgentState<?> agent) {
        taps = new ArrayList<>(taps);
        taps.add(new Tap(Require.notNull("listener", listener), agent));
        refresh();
    }

    public void remove(TraceListener listener) {
        removeIf(tap -> tap.listener.equals(listener));
        refresh();
    }

    public void forget(AgentState<?> agent) {
        if (agent.traced) {
            removeIf(tap -> tap.agent == agent);
            agent.traced = false;
        }
    }

    private void removeIf(Predicate<Tap> test) {
        taps = new ArrayList<>(taps);
        taps.removeIf(test);
    }

    private void refresh() {
        schedule.list().forEach(agent -> agent.traced = hears(agent));
    }

    public boolean hasListeners() {
        return !taps.isEmpty();
    }

    public boolean hears(AgentState<?> agent) {
        for (int i = 0; i < taps.size(); i++) {
            AgentState<?> chosen = taps.get(i).agent;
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
        for (Tap tap : taps) {
            try {
                if (crashes.beginListener() && (tap.agent == null || tap.agent == agent)) {
                    tap.listener.record(record);
                }
            } catch (Throwable thrown) {
                crashes.report(record.actor(), agent, "a trace listener", thrown);
            } finally {
                crashes.endListener();
            }
        }
        callbacks.endCallbacks();
    }
}
