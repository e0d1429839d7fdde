package dev.vigil.combat.internal.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.combat.internal.store.CheckedReads;
import dev.vigil.combat.internal.store.IntrusiveList;
import dev.vigil.combat.internal.store.SharedValueReader;
import dev.vigil.combat.internal.store.SharedValueWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The pools, ledgers and claims in a snapshot. Reading checks everything, and changes nothing until {@link #run}. */
public final class TokenSnapshot implements Runnable {
    private final ClaimTable claims;
    private final List<Runnable> steps = new ArrayList<>();
    private final List<PoolState> pools = new ArrayList<>();
    private final SharedValueReader<Claim.State> states;
    private final long lastTicket;

    /** What may occur only once: a ticket, a ledger, an actor's claim in a pool. */
    private final Set<Object> seen = new HashSet<>();

    public static void save(ClaimTable claims, SnapshotWriter out) {
        SharedValueWriter<Claim.State> states = new SharedValueWriter<>(out, out::writeEnum);
        out.writeLong(claims.lastTicket);
        out.writeInt(claims.ledgers.pools.length);
        for (PoolState pool : claims.ledgers.pools) {
            out.writeTag(pool.rules.tag);
            out.writeBoolean(pool.rules.perTarget);
            out.writeInt(pool.capacity);
        }
        List<Ledger> ledgers = claims.ledgers.open.toList();
        out.writeInt(ledgers.size());
        for (Ledger ledger : ledgers) {
            out.writeInt(ledger.pool().index);
            out.writeActor(ledger.target);
            out.writeInt(ledger.ownCapacity);
            save(ledger.waiting, out, states);
            save(ledger.holders, out, states);
            save(ledger.cooling, out, states);
            out.writeBoolean(false);
        }
        for (IntrusiveList<Claim> loose : Arrays.asList(claims.robbed, claims.cut, claims.ended)) {
            save(loose, out, states);
            out.writeBoolean(false);
        }
    }

    /** Each claim follows a true, so a false must end the run. */
    private static void save(IntrusiveList<Claim> list, SnapshotWriter out, SharedValueWriter<Claim.State> states) {
        for (Claim claim = list.first(); claim != null; claim = claim.next()) {
            out.writeBoolean(true);
            states.write(claim.state);
            out.writeInt(claim.pool.index);
            out.writeActor(claim.owner);
            out.writeActor(claim.target);
            out.writeInt(claim.cost);
            out.writeLong(claim.askedAt);
            out.writeLong(claim.since);
            out.writeLong(claim.ticket);
            out.writeString(claim.cause);
        }
    }

    public TokenSnapshot(ClaimTable claims, SnapshotReader in) {
        this.claims = claims;
        states = new SharedValueReader<>(in, () -> in.readEnum(Claim.State.values()));
        lastTicket = CheckedReads.counter(in, "token ticket");
        for (int count = in.readCount(); count > 0; count--) {
            readPool(in);
        }
        for (int count = in.readCount(); count > 0; count--) {
            readLedger(in);
        }
        readLoose(in, Claim.State.ROBBED, claims.robbed);
        readLoose(in, Claim.State.ENDED, claims.cut);
        readLoose(in, Claim.State.ENDED, claims.ended);
    }

    private void readPool(SnapshotReader in) {
        GameTag tag = in.readTag();
        boolean perTarget = in.readBoolean();
        PoolState pool = claims.ledgers.findPool(tag);
        if (pool == null || pool.rules.perTarget != perTarget) {
            throw new SnapshotException("the snapshot needs a " + (perTarget ? "per-target" : "world-wide")
                    + " token pool '" + tag + "', which this world lacks");
        }
        in.require(seen.add(pool), "token pool");
        pools.add(pool);
        int capacity = readCapacity(in);
        steps.add(() -> pool.capacity = capacity);
    }

    private void readLedger(SnapshotReader in) {
        PoolState pool = readPoolIndex(in);
        AiActor target = in.readActor();
        in.require((target != null) == pool.rules.perTarget && seen.add(Arrays.asList(pool, target)), "token target");
        int capacity = readCapacity(in);
        steps.add(() -> claims.ledgers.setCapacity(pool, target, capacity));
        long used = 0;
        while (in.readBoolean()) {
            Claim claim = readClaim(in);
            boolean aimed =
                    claim.isLive() ? target == null || claim.target == target : claim.state == Claim.State.COOLING;
            used += claim.state == Claim.State.WAITING ? 0 : claim.cost;
            in.require(aimed && claim.pool == pool && claim.cost > 0 && used <= Integer.MAX_VALUE, "token");
            steps.add(() -> claims.enter(claim, claims.ledgers.open(pool, target)));
        }
    }

    private void readLoose(SnapshotReader in, Claim.State state, IntrusiveList<Claim> list) {
        while (in.readBoolean()) {
            Claim claim = readClaim(in);
            in.require(claim.state == state && (claim.ticket != 0) == (state == Claim.State.ENDED), "token");
            steps.add(() -> claims.enter(claim, list));
        }
    }

    private Claim readClaim(SnapshotReader in) {
        Claim.State state = states.read();
        Claim claim = new Claim(claims, readPoolIndex(in));
        claim.state = state;
        claim.owner = in.readActor();
        claim.target = in.readActor();
        claim.cost = in.readInt();
        claim.askedAt = readTime(in);
        claim.since = readTime(in);
        claim.ticket = in.readLong();
        claim.cause = in.readString();
        in.require(!claim.isLive() || claim.cause.isEmpty(), "token");
        in.require(
                (claim.owner == null) == (state == Claim.State.COOLING) && (claim.isLive() || claim.target == null),
                "token holder");
        in.require(!claim.isLive() || seen.add(Arrays.asList(claim.owner, claim.pool)), "token holder");
        in.require(
                claim.ticket == 0 || (claim.ticket > 0 && claim.ticket <= lastTicket && seen.add(claim.ticket)),
                "token ticket");
        return claim;
    }

    private PoolState readPoolIndex(SnapshotReader in) {
        int index = in.readInt();
        in.require(index >= 0 && index < pools.size(), "token pool");
        return pools.get(index);
    }

    private static int readCapacity(SnapshotReader in) {
        int capacity = in.readInt();
        in.require(capacity >= PoolState.UNSET, "token capacity");
        return capacity;
    }

    private static long readTime(SnapshotReader in) {
        long time = in.readLong();
        in.require(time >= 0 && time <= in.exactTime(), "time of a token");
        return time;
    }

    @Override
    public void run() {
        claims.lastTicket = lastTicket;
        steps.forEach(Runnable::run);
    }
}
