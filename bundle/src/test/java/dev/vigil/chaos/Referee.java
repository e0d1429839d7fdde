package dev.vigil.chaos;

import dev.vigil.agent.AgentException;
import dev.vigil.agent.SnapshotException;

/** Keeps the first broken rule. An assertion that failed inside a callback would pass for one more crash of an agent. */
final class Referee {
    private AssertionError foul;

    void require(boolean holds, String rule, Object subject) {
        if (!holds && foul == null) {
            foul = new AssertionError(rule + ": " + subject, subject instanceof Throwable cause ? cause : null);
        }
    }

    /** Makes one of the game's calls, which may throw what the gremlin threw and nothing else. */
    void call(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException thrown) {
            requireInjected(thrown);
        }
        if (foul != null) {
            throw foul;
        }
    }

    void requireInjected(Throwable thrown) {
        if ((thrown instanceof AgentException || thrown instanceof SnapshotException) && thrown.getCause() != null) {
            requireInjected(thrown.getCause());
        } else {
            require(thrown instanceof Gremlin.Injected, "only injected exceptions are thrown", thrown);
        }
        for (Throwable also : thrown.getSuppressed()) {
            requireInjected(also);
        }
    }
}
