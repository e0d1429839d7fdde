package dev.vigil.combat.internal.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.combat.internal.host.CallbackGuard;
import dev.vigil.combat.internal.store.DueList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Settles the ledgers that are due, once an update. In each ledger the best request is served, from free tokens or by stealing, then the
 * next; nobody passes one that cannot be served, which is what lets tokens gather for a costly request.
 */
public final class Auction {
    private final ClaimTable claims;
    private final Bid bid;
    private final CallbackGuard callbacks;
    private final Ranking requests = new Ranking();

    /** The holders that could be robbed, with their scores. */
    private final List<Claim> exposed = new ArrayList<>(8);

    public Auction(ClaimTable claims, Bid bid, CallbackGuard callbacks) {
        this.claims = claims;
        this.bid = bid;
        this.callbacks = callbacks;
    }

    public void settle() {
        DueList<Ledger> open = claims.ledgers.open;
        long now = claims.now();
        claims.beginSettling();
        try {
            carryOut();
            // One that a callback opens waits for the next update.
            int end = open.end();
            for (int place = open.nextDue(0, now);
                    place != DueList.NONE && place < end;
                    place = open.nextDue(place + 1, now)) {
                settle(open.get(place), now);
            }
        } finally {
            claims.endSettling();
            requests.clear();
            exposed.clear();
        }
    }

    private void settle(Ledger ledger, long now) {
        PoolSpec rules = ledger.pool().rules;
        // Whatever a callback changes from here on wakes it again.
        ledger.sleep();
        claims.cool(ledger, now);
        exposed.clear();
        for (Claim holder = ledger.holders.first(), next; holder != null; holder = next) {
            next = holder.next();
            if (holder.state == Claim.State.RESERVED && now - holder.since >= rules.timeout) {
                claims.takeBack(holder, "its reservation timed out");
            } else if (now >= forfeitFrom(holder, now) && isShort(ledger)) {
                claims.takeBack(holder, "its agent was paused for too long");
            } else if (now >= exposedFrom(holder)) {
                exposed.add(holder);
            }
        }
        if (ledger.shrunk) {
            refuseTooCostly(ledger);
        }
        if (ledger.waiting.first() != null && (ledger.free() > 0 || mayBeRobbed(ledger, now))) {
            rank(ledger, now);
            serve(ledger, now);
        }
        carryOut();
        if (ledger.isBlank()) {
            claims.ledgers.close(ledger);
        } else {
            ledger.wakeBy(nextChange(ledger, now));
        }
    }

    /** When a pause costs a holder its token. Unless that is past, it is only the soonest that this could be. */
    private static long forfeitFrom(Claim holder, long now) {
        long timeout = Math.max(1, holder.pool.rules.timeout);
        if (now - holder.since < timeout) {
            return Ticks.after(holder.since, timeout);
        }
        Agent<?> agent = holder.actor().agent();
        long pausedAt = agent != null && agent.isPaused()
                ? WorldInternals.of(agent.world()).pausedAt(agent)
                : now;
        return Ticks.after(Math.max(pausedAt, holder.since), timeout);
    }

    /** Whether someone who could attack lacks the tokens, even once those that are cooling are free. */
    private static boolean isShort(Ledger ledger) {
        long spare = ledger.free();
        for (Claim cooling = ledger.cooling.first(); cooling != null; cooling = cooling.next()) {
            spare += cooling.cost;
        }
        for (Claim request = ledger.waiting.first(); request != null; request = request.next()) {
            spare -= canUse(request) ? request.cost : 0;
            if (spare < 0 && canUse(request)) {
                return true;
            }
        }
        return false;
    }

    /** False only if no request beats an exposed holder by the margin. */
    private boolean mayBeRobbed(Ledger ledger, long now) {
        PoolSpec rules = ledger.pool().rules;
        if (exposed.isEmpty() || !(rules.score instanceof StandardScore standard)) {
            return !exposed.isEmpty();
        }
        double least = Double.MAX_VALUE;
        for (int i = 0; i < exposed.size(); i++) {
            rate(exposed.get(i));
            least = Math.min(least, exposed.get(i).score);
        }
        // The oldest come first, so the ceilings only fall.
        for (Claim request = ledger.waiting.first();
                request != null && StandardScore.ceiling(request.waited(now)) - least >= rules.margin;
                request = request.next()) {
            if (beats(request, least, standard, now) || !request.isIn(ledger.waiting)) {
                return true;
            }
        }
        return false;
    }

    /** It spares the look at the line of sight, which may be a ray, wherever that cannot matter. */
    private boolean beats(Claim request, double score, StandardScore standard, long now) {
        double margin = request.pool.rules.margin;
        if (standard.score(bid.distanceOf(request), true, request.waited(now)) - score < margin) {
            return false;
        }
        rate(request);
        return request.score - score >= margin;
    }

    private static long exposedFrom(Claim holder) {
        return holder.state != Claim.State.RESERVED || holder.isOverdueAt(holder.since)
                ? Ticks.NEVER
                : Ticks.after(holder.since, holder.pool.rules.leastHold);
    }

    private static long nextChange(Ledger ledger, long now) {
        boolean wanted = ledger.waiting.first() != null;
        if (wanted && ledger.free() > 0) {
            return 0;
        }
        PoolSpec rules = ledger.pool().rules;
        long next = ledger.coolsAt;
        for (Claim holder = ledger.holders.first(); holder != null; holder = holder.next()) {
            if (holder.state == Claim.State.RESERVED) {
                next = Math.min(next, Ticks.after(holder.since, rules.timeout));
                next = wanted ? Math.min(next, exposedFrom(holder)) : next;
            } else if (wanted) {
                next = Math.min(next, forfeitFrom(holder, now));
            }
        }
        return next;
    }

    private void refuseTooCostly(Ledger ledger) {
        ledger.shrunk = false;
        for (Claim request = ledger.waiting.first(), next; request != null; request = next) {
            next = request.next();
            if (request.cost > ledger.capacity()) {
                claims.takeBack(request, ClaimTable.TOO_COSTLY);
            }
        }
    }

    private void rank(Ledger ledger, long now) {
        requests.clear();
        for (Claim request = ledger.waiting.first(); request != null; request = request.next()) {
            requests.add(request);
        }
        for (int i = 0; i < requests.size(); i++) {
            rate(requests.get(i));
        }
        for (int i = 0; i < exposed.size(); i++) {
            rate(exposed.get(i));
        }
        requests.order(now);
    }

    private void rate(Claim claim) {
        // A callback may have ended it.
        if (!claim.isLive()) {
            return;
        }
        try {
            claim.score = bid.rate(claim);
        } catch (Throwable thrown) {
            claim.score = -Double.MAX_VALUE;
            callbacks.fail(claim.actor(), "its token score", thrown);
        }
    }

    // The game is called between the steps, and may change anything, so each step looks afresh.
    private void serve(Ledger ledger, long now) {
        while (requests.size() > 0) {
            carryOut();
            Claim best = requests.get(0);
            if (!canUse(best)) {
                requests.dropBest();
            } else if (best.cost <= ledger.free()) {
                claims.grant(best, TokenNotices.isTraced(best) ? TokenView.whyGranted(best, now) : "");
                requests.dropBest();
            } else {
                Claim victim = victimFor(best, best.cost - (long) ledger.free());
                if (victim == null) {
                    return;
                }
                claims.steal(victim, TokenNotices.isTraced(victim) ? TokenView.whyStolen(victim, best) : "");
            }
        }
    }

    private static boolean canUse(Claim request) {
        if (request.state != Claim.State.WAITING || !request.actor().isPlaced()) {
            return false;
        }
        Agent<?> agent = request.actor().agent();
        return agent == null || !agent.isPaused();
    }

    /** The worst holder that the thief beats, if all that it beats hold enough between them. */
    private @Nullable Claim victimFor(Claim thief, long needed) {
        Claim worst = null;
        Claim worstAlone = null;
        long gain = 0;
        for (int i = 0; i < exposed.size(); i++) {
            Claim holder = exposed.get(i);
            if (holder.state == Claim.State.RESERVED
                    && thief.score > holder.score
                    && thief.score - holder.score >= thief.pool.rules.margin) {
                gain += holder.cost;
                worst = worse(worst, holder);
                worstAlone = holder.cost >= needed ? worse(worstAlone, holder) : worstAlone;
            }
        }
        // Robbing one is better than robbing two.
        return worstAlone != null ? worstAlone : gain >= needed ? worst : null;
    }

    private static Claim worse(@Nullable Claim a, Claim b) {
        return a == null || b.score <= a.score ? b : a;
    }

    /** Tells the listeners, and aborts the tasks that have lost their tokens. */
    private void carryOut() {
        claims.notices.deliver();
        for (Claim claim; (claim = claims.cut.first()) != null; ) {
            claims.ended.add(claim);
            if (claim.body != null && claim.agent != null) {
                claim.body.abort(claim.agent, claim.cause);
            }
        }
    }
}
