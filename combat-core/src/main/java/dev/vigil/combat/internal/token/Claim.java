package dev.vigil.combat.internal.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Lease;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.Sleeper;
import dev.vigil.combat.internal.store.IntrusiveList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entry in the {@link ClaimTable}: a request, a token, or what is left of one. The world reuses the object. */
public final class Claim extends IntrusiveList.Member<Claim> implements Lease {
    /** Snapshots hold these names. */
    public enum State {
        WAITING,
        RESERVED,
        COMMITTED,
        /** Belongs to nobody, and takes up capacity until its deadline. */
        COOLING,
        /** Keeps the waiting time of an actor that was robbed, until it asks again. */
        ROBBED,
        /** Over, and kept until its task has read the cause. */
        ENDED
    }

    public State state = State.ENDED;
    public int cost;
    public long askedAt;
    public @Nullable AiActor owner;
    public @Nullable AiActor target;
    /** Identifies a task's claim in a snapshot; 0 if plain code asked. */
    public long ticket;

    PoolState pool;
    /** When it was granted, returned to cool, or stolen. */
    long since;
    /** Valid while its ledger is being settled. */
    double score;
    // So that scoring touches no actor.
    int ownerSlot;
    int targetSlot;

    @Nullable
    Ledger ledger;
    /** The next claim of the same actor. */
    @Nullable
    Claim sibling;

    // The node that runs under the token, and its agent. Null for plain code, and from a restore until it is taken up.
    @Nullable
    Sleeper body;

    @Nullable
    Agent<?> agent;

    /** Why it ended. */
    String cause = "";

    private final ClaimTable table;

    Claim(ClaimTable table, PoolState pool) {
        this.table = table;
        this.pool = pool;
    }

    AiActor actor() {
        return Objects.requireNonNull(owner);
    }

    Ledger ledger() {
        return Objects.requireNonNull(ledger);
    }

    public boolean isHeld() {
        return state == State.RESERVED || state == State.COMMITTED;
    }

    boolean isLive() {
        return state == State.WAITING || isHeld();
    }

    boolean isOverdueAt(long time) {
        return time - askedAt >= pool.rules.patience;
    }

    /** In seconds. */
    double waited(long now) {
        return Ticks.toSeconds(now - askedAt);
    }

    /** A task that lets go of a live claim for any reason but its own end puts that in {@link #cause} first. */
    @Override
    public void release() {
        table.close(this, cause.isEmpty() ? "its task ended" : cause);
        table.notices.deliver();
    }

    @Override
    public String describe() {
        return (isHeld() ? "a " : state == State.WAITING ? "a request for a " : "no ") + pool.rules.tag + " token";
    }
}
