package dev.vigil.combat.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import dev.vigil.combat.CombatTags;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The system that hands out attack tokens, so that only so many attack at once. Requests are collected, and settled once an
 * update, after the agents have thought. Behaviors ask through {@link AttackToken}; plain code calls {@link #request}.
 *
 * <p>Every method is safe from any callback. One that names a pool throws {@link IllegalArgumentException} if there is none
 * of exactly that tag.
 */
public final class Tokens extends AiSystem {
    final Pool[] pools;
    final Books books = new Books(this);

    private final Auction auction = new Auction(books);
    private final Sightline line = new Sightline();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private @Nullable Occlusion occlusion;

    private Tokens(TokenPool[] rules) {
        super("tokens");
        pools = new Pool[Require.atLeast("the number of token pools", rules.length, 1)];
        Set<GameTag> tags = new HashSet<>();
        for (int i = 0; i < rules.length; i++) {
            pools[i] = new Pool(Require.notNull("a pool", rules[i]), i);
            if (!tags.add(rules[i].tag)) {
                throw new IllegalArgumentException("token pool '" + rules[i].tag + "' is given twice");
            }
        }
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
        books.notices.listeners = new ArrayList<>(books.notices.listeners);
        books.notices.listeners.add(Require.notNull("listener", listener));
        return this;
    }

    public void unlisten(TokenListener listener) {
        books.notices.listeners = new ArrayList<>(books.notices.listeners);
        books.notices.listeners.remove(listener);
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
        Pool found = poolOn(pool, target);
        Require.atLeast("cost", cost, 1);
        Claim old = books.live(own("actor", actor), found);
        if (old != null
                && old.target == target
                && old.cost == cost
                && (old.isHeld() || cost <= old.ledger().capacity())) {
            return old.isHeld() ? TokenAnswer.HELD : TokenAnswer.WAITING;
        }
        if (old != null && old.ticket != 0) {
            return TokenAnswer.REFUSED;
        }
        long askedAt = old == null || old.isHeld() ? now() : old.askedAt;
        if (old != null) {
            books.close(old, old.target == target ? "its cost changed" : Books.TARGET_CHANGED);
        }
        boolean refused = whyNot(actor, target) != null || cost > books.capacity(found, target);
        if (!refused) {
            books.ask(actor, found, target, cost, askedAt, 0);
        }
        books.notices.deliver();
        return refused ? TokenAnswer.REFUSED : TokenAnswer.WAITING;
    }

    /**
     * Commits whatever the actor holds reserved, as its swing starts. That can no longer be stolen or time out.
     *
     * @return whether it holds a committed token
     */
    public boolean commit(AiActor actor) {
        boolean any = books.commit(own("actor", actor));
        books.notices.deliver();
        return any;
    }

    /** Returns the actor's token to a pool, or withdraws its request. With neither, it does nothing. */
    public void release(AiActor actor, GameTag pool) {
        Claim claim = books.live(own("actor", actor), pool(pool));
        if (claim != null) {
            books.takeBack(claim, "it was released");
            books.notices.deliver();
        }
    }

    /**
     * Returns all the actor's tokens and withdraws its requests, as a stagger or a death does. Its {@link AttackToken}
     * tasks fail with this cause. What ran under them is aborted in its next think, or before the next grant if that is sooner.
     */
    public void releaseAll(AiActor actor, String cause) {
        books.releaseAll(own("actor", actor), Require.name("cause", cause));
        books.notices.deliver();
    }

    /**
     * Ends every token and request that is aimed at a target, as when it dies but stays in the world. Their tasks fail with
     * this cause. One that has committed its token finishes an uninterruptible stretch first. To bar new requests too,
     * give it {@link CombatTags#DEAD}.
     */
    public void releaseTarget(AiActor target, String cause) {
        books.releaseTarget(own("target", target), Require.name("cause", cause));
        books.notices.deliver();
    }

    /** Whether the actor has a token of the pool, reserved or committed. */
    public boolean holds(AiActor actor, GameTag pool) {
        Claim claim = books.live(own("actor", actor), pool(pool));
        return claim != null && claim.isHeld();
    }

    public boolean isCommitted(AiActor actor, GameTag pool) {
        Claim claim = books.live(own("actor", actor), pool(pool));
        return claim != null && claim.state == Claim.State.COMMITTED;
    }

    /** How many tokens are reserved, committed or cooling. A world-wide pool ignores the target, which may be null. */
    public int inUse(GameTag pool, @Nullable AiActor target) {
        Ledger ledger = books.findLedger(poolOn(pool, target), target);
        return ledger == null ? 0 : ledger.used;
    }

    /** The present capacity. A world-wide pool ignores the target, which may be null. */
    public int capacity(GameTag pool, @Nullable AiActor target) {
        return books.capacity(poolOn(pool, target), target);
    }

    /**
     * Changes a pool's capacity, to 0 or more, except for targets that have their own. Holders keep their tokens, and an
     * excess drains. Requests that now cost too much are refused.
     */
    public void setCapacity(GameTag pool, int capacity) {
        Pool found = pool(pool);
        if (Require.atLeast("capacity", capacity, 0) != found.capacity) {
            found.capacity = capacity;
            for (int i = 0; i < books.ledgers.size(); i++) {
                books.ledgers.resized(books.ledgers.get(i));
            }
        }
    }

    /** Gives one target of a per-target pool a capacity of its own, such as 1 for a companion where the player has 3. */
    public void setCapacity(GameTag pool, AiActor target, int capacity) {
        Pool found = poolOn(pool, Require.notNull("target", target));
        Require.atLeast("capacity", capacity, 0);
        if (!found.rules.perTarget) {
            throw new IllegalArgumentException(
                    "token pool '" + pool + "' is world-wide: set its capacity with no target");
        }
        if (!target.isRemoved()) {
            Ledger ledger = books.open(found, target);
            ledger.ownCapacity = capacity;
            books.ledgers.resized(ledger);
        }
    }

    /** The lines on tokens that {@link Agent#explain} gives, for an actor that may have no agent. */
    public String explain(AiActor actor) {
        return Explanation.text(world(), out -> TokenView.explain(books, own("actor", actor), out));
    }

    @Nullable
    Pool findPool(GameTag tag) {
        for (Pool pool : pools) {
            if (pool.rules.tag.equals(tag)) {
                return pool;
            }
        }
        return null;
    }

    Pool pool(GameTag tag) {
        Pool pool = findPool(Require.notNull("pool", tag));
        if (pool == null) {
            StringJoiner known = new StringJoiner(", ");
            for (Pool other : pools) {
                known.add(other.rules.tag.name());
            }
            throw new IllegalArgumentException(
                    "there is no token pool '" + tag + "': use one of " + known + ", or pass it to Tokens.of");
        }
        return pool;
    }

    private Pool poolOn(GameTag tag, @Nullable AiActor target) {
        Pool pool = pool(tag);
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

    /** Why the actor may not ask for a token just now, or null if it may. */
    static @Nullable String whyNot(AiActor actor, @Nullable AiActor target) {
        if (actor.isRemoved() || actor.isDead()) {
            return "it is dead";
        }
        if (target != null && (target.isRemoved() || target.isDead())) {
            return "its target is dead";
        }
        return actor.hasTag(CombatTags.REELING) ? "it is reeling" : null;
    }

    long now() {
        return world().exactTime();
    }

    @Nullable
    Party findParty(AiActor actor) {
        return (Party) attached(actor);
    }

    Party party(AiActor actor) {
        Party party = findParty(actor);
        if (party == null) {
            party = new Party();
            attach(actor, party);
        }
        return party;
    }

    double facing(AiActor target, AiActor actor) {
        double distance =
                actor.position(to).addScaled(target.position(from), -1).length();
        return distance > 0 ? target.facing(from).dot(to) / distance : 0;
    }

    boolean sees(AiActor actor, AiActor target) {
        if (occlusion != null) {
            return actor.position(from).equals(target.position(to))
                    || !occlusion.blocks(line.set(from, to, actor, target));
        }
        Agent<?> agent = actor.agent();
        return agent == null || agent.perceives(target);
    }

    void beginTelling() {
        beginCallbacks();
    }

    void endTelling() {
        endCallbacks();
    }

    void crash(AiActor actor, String call, Throwable thrown) {
        fail(actor, call, thrown);
    }

    @Override
    protected void settle() {
        auction.settle();
    }

    @Override
    protected void actorRemoved(AiActor actor) {
        books.releaseAll(actor, "its actor was removed");
        releaseTarget(actor, "its target was removed");
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        TokenView.explain(books, agent.actor(), out);
    }

    @Override
    protected void draw(DebugDraw draw) {
        books.ledgers.forEach(ledger -> TokenView.draw(ledger, draw));
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        setup.uses("level", occlusion);
        for (Pool pool : pools) {
            setup.setting("pool '" + pool.rules.tag + "'", pool.rules.settings());
        }
    }

    @Override
    protected void save(SnapshotWriter out) {
        TokenImage.save(books, out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        return new TokenImage(books, in);
    }

    @Override
    protected void clear() {
        books.clear();
    }

    @Override
    protected void restored() {
        books.dropOrphans();
        books.notices.deliver();
    }
}
