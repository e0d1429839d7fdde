package dev.vigil.combat.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.internal.util.Text;
import org.jspecify.annotations.Nullable;

/** In the trace: an agent got, committed or lost a token. */
public final class TokenChanged extends TraceRecord {
    private final GameTag pool;
    private final TokenPhase phase;
    private final int cost;
    private final @Nullable AiActor target;

    TokenChanged(AiActor actor, GameTag pool, TokenPhase phase, int cost, @Nullable AiActor target, String cause) {
        super(actor, cause);
        this.pool = pool;
        this.phase = phase;
        this.cost = cost;
        this.target = target;
    }

    public GameTag pool() {
        return pool;
    }

    public TokenPhase phase() {
        return phase;
    }

    /** How many of the pool's tokens it is about. */
    public int cost() {
        return cost;
    }

    /** Null if a world-wide pool was asked with no target. */
    public @Nullable AiActor target() {
        return target;
    }

    @Override
    public String describe() {
        String verb =
                phase == TokenPhase.GRANTED ? "was granted" : phase == TokenPhase.STOLEN ? "lost" : Text.words(phase);
        String tokens = cost == 1 ? "a " + pool + " token" : cost + " " + pool + " tokens";
        return verb + " " + tokens + (target == null ? "" : " on " + target);
    }
}
