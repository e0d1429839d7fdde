package dev.vigil.combat.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Lease;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.Sleeper;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entry in the {@link Books}: a request, a token, or what is left of one. Entries are reused. */
final class Claim implements TokenBid, Lease {
    enum State {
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

    State state = State.ENDED;
    Pool pool;
    int cost;
    long askedAt;

    /** When it was granted, returned to cool, or stolen. */
    long since;

    /** Valid while a ledger is being settled. */
    double score;

    /** Breaks ties, even after a callback has ended the claim. */
    long ownerId;

    @Nullable
    AiActor owner;

    @Nullable
    AiActor target;

    @Nullable
    Ledger ledger;

    // Its place in a chain.
    @Nullable
    Chain chain;

    @Nullable
    Claim previous;

    @Nullable
    Claim next;

    /** The next claim of the same actor. */
    @Nullable
    Claim sibling;

    /** Identifies a task's claim in a snapshot; 0 if plain code asked. */
    long ticket;

    /** The node that runs under the token, the one that asked, and their agent. Null for plain code, and from a restore until it is taken up. */
    @Nullable
    Sleeper body;

    @Nullable
    Agent<?> agent;

    /** Why it ended. */
    String cause = "";

    /** The cause that the trace gives when its task lets go of it. */
    String parting = "";

    private final Books books;

    Claim(Books books, Pool pool) {
        this.books = books;
        this.pool = pool;
    }

    void setOwner(@Nullable AiActor actor) {
        owner = actor;
        ownerId = actor == null ? 0 : actor.id();
    }

    boolean isHeld() {
        return state == State.RESERVED || state == State.COMMITTED;
    }

    boolean isLive() {
        return state == State.WAITING || isHeld();
    }

    boolean isOverdueAt(long time) {
        return time - askedAt >= pool.rules.patience;
    }

    Ledger ledger() {
        return Objects.requireNonNull(ledger);
    }

    /** Its present score, which is finite. */
    double rate() {
        double rating = pool.rules.score.score(this);
        return rating > -Double.MAX_VALUE ? Math.min(rating, Double.MAX_VALUE) : -Double.MAX_VALUE;
    }

    @Override
    public AiActor actor() {
        return Objects.requireNonNull(owner);
    }

    @Override
    public @Nullable AiActor target() {
        return target;
    }

    @Override
    public int cost() {
        return cost;
    }

    @Override
    public double distance() {
        return target == null ? 0 : actor().distanceTo(target);
    }

    @Override
    public boolean hasLineOfSight() {
        return target == null || books.system.sees(actor(), target);
    }

    @Override
    public double facing() {
        return target == null ? 0 : books.system.facing(target, actor());
    }

    @Override
    public double waited() {
        return Ticks.toSeconds(books.now() - askedAt);
    }

    @Override
    public void release() {
        books.close(this, parting);
        books.notices.deliver();
    }

    @Override
    public String describe() {
        return (isHeld() ? "a " : state == State.WAITING ? "a request for a " : "no ") + pool.rules.tag + " token";
    }
}
