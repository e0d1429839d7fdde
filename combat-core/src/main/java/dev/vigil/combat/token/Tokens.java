package dev.vigil.combat.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.internal.host.CallbackGuard;
import dev.vigil.combat.internal.host.SystemAccess;
import dev.vigil.combat.internal.token.Auction;
import dev.vigil.combat.internal.token.Bid;
import dev.vigil.combat.internal.token.Claim;
import dev.vigil.combat.internal.token.ClaimTable;
import dev.vigil.combat.internal.token.Ledgers;
import dev.vigil.combat.internal.token.PoolSpec;
import dev.vigil.combat.internal.token.PoolState;
import dev.vigil.combat.internal.token.TokenNotices;
import dev.vigil.combat.internal.token.TokenRequests;
import dev.vigil.combat.internal.token.TokenSnapshot;
import dev.vigil.combat.internal.token.TokenSupport;
import dev.vigil.combat.internal.token.TokenView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The system that hands out attack tokens, so that only so many attack at once. Requests are collected, and settled once an
 * update, after the agents have thought. Behaviors ask through {@link AttackToken}; plain code calls {@link #request}.
 *
 * <p>Every method is safe from any callback. One that names a pool throws {@link IllegalArgumentException} if there is none
 * of exactly that tag.
 */
public final class Tokens extends AiSystem {
    static final SystemAccess<TokenSupport> ACCESS = new SystemAccess<>(Tokens.class, Tokens::support);

    private final CallbackGuard callbacks = new CallbackGuard(this::beginCallbacks, this::endCallbacks, this::fail);
    private final TokenNotices notices = new TokenNotices(callbacks, TokenChanged::new);
    private final Ledgers ledgers;
    private @Nullable Occlusion occlusion;
    private @Nullable TokenSupport support;
    private @Nullable Auction auction;

    private Tokens(TokenPool[] pools) {
        super("tokens");
        List<PoolSpec> rules = new ArrayList<>();
        Arrays.stream(pools).forEach(pool -> rules.add(Require.notNull("a pool", pool).spec));
        ledgers = new Ledgers(rules);
    }

    /** A system with these pools, for one world. */
    public static Tokens of(TokenPool... pools) {
        return new Tokens(pools);
    }

    /** Has scores test their line of sight with a ray between the two actors' positions. Without it they ask perception. */
    public Tokens sightBlockedBy(Occlusion occlusion) {
        this.occlusion = Require.notNull("occlusion", occlusion);
        return this;
    }

    /** Adds a listener. Listeners are not part of a snapshot, and are not told of what a restore replaces. */
    public Tokens listen(TokenListener listener) {
        notices.listen(Require.notNull("listener", listener));
        return this;
    }

    public void unlisten(TokenListener listener) {
        notices.unlisten(listener);
    }

    /** Asks for one token. See {@link #request(AiActor, GameTag, AiActor, int)}. */
    public TokenAnswer request(AiActor actor, GameTag pool, @Nullable AiActor target) {
        return request(actor, pool, target, 1);
    }

    /**
     * Asks for tokens on behalf of an actor, which needs no agent. Repeating the call changes nothing, and tells how the
     * request stands. It stays in line until it is granted or {@linkplain #release released}. Asking with another target or
     * cost returns what is held, and waits again.
     *
     * @param target may be null for a world-wide pool
     * @param cost 1 or more
     */
    public TokenAnswer request(AiActor actor, GameTag pool, @Nullable AiActor target, int cost) {
        PoolState found = poolOn(pool, target);
        Require.atLeast("cost", cost, 1);
        return TokenRequests.renew(claims(), own("actor", actor), found, target, cost);
    }

    /**
     * Commits whatever the actor holds reserved, as its swing starts. That can no longer be stolen or time out.
     *
     * @return whether it holds a committed token
     */
    public boolean commit(AiActor actor) {
        boolean any = claims().commit(own("actor", actor));
        notices.deliver();
        return any;
    }

    /** Returns the actor's token to a pool, or withdraws its request. With neither, it does nothing. */
    public void release(AiActor actor, GameTag pool) {
        Claim claim = claims().live(own("actor", actor), ledgers.pool(pool));
        if (claim != null) {
            claims().takeBack(claim, "it was released");
            notices.deliver();
        }
    }

    /**
     * Returns all the actor's tokens and withdraws its requests, as a stagger or a death does. Its {@link AttackToken}
     * tasks fail with this cause. What ran under them is aborted in its next think, or before the next grant if that is sooner.
     */
    public void releaseAll(AiActor actor, String cause) {
        claims().releaseAll(own("actor", actor), Require.name("cause", cause));
        notices.deliver();
    }

    /**
     * Ends every token and request that is aimed at a target, as when it dies but stays in the world. Their tasks fail with
     * this cause. One that has committed its token finishes an uninterruptible stretch first. To bar new requests too,
     * give it {@link CombatTags#DEAD}.
     */
    public void releaseTarget(AiActor target, String cause) {
        claims().releaseTarget(own("target", target), Require.name("cause", cause));
        notices.deliver();
    }

    /** Whether the actor has a token of the pool, reserved or committed. */
    public boolean holds(AiActor actor, GameTag pool) {
        Claim claim = claims().live(own("actor", actor), ledgers.pool(pool));
        return claim != null && claim.isHeld();
    }

    public boolean isCommitted(AiActor actor, GameTag pool) {
        Claim claim = claims().live(own("actor", actor), ledgers.pool(pool));
        return claim != null && claim.state == Claim.State.COMMITTED;
    }

    /** How many tokens are reserved, committed or cooling. A world-wide pool ignores the target, which may be null. */
    public int inUse(GameTag pool, @Nullable AiActor target) {
        return ledgers.inUse(poolOn(pool, target), target);
    }

    /** The present capacity. A world-wide pool ignores the target, which may be null. */
    public int capacity(GameTag pool, @Nullable AiActor target) {
        return ledgers.capacity(poolOn(pool, target), target);
    }

    /**
     * Changes a pool's capacity, to 0 or more, except for targets that have their own. Holders keep their tokens, and an
     * excess drains. Requests that now cost too much are refused.
     */
    public void setCapacity(GameTag pool, int capacity) {
        ledgers.setCapacity(ledgers.pool(pool), Require.atLeast("capacity", capacity, 0));
    }

    /** Gives one target of a per-target pool a capacity of its own, such as 1 for a companion where the player has 3. */
    public void setCapacity(GameTag pool, AiActor target, int capacity) {
        PoolState found = poolOn(pool, Require.notNull("target", target));
        Require.atLeast("capacity", capacity, 0);
        if (!found.rules.perTarget) {
            throw new IllegalArgumentException(
                    "token pool '" + pool + "' is world-wide: set its capacity with no target");
        }
        if (!target.isRemoved()) {
            ledgers.setCapacity(found, target, capacity);
        }
    }

    /** The lines on tokens that {@link Agent#explain} gives, for an actor that may have no agent. */
    public String explain(AiActor actor) {
        return Explanation.text(world(), out -> support().view().explain(own("actor", actor), out));
    }

    TokenSupport support() {
        if (support == null) {
            throw new IllegalStateException("system 'tokens' is not installed: pass it to AiWorld.Builder.with");
        }
        return support;
    }

    private ClaimTable claims() {
        return support().claims();
    }

    private PoolState poolOn(GameTag tag, @Nullable AiActor target) {
        PoolState pool = ledgers.pool(tag);
        if (target != null) {
            own("target", target);
        } else if (pool.rules.perTarget) {
            throw new IllegalArgumentException("token pool '" + tag + "' has tokens for each target, so name one");
        }
        return pool;
    }

    private AiActor own(String role, AiActor actor) {
        if (Require.notNull(role, actor).world() != world()) {
            throw new IllegalArgumentException("the " + role + ", " + actor + ", is of another world");
        }
        return actor;
    }

    @Override
    protected void installed() {
        ClaimTable claims = new ClaimTable(world(), ledgers, notices);
        Bid bid = new Bid(world(), () -> occlusion);
        support = new TokenSupport(claims, new TokenView(claims, bid));
        auction = new Auction(claims, bid, callbacks);
    }

    @Override
    protected void settle() {
        Objects.requireNonNull(auction).settle();
    }

    @Override
    protected void actorRemoved(AiActor actor) {
        claims().forget(actor);
        notices.deliver();
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        support().view().explain(agent.actor(), out);
    }

    @Override
    protected void draw(DebugDraw draw) {
        support().view().draw(draw);
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        setup.uses("level", occlusion);
        ledgers.declareTo(setup);
    }

    @Override
    protected void save(SnapshotWriter out) {
        TokenSnapshot.save(claims(), out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        return new TokenSnapshot(claims(), in);
    }

    @Override
    protected void clear() {
        claims().clear();
    }

    @Override
    protected void compact() {
        claims().compact();
    }

    @Override
    protected void restored() {
        claims().dropOrphans();
        notices.deliver();
    }
}
