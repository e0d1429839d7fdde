package dev.vigil.combat.internal.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.TraceRecord;
import dev.vigil.combat.internal.host.CallbackGuard;
import dev.vigil.combat.token.TokenEvent;
import dev.vigil.combat.token.TokenListener;
import dev.vigil.combat.token.TokenPhase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What listeners and the trace have yet to hear. It is told once the claims are in order, so that they may call back. */
public final class TokenNotices {
    /** Makes the trace's record of a change. */
    public interface Records {
        TraceRecord changed(
                AiActor actor, GameTag pool, TokenPhase phase, int cost, @Nullable AiActor target, String cause);
    }

    private static final class Notice implements TokenEvent {
        @Nullable
        AiActor actor;

        @Nullable
        Agent<?> agent;

        @Nullable
        TraceRecord record;

        @Nullable
        AiActor target;

        int cost;
        GameTag pool;
        TokenPhase phase = TokenPhase.GRANTED;

        Notice(GameTag pool) {
            this.pool = pool;
        }

        @Override
        public AiActor actor() {
            return Objects.requireNonNull(actor);
        }

        @Override
        public GameTag pool() {
            return pool;
        }

        @Override
        public TokenPhase phase() {
            return phase;
        }

        @Override
        public @Nullable AiActor target() {
            return target;
        }

        @Override
        public int cost() {
            return cost;
        }
    }

    /** Replaced and never changed, so that a listener can add or remove listeners. */
    private List<TokenListener> listeners = new ArrayList<>();

    private final CallbackGuard callbacks;
    private final Records records;
    private final List<Notice> queue = new ArrayList<>();
    private int size;
    private boolean delivering;

    public TokenNotices(CallbackGuard callbacks, Records records) {
        this.callbacks = callbacks;
        this.records = records;
    }

    public void listen(TokenListener listener) {
        listeners = new ArrayList<>(listeners);
        listeners.add(listener);
    }

    public void unlisten(TokenListener listener) {
        listeners = new ArrayList<>(listeners);
        listeners.remove(listener);
    }

    static boolean isTraced(Claim claim) {
        Agent<?> agent = agentOf(claim);
        return agent != null && agent.isTraced();
    }

    // An agent that is ending has left its actor before its tasks exit.
    private static @Nullable Agent<?> agentOf(Claim claim) {
        return claim.agent != null ? claim.agent : claim.actor().agent();
    }

    void add(Claim claim, TokenPhase phase, String cause) {
        boolean traced = isTraced(claim);
        if (!traced && listeners.isEmpty()) {
            return;
        }
        if (size == queue.size()) {
            queue.add(new Notice(claim.pool.rules.tag));
        }
        Notice notice = queue.get(size++);
        notice.actor = claim.owner;
        notice.agent = agentOf(claim);
        notice.pool = claim.pool.rules.tag;
        notice.phase = phase;
        notice.target = claim.target;
        notice.cost = claim.cost;
        notice.record =
                traced ? records.changed(claim.actor(), notice.pool, phase, claim.cost, claim.target, cause) : null;
    }

    public void deliver() {
        if (size == 0 || delivering) {
            return;
        }
        delivering = true;
        callbacks.begin();
        try {
            for (int i = 0; i < size; i++) {
                Notice notice = queue.get(i);
                List<TokenListener> all = listeners;
                for (int turn = 0; turn < all.size(); turn++) {
                    tell(all.get(turn), notice);
                }
                if (notice.record != null && notice.agent != null) {
                    notice.agent.report(notice.record);
                }
                notice.actor = null;
                notice.target = null;
                notice.agent = null;
                notice.record = null;
            }
        } finally {
            size = 0;
            delivering = false;
            callbacks.end();
        }
    }

    private void tell(TokenListener listener, Notice notice) {
        try {
            listener.changed(notice);
        } catch (Throwable thrown) {
            callbacks.fail(notice.actor(), "a token listener", thrown);
        }
    }
}
