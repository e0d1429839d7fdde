package dev.vigil.combat.internal.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.combat.internal.store.IntrusiveList;
import dev.vigil.combat.internal.store.SlotMap;
import dev.vigil.combat.token.TokenPhase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every claim of a world, and each change that one can undergo. It never calls the game: what listeners are to hear
 * waits in {@link #notices}, and tasks that are to be aborted wait in {@link #cut}.
 */
public final class ClaimTable {
    static final String TOO_COSTLY = "its cost is above the pool's capacity";
    static final String TARGET_CHANGED = "its target changed";

    /** How long one who was robbed has to ask again, and keep its waiting time. */
    private static final long GRACE = Ticks.of(2);

    public final Ledgers ledgers;
    /** Ended claims whose tasks must stop before the next grant. */
    public final IntrusiveList<Claim> cut = new IntrusiveList<>();
    /** The other ended claims. */
    public final IntrusiveList<Claim> ended = new IntrusiveList<>();

    public final IntrusiveList<Claim> robbed = new IntrusiveList<>();

    final TokenNotices notices;
    long lastTicket;

    private final AiWorld world;
    private final ActorClaims byActor = new ActorClaims();
    private final ClaimPool spare;

    public ClaimTable(AiWorld world, Ledgers ledgers, TokenNotices notices) {
        this.world = world;
        this.ledgers = ledgers;
        this.notices = notices;
        spare = new ClaimPool(() -> new Claim(this, ledgers.pools[0]));
    }

    long now() {
        return world.exactTime();
    }

    public @Nullable Claim firstOf(AiActor actor) {
        return byActor.firstOf(actor);
    }

    /** The actor's request or token in a pool. It has at most one. */
    public @Nullable Claim live(AiActor actor, PoolState pool) {
        Claim claim = firstOf(actor);
        while (claim != null && !(claim.pool == pool && claim.isLive())) {
            claim = claim.sibling;
        }
        return claim;
    }

    @Nullable
    Claim byTicket(AiActor actor, long ticket) {
        Claim claim = ticket == 0 ? null : firstOf(actor);
        while (claim != null && claim.ticket != ticket) {
            claim = claim.sibling;
        }
        return claim;
    }

    /** Puts a request in line, for an actor that has none in the pool. */
    Claim ask(AiActor actor, PoolState pool, @Nullable AiActor target, int cost, long askedAt, long ticket) {
        long earliest = askedAt;
        for (Claim old = firstOf(actor); old != null; old = old.sibling) {
            if (old.pool == pool && old.state == Claim.State.ROBBED) {
                earliest = old.askedAt;
                discard(old);
                break;
            }
        }
        Claim claim = blank(pool, Claim.State.WAITING, actor, cost);
        claim.target = target;
        claim.askedAt = earliest;
        claim.ticket = ticket;
        enter(claim, ledgers.open(pool, target));
        return claim;
    }

    /** Files a new claim that is live or cooling. */
    void enter(Claim claim, Ledger ledger) {
        claim.targetSlot = claim.target == null ? PoseTable.NONE : SlotMap.slotOf(claim.target);
        ledger.add(claim);
        byActor.countAim(claim, 1);
        if (claim.owner != null) {
            byActor.add(claim);
        }
    }

    /** Files a new claim that is robbed or ended. */
    void enter(Claim claim, IntrusiveList<Claim> list) {
        list.add(claim);
        byActor.add(claim);
    }

    void grant(Claim claim, String cause) {
        claim.state = Claim.State.RESERVED;
        claim.since = now();
        claim.ledger().holders.add(claim);
        claim.ledger().used += claim.cost;
        notices.add(claim, TokenPhase.GRANTED, cause);
        wakeTask(claim);
    }

    /** Returns whether the actor now holds a committed token. */
    public boolean commit(AiActor actor) {
        boolean any = false;
        for (Claim claim = firstOf(actor); claim != null; claim = claim.sibling) {
            if (claim.state == Claim.State.RESERVED) {
                claim.state = Claim.State.COMMITTED;
                notices.add(claim, TokenPhase.COMMITTED, "its swing began");
            }
            any |= claim.state == Claim.State.COMMITTED;
        }
        return any;
    }

    /** Ends a claim, and leaves nothing for a task to read. */
    void close(Claim claim, String cause) {
        giveBack(claim, TokenPhase.RETURNED, cause);
        discard(claim);
    }

    /** Ends a claim. Its task, if it has one, is aborted. */
    public void takeBack(Claim claim, String cause) {
        giveBack(claim, TokenPhase.RETURNED, cause);
        retire(claim, cause, cut);
    }

    void steal(Claim claim, String details) {
        Claim memory = blank(claim.pool, Claim.State.ROBBED, claim.owner, 0);
        memory.askedAt = claim.askedAt;
        memory.since = now();
        enter(memory, robbed);
        giveBack(claim, TokenPhase.STOLEN, details);
        retire(claim, "its token was stolen", cut);
    }

    public void releaseAll(AiActor actor, String cause) {
        for (Claim claim = firstOf(actor), next; claim != null; claim = next) {
            next = claim.sibling;
            takeBack(claim, cause);
        }
    }

    public void releaseTarget(AiActor target, String cause) {
        for (PoolState pool : ledgers.pools) {
            Ledger ledger = ledgers.find(pool, target);
            if (ledger != null && (pool.rules.perTarget || byActor.isAimedAt(target))) {
                endAimedAt(target, ledger.holders, cause);
                endAimedAt(target, ledger.waiting, cause);
            }
        }
    }

    // A committed task is left to its own next think, so that the swing that felled the target can finish.
    private void endAimedAt(AiActor target, IntrusiveList<Claim> claims, String cause) {
        for (Claim claim = claims.first(), next; claim != null; claim = next) {
            next = claim.next();
            if (claim.target == target) {
                boolean swinging = claim.state == Claim.State.COMMITTED;
                giveBack(claim, TokenPhase.RETURNED, cause);
                retire(claim, cause, swinging ? ended : cut);
            }
        }
    }

    /** Drops all that is filed under a removed actor, whose slot is about to go to another. */
    public void forget(AiActor removed) {
        releaseAll(removed, "its actor was removed");
        releaseTarget(removed, "its target was removed");
        // Its tasks have exited, so what is left was restored for a task that never took it up.
        for (Claim orphan; (orphan = firstOf(removed)) != null; ) {
            discard(orphan);
        }
        spare.forget(removed);
        for (PoolState pool : ledgers.pools) {
            Ledger ledger = pool.rules.perTarget ? ledgers.find(pool, removed) : null;
            if (ledger != null) {
                cool(ledger, Ticks.NEVER);
                ledgers.close(ledger);
            }
        }
    }

    /** Frees the tokens that have cooled by a time. */
    void cool(Ledger ledger, long time) {
        for (Claim claim; time >= ledger.coolsAt && (claim = ledger.cooling.first()) != null; ledger.noteCooling()) {
            ledger.used -= claim.cost;
            discard(claim);
        }
    }

    /** Until {@link #endSettling} no claim is reused, since the auction may still point at one that a callback has ended. */
    void beginSettling() {
        for (Claim claim; (claim = robbed.first()) != null && now() - claim.since > GRACE; ) {
            discard(claim);
        }
        ledgers.open.pack();
        spare.startHolding();
    }

    void endSettling() {
        spare.stopHolding();
    }

    public void clear() {
        ledgers.clear();
        byActor.clear();
        cut.clear();
        ended.clear();
        robbed.clear();
        lastTicket = 0;
        compact();
    }

    public void compact() {
        ledgers.compact();
        byActor.compact();
        spare.clear();
    }

    /** After a restore, ends the claims that no task has taken up again. */
    public void dropOrphans() {
        List<Claim> all = cut.toList();
        all.addAll(ended.toList());
        for (Ledger ledger : ledgers.open.toList()) {
            all.addAll(ledger.holders.toList());
            all.addAll(ledger.waiting.toList());
        }
        for (Claim claim : all) {
            if (claim.ticket != 0 && claim.agent == null) {
                close(claim, "its behavior has changed");
            }
        }
    }

    private void giveBack(Claim claim, TokenPhase phase, String cause) {
        if (!claim.isLive()) {
            return;
        }
        Ledger ledger = claim.ledger();
        ledger.wake();
        if (claim.isHeld()) {
            ledger.used -= claim.cost;
            notices.add(claim, phase, cause);
        }
        if (claim.state == Claim.State.COMMITTED && claim.pool.rules.cooldown > 0) {
            Claim cooling = blank(claim.pool, Claim.State.COOLING, null, claim.cost);
            cooling.since = now();
            enter(cooling, ledger);
        }
        byActor.countAim(claim, -1);
        claim.state = Claim.State.ENDED;
        claim.target = null;
        claim.ledger = null;
    }

    private void retire(Claim claim, String cause, IntrusiveList<Claim> list) {
        if (claim.ticket == 0) {
            discard(claim);
            return;
        }
        if (claim.cause.isEmpty()) {
            claim.cause = cause;
        }
        list.add(claim);
        wakeTask(claim);
    }

    private static void wakeTask(Claim claim) {
        if (claim.agent != null) {
            claim.agent.wake(claim);
        }
    }

    private Claim blank(PoolState pool, Claim.State state, @Nullable AiActor owner, int cost) {
        Claim claim = spare.take(owner);
        claim.pool = pool;
        claim.state = state;
        claim.owner = owner;
        claim.cost = cost;
        claim.askedAt = 0;
        claim.since = 0;
        claim.ticket = 0;
        claim.cause = "";
        return claim;
    }

    private void discard(Claim claim) {
        if (claim.owner != null) {
            byActor.remove(claim);
        }
        claim.unlink();
        claim.state = Claim.State.ENDED;
        claim.ledger = null;
        claim.agent = null;
        claim.body = null;
        spare.giveBack(claim);
    }
}
