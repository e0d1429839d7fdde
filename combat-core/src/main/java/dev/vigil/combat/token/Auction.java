package dev.vigil.combat.token;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.WorldInternals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Settles the books once an update. In each ledger the best request is served, from free tokens or by stealing, then the
 * next; nobody passes one that cannot be served, which is what lets tokens gather for a costly request.
 */
final class Auction {
    private final Books books;
    private final Scout scout = new Scout();
    private final Ranking requests = new Ranking();

    /** The holders that could be robbed, with their scores. */
    private final List<Claim> exposed = new ArrayList<>();

    Auction(Books books) {
        this.books = books;
    }

    void settle() {
        OpenLedgers ledgers = books.ledgers;
        long now = books.now();
        books.beginSettling();
        try {
            carryOut();
            for (int i = 0, scouted = 0, count = ledgers.size(); i < count; i++) {
                if (now >= ledgers.calmUntil(i)) {
                    if (i >= scouted) {
                        scouted = scout.fetch(ledgers, i, count, now);
                    }
                    settle(ledgers.get(i), now);
                }
            }
            ledgers.closeBlank();
        } finally {
            books.endSettling();
            requests.clear();
            exposed.clear();
        }
    }

    private void settle(Ledger ledger, long now) {
        TokenPool rules = ledger.pool.rules;
        // Whatever a callback changes from here on sets it to 0.
        books.ledgers.setCalmUntil(ledger.place, Ticks.NEVER);
        books.cool(ledger, now);
        exposed.clear();
        for (Claim holder = ledger.holders.first, next; holder != null; holder = next) {
            next = holder.next;
            if (holder.state == Claim.State.RESERVED && now - holder.since >= rules.timeout) {
                books.takeBack(holder, "its reservation timed out");
            } else if (now >= forfeitFrom(holder, now) && isShort(ledger)) {
                books.takeBack(holder, "its agent was paused for too long");
            } else if (now >= exposedFrom(holder)) {
                exposed.add(holder);
            }
        }
        if (ledger.shrunk) {
            refuseTooCostly(ledger);
        }
        if (ledger.waiting.first != null && (ledger.free() > 0 || mayBeRobbed(ledger))) {
            rank(ledger, now);
            serve(ledger, now);
        }
        carryOut();
        books.ledgers.setCalmUntil(
                ledger.place, Math.min(books.ledgers.calmUntil(ledger.place), nextChange(ledger, now)));
    }

    /** When a pause costs a holder its token. For one that is not paused, it is the soonest that this could be. */
    private static long forfeitFrom(Claim holder, long now) {
        Agent<?> agent = holder.actor().agent();
        long pausedAt = agent != null && agent.isPaused()
                ? WorldInternals.of(agent.world()).pausedAt(agent)
                : now;
        return Ticks.after(Math.max(pausedAt, holder.since), Math.max(1, holder.pool.rules.timeout));
    }

    /** Whether someone who could attack lacks the tokens, even once those that are cooling are free. */
    private static boolean isShort(Ledger ledger) {
        long spare = ledger.free();
        for (Claim cooling = ledger.cooling.first; cooling != null; cooling = cooling.next) {
            spare += cooling.cost;
        }
        for (Claim request = ledger.waiting.first; request != null; request = request.next) {
            spare -= canUse(request) ? request.cost : 0;
            if (spare < 0 && canUse(request)) {
                return true;
            }
        }
        return false;
    }

    /** False only if no request beats an exposed holder by the margin. */
    private boolean mayBeRobbed(Ledger ledger) {
        TokenPool rules = ledger.pool.rules;
        if (exposed.isEmpty() || !(rules.score instanceof StandardScore standard)) {
            return !exposed.isEmpty();
        }
        double least = Double.MAX_VALUE;
        for (int i = 0; i < exposed.size(); i++) {
            rate(exposed.get(i));
            least = Math.min(least, exposed.get(i).score);
        }
        // The oldest come first, so the ceilings only fall.
        for (Claim request = ledger.waiting.first;
                request != null && StandardScore.ceiling(request.waited()) - least >= rules.margin;
                request = request.next) {
            if (beats(request, least, standard) || request.chain != ledger.waiting) {
                return true;
            }
        }
        return false;
    }

    /** It spares the look at the line of sight, which may be a ray, wherever that cannot matter. */
    private boolean beats(Claim request, double score, StandardScore standard) {
        double margin = request.pool.rules.margin;
        if (standard.score(request, true) - score < margin) {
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
        boolean wanted = ledger.waiting.first != null;
        if (wanted ? ledger.free() > 0 : ledger.isBlank()) {
            return 0;
        }
        TokenPool rules = ledger.pool.rules;
        long next = ledger.coolsAt;
        for (Claim holder = ledger.holders.first; holder != null; holder = holder.next) {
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
        for (Claim request = ledger.waiting.first, next; request != null; request = next) {
            next = request.next;
            if (request.cost > ledger.capacity()) {
                books.takeBack(request, Books.TOO_COSTLY);
            }
        }
    }

    private void rank(Ledger ledger, long now) {
        requests.clear();
        for (Claim request = ledger.waiting.first; request != null; request = request.next) {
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
        AiActor actor = claim.owner;
        if (actor == null) {
            return;
        }
        try {
            claim.score = claim.rate();
        } catch (Throwable thrown) {
            claim.score = -Double.MAX_VALUE;
            books.system.crash(actor, "its token score", thrown);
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
                books.grant(best, Notices.isTraced(best) ? TokenView.whyGranted(best, now) : "");
                requests.dropBest();
            } else {
                Claim victim = victimFor(best, best.cost - (long) ledger.free());
                if (victim == null) {
                    return;
                }
                books.steal(victim, Notices.isTraced(victim) ? TokenView.whyStolen(victim, best) : "");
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
        books.notices.deliver();
        for (Claim claim; (claim = books.cut.first) != null; ) {
            books.ended.add(claim);
            if (claim.body != null && claim.agent != null) {
                claim.body.abort(claim.agent, claim.cause);
            }
        }
    }
}
