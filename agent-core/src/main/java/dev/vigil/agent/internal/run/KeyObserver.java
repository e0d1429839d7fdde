package dev.vigil.agent.internal.run;

import dev.vigil.agent.internal.board.Column;
import org.jspecify.annotations.Nullable;

/** A link in the chain of the game's observers of one agent's keys. Links never change, so an observer may remove itself. */
public record KeyObserver(
        Column column, Runnable action, @Nullable KeyObserver next) {
    /** The chain with one more at its end. */
    public static KeyObserver with(@Nullable KeyObserver chain, Column column, Runnable action) {
        return chain == null
                ? new KeyObserver(column, action, null)
                : new KeyObserver(chain.column, chain.action, with(chain.next, column, action));
    }

    public static @Nullable KeyObserver without(@Nullable KeyObserver chain, Runnable action) {
        KeyObserver kept = null;
        for (KeyObserver link = chain; link != null; link = link.next) {
            if (!link.action.equals(action)) {
                kept = with(kept, link.column, link.action);
            }
        }
        return kept;
    }

    static void tellAll(AgentState<?> agent, Column column, CrashHandler crashes) {
        for (KeyObserver observer = agent.observers; observer != null; observer = observer.next) {
            if (observer.column != column) {
                continue;
            }
            try {
                if (crashes.beginListener()) {
                    observer.action.run();
                }
            } catch (Throwable thrown) {
                crashes.report(agent.actor, agent, "an observer of '" + column.name + "'", thrown);
            } finally {
                crashes.endListener();
            }
        }
    }
}
