package dev.vigil.combat.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every claim of a world, and each change that one can undergo. It never calls the game: what listeners are to hear waits
 * in {@link #notices}, and tasks that are to be aborted wait in {@link #cut}.
 */
final class Books {
    static final String TOO_COSTLY = "its cost is above the pool's capacity";
    static final String TARGET_CHANGED = "its target changed";

    /** How long one who was robbed has to ask again, and keep its waiting time. */
    private static final long GRACE = Ticks.of(2);

    final Tokens system;
    final Notices notices;

    final OpenLedgers ledgers = new OpenLedgers();

    /** Ended claims whose tasks must stop before the next grant. */
    final Chain cut = new Chain();

    /** The other ended claims. */
    final Chain ended = new Chain();

    final Chain robbed = new Chain();
    long lastTicket;

    private final ClaimStock stock = new ClaimStock(this);

    Books(Tokens system) {
        this.system = system;
        notices = new Notices(system);
    }

    long now() {
        return system.now();
    }

    /** Null if nobody has used it yet. */
    @Nullable
    Ledger findLedger(Pool pool, @Nullable AiActor target) {
        if (!pool.rules.perTarget) {
            return pool.shared;
        }
        Party party = target == null ? null : system.findParty(target);
        return party == null ? null : party.ledger(pool);
    }

    /** The ledger, made ready for a change. */
    Ledger open(Pool pool, @Nullable AiActor target) {
        Ledger ledger = findLedger(pool, target);
        if (ledger == null && pool.rules.perTarget) {
            Party party = system.party(Objects.requireNonNull(target));
            ledger = new Ledger(pool, target);
            party.ledgers = Arrays.copyOf(party.ledgers, Math.max(party.ledgers.length, pool.index + 1));
            party.ledgers[pool.index] = ledger;
        } else if (ledger == null) {
            ledger = new Ledger(pool, null);
            pool.shared = ledger;
        }
        ledgers.open(ledger);
        return ledger;
    }

    int capacity(Pool pool, @Nullable AiActor target) {
        Ledger ledger = findLedger(pool, target);
        return ledger == null ? pool.capacity() : ledger.capacity();
    }

    @Nullable
    Claim firstOf(AiActor actor) {
        Party party = system.findParty(actor);
        return party == null ? null : party.claims;
    }

    /** The actor's request or token in a pool. It has at most one. */
    @Nullable
    Claim live(AiActor actor, Pool pool) {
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
    Claim ask(AiActor actor, Pool pool, @Nullable AiActor target, int cost, long askedAt, long ticket) {
        long earliest = askedAt;
        for (Claim old = firstOf(actor); old != null; old = old.sibling) {
            if (old.pool == pool && old.state == Claim.State.ROBBED) {
                earliest = old.askedAt;
                stock.discard(old);
                break;
            }
        }
        Claim claim = stock.blank(pool, Claim.State.WAITING, actor, cost);
        claim.target = target;
        claim.askedAt = earliest;
        claim.ticket = ticket;
        enter(claim, open(pool, target));
        return claim;
    }

    /** Files a new claim in its ledger. */
    void enter(Claim claim, Ledger ledger) {
        claim.ledger = ledger;
        if (claim.state != Claim.State.WAITING) {
            ledger.used += claim.cost;
        }
        countAim(claim, 1);
        enter(claim, claim.isHeld() ? ledger.holders : claim.isLive() ? ledger.waiting : ledger.cooling);
        ledger.noteCooling();
    }

    void enter(Claim claim, Chain chain) {
        if (claim.state == Claim.State.WAITING) {
            chain.addByAge(claim);
        } else {
            chain.add(claim);
        }
        if (claim.owner != null) {
            system.party(claim.owner).add(claim);
        }
    }

    private void countAim(Claim claim, int change) {
        if (claim.target != null && !claim.pool.rules.perTarget) {
            system.party(claim.target).aimedAt += change;
        }
    }

    void grant(Claim claim, String cause) {
        claim.state = Claim.State.RESERVED;
        claim.since = now();
        claim.ledger().holders.add(claim);
        claim.ledger().used += claim.cost;
        notices.add(claim, TokenPhase.GRANTED, cause);
        wake(claim);
    }

    boolean commit(AiActor actor) {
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
        stock.discard(claim);
    }

    /** Ends a claim. Its task, if it has one, is aborted. */
    void takeBack(Claim claim, String cause) {
        giveBack(claim, TokenPhase.RETURNED, cause);
        retire(claim, cause, cut);
    }

    void steal(Claim claim, String details) {
        Claim memory = stock.blank(claim.pool, Claim.State.ROBBED, claim.owner, 0);
        memory.askedAt = claim.askedAt;
        memory.since = now();
        enter(memory, robbed);
        giveBack(claim, TokenPhase.STOLEN, details);
        retire(claim, "its token was stolen", cut);
    }

    void releaseAll(AiActor actor, String cause) {
        for (Claim claim = firstOf(actor), next; claim != null; claim = next) {
            next = claim.sibling;
            takeBack(claim, cause);
        }
    }

    void releaseTarget(AiActor target, String cause) {
        Party party = system.findParty(target);
        for (int i = 0; party != null && i < system.pools.length; i++) {
            Pool pool = system.pools[i];
            Ledger ledger = findLedger(pool, target);
            if (ledger != null && (pool.rules.perTarget || party.aimedAt > 0)) {
                endAimedAt(target, ledger.holders, cause);
                endAimedAt(target, ledger.waiting, cause);
            }
            if (ledger != null && pool.rules.perTarget && target.isRemoved()) {
                cool(ledger, Ticks.NEVER);
                ledger.ownCapacity = Pool.UNSET;
                ledgers.disturb(ledger);
            }
        }
    }

    // A committed task is left to its own next think, so that the swing that felled the target can finish.
    private void endAimedAt(AiActor target, Chain chain, String cause) {
        for (Claim claim = chain.first, next; claim != null; claim = next) {
            next = claim.next;
            if (claim.target == target) {
                boolean swinging = claim.state == Claim.State.COMMITTED;
                giveBack(claim, TokenPhase.RETURNED, cause);
                retire(claim, cause, swinging ? ended : cut);
            }
        }
    }

    /** Frees the tokens that have cooled by a time. */
    void cool(Ledger ledger, long time) {
        for (Claim claim; time >= ledger.coolsAt && (claim = ledger.cooling.first) != null; ledger.noteCooling()) {
            ledger.used -= claim.cost;
            stock.discard(claim);
        }
    }

    void beginSettling() {
        stock.holdBack();
        for (Claim claim; (claim = robbed.first) != null && now() - claim.since > GRACE; ) {
            stock.discard(claim);
        }
    }

    void endSettling() {
        stock.reuseHeldBack();
    }

    void clear() {
        ledgers.clear();
        cut.clear();
        ended.clear();
        robbed.clear();
        lastTicket = 0;
        stock.clear();
        for (Pool pool : system.pools) {
            pool.shared = null;
            pool.capacity = Pool.UNSET;
        }
    }

    /** After a restore, ends the claims that no task has taken up again. */
    void dropOrphans() {
        List<Claim> all = cut.list();
        all.addAll(ended.list());
        for (Ledger ledger : ledgers) {
            all.addAll(ledger.holders.list());
            all.addAll(ledger.waiting.list());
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
        ledgers.disturb(ledger);
        if (claim.isHeld()) {
            ledger.used -= claim.cost;
            notices.add(claim, phase, cause);
        }
        if (claim.state == Claim.State.COMMITTED && ledger.pool.rules.cooldown > 0) {
            Claim cooling = stock.blank(claim.pool, Claim.State.COOLING, null, claim.cost);
            cooling.since = now();
            enter(cooling, ledger);
        }
        countAim(claim, -1);
        claim.state = Claim.State.ENDED;
        claim.target = null;
        claim.ledger = null;
    }

    private void retire(Claim claim, String cause, Chain chain) {
        if (claim.ticket == 0) {
            stock.discard(claim);
            return;
        }
        if (claim.cause.isEmpty()) {
            claim.cause = cause;
        }
        chain.add(claim);
        wake(claim);
    }

    private static void wake(Claim claim) {
        if (claim.agent != null) {
            claim.agent.wake(claim);
        }
    }
}
