package dev.vigil.combat.token;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of claims, oldest first. It is linked through the claims, so that any of them leaves at no cost. */
final class Chain {
    @Nullable
    Claim first;

    private @Nullable Claim last;

    /** Moves a claim here from whatever chain it is in. */
    void add(Claim claim) {
        unlink(claim);
        claim.chain = this;
        claim.previous = last;
        if (last == null) {
            first = claim;
        } else {
            last.next = claim;
        }
        last = claim;
    }

    /** As {@link #add}, but ahead of those that asked later, as for an actor that kept its waiting time. */
    void addByAge(Claim claim) {
        unlink(claim);
        Claim later = null;
        for (Claim other = last; other != null && other.askedAt > claim.askedAt; other = other.previous) {
            later = other;
        }
        if (later == null) {
            add(claim);
            return;
        }
        claim.chain = this;
        claim.previous = later.previous;
        claim.next = later;
        if (later.previous == null) {
            first = claim;
        } else {
            later.previous.next = claim;
        }
        later.previous = claim;
    }

    static void unlink(Claim claim) {
        Chain chain = claim.chain;
        if (chain == null) {
            return;
        }
        if (claim.previous == null) {
            chain.first = claim.next;
        } else {
            claim.previous.next = claim.next;
        }
        if (claim.next == null) {
            chain.last = claim.previous;
        } else {
            claim.next.previous = claim.previous;
        }
        claim.chain = null;
        claim.previous = null;
        claim.next = null;
    }

    void clear() {
        first = null;
        last = null;
    }

    /** A copy, for work outside the update. */
    List<Claim> list() {
        List<Claim> all = new ArrayList<>();
        for (Claim claim = first; claim != null; claim = claim.next) {
            all.add(claim);
        }
        return all;
    }
}
