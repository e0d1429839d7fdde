package dev.vigil.combat.token;

import dev.vigil.agent.AiActor;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes claims and takes them back for reuse, so that a warm fight allocates none. */
final class ClaimStock {
    private final Books books;
    private final Chain free = new Chain();
    private final Chain spent = new Chain();

    /** While set, a discarded claim is not yet reused, since the auction may still point at it. */
    private boolean settling;

    ClaimStock(Books books) {
        this.books = books;
    }

    Claim blank(Pool pool, Claim.State state, @Nullable AiActor owner, int cost) {
        Party party = owner == null || settling ? null : books.system.party(owner);
        Claim claim;
        if (party != null && party.spare != null) {
            claim = party.spare;
            party.spare = null;
        } else if (party != null && !party.hasAsked) {
            party.hasAsked = true;
            claim = new Claim(books, pool);
        } else {
            claim = fromStock(pool);
        }
        claim.pool = pool;
        claim.state = state;
        claim.setOwner(owner);
        claim.cost = cost;
        claim.askedAt = 0;
        claim.since = 0;
        claim.ticket = 0;
        claim.cause = "";
        return claim;
    }

    /** The stock grows by a claim for each ledger at a time, so that each new peak of a long fight does not allocate. */
    private Claim fromStock(Pool pool) {
        if (free.first == null) {
            for (int i = books.ledgers.size(); i >= 0; i--) {
                free.add(new Claim(books, pool));
            }
        }
        Claim claim = Objects.requireNonNull(free.first);
        Chain.unlink(claim);
        return claim;
    }

    void discard(Claim claim) {
        Party party = claim.owner == null ? null : books.system.party(claim.owner);
        if (party != null) {
            party.remove(claim);
        }
        claim.state = Claim.State.ENDED;
        claim.owner = null;
        claim.ledger = null;
        claim.agent = null;
        claim.body = null;
        if (party != null && party.spare == null) {
            Chain.unlink(claim);
            party.spare = claim;
        } else {
            (settling ? spent : free).add(claim);
        }
    }

    void holdBack() {
        settling = true;
    }

    void reuseHeldBack() {
        settling = false;
        while (spent.first != null) {
            free.add(spent.first);
        }
    }

    /** A restore brings claims of its own, so a stock that outlived it would grow with each. */
    void clear() {
        free.clear();
    }
}
