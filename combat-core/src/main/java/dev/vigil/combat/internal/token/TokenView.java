package dev.vigil.combat.internal.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import java.util.List;
import java.util.StringJoiner;

/** Tokens in words and in lines. */
public final class TokenView {
    private static final String LAYER = "tokens";
    private static final int MOST_NAMED = 8;
    private static final int RESERVED = 0xFFC107FF;
    private static final int COMMITTED = 0xF44336FF;
    private static final int LABEL = 0x9E9E9EFF;

    private final ClaimTable claims;
    private final Bid bid;

    public TokenView(ClaimTable claims, Bid bid) {
        this.claims = claims;
        this.bid = bid;
    }

    static String whyGranted(Claim claim, long now) {
        return claim.isOverdueAt(now)
                ? "it was overdue, after " + Text.seconds(claim.waited(now))
                : "its score of " + text(claim.score) + " was the best";
    }

    static String whyStolen(Claim victim, Claim thief) {
        return thief.actor() + " stole it, scoring " + text(thief.score) + " against " + text(victim.score);
    }

    /** A line for each request and token of an actor. */
    public void explain(AiActor actor, Explanation out) {
        for (Claim claim = claims.firstOf(actor); claim != null; claim = claim.sibling) {
            if (claim.isLive()) {
                out.line(describe(claim, out));
            }
        }
    }

    /** For a claim that is live. */
    String describe(Claim claim, Explanation out) {
        String what = claim.pool.rules.tag + " token" + (claim.target == null ? "" : " on " + claim.target)
                + (claim.cost == 1 ? "" : ", cost " + claim.cost);
        return what + ": " + (claim.isHeld() ? holding(claim) : waiting(claim, claims.now(), out));
    }

    private static String holding(Claim claim) {
        return Text.words(claim.state) + ", granted at " + Text.seconds(Ticks.toSeconds(claim.since));
    }

    private String waiting(Claim claim, long now, Explanation out) {
        Ledger ledger = claim.ledger();
        out.dependsOn(ledger::standing);
        StringJoiner holders = new StringJoiner(", ", "; held by ", "").setEmptyValue("");
        List<Claim> all = ledger.holders.toList();
        for (Claim holder : all.subList(0, Math.min(all.size(), MOST_NAMED))) {
            holders.add(holder.actor() + " (" + Text.words(holder.state) + ", score " + scoreOf(holder) + ")");
        }
        if (all.size() > MOST_NAMED) {
            holders.add("and " + (all.size() - MOST_NAMED) + " more");
        }
        return (claim.isOverdueAt(now) ? "overdue after " : "has waited ")
                + out.timeSince(Ticks.toSeconds(claim.askedAt)) + ", score " + scoreOf(claim) + holders + "; "
                + usage(ledger);
    }

    private static String usage(Ledger ledger) {
        int cooling =
                ledger.cooling.toList().stream().mapToInt(claim -> claim.cost).sum();
        return ledger.used + " of " + ledger.capacity() + " in use" + (cooling == 0 ? "" : " (" + cooling + " cooling)")
                + ", " + ledger.waiting.toList().size() + " waiting";
    }

    private String scoreOf(Claim claim) {
        try {
            return text(bid.rate(claim));
        } catch (RuntimeException thrown) {
            return "threw " + thrown;
        }
    }

    private static String text(double score) {
        return Math.abs(score) == Double.MAX_VALUE ? (score < 0 ? "lowest" : "highest") : Text.number(score);
    }

    public void draw(DebugDraw draw) {
        claims.ledgers.open.toList().forEach(ledger -> draw(ledger, draw));
    }

    private static void draw(Ledger ledger, DebugDraw draw) {
        Vec from = new Vec();
        Vec to = new Vec();
        String pool = ledger.pool().rules.tag.name();
        if (ledger.target != null
                && !ledger.isBlank()
                && draw.layer(LAYER, ledger.target)
                && ledger.target.isPlaced()) {
            draw.text(ledger.target.position(to), pool + " " + ledger.used + "/" + ledger.capacity(), LABEL);
        }
        for (Claim holder : ledger.holders.toList()) {
            if (!draw.layer(LAYER, holder.actor())) {
                continue;
            }
            int color = holder.state == Claim.State.COMMITTED ? COMMITTED : RESERVED;
            draw.text(holder.actor().position(from), pool + " " + Text.words(holder.state), color);
            if (holder.target != null) {
                draw.line(holder.actor().position(from), holder.target.position(to), color);
            }
        }
    }
}
