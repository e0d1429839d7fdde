package dev.vigil.combat.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Text;
import java.util.List;
import java.util.StringJoiner;

/** Tokens in words and in lines. */
final class TokenView {
    private static final String LAYER = "tokens";
    private static final int MOST_NAMED = 8;
    private static final int RESERVED = 0xFFC107FF;
    private static final int COMMITTED = 0xF44336FF;
    private static final int LABEL = 0x9E9E9EFF;

    private TokenView() {}

    static String whyGranted(Claim claim, long now) {
        return claim.isOverdueAt(now)
                ? "it was overdue, after " + Text.seconds(claim.waited())
                : "its score of " + text(claim.score) + " was the best";
    }

    static String whyStolen(Claim victim, Claim thief) {
        return thief.actor() + " stole it, scoring " + text(thief.score) + " against " + text(victim.score);
    }

    /** A line for each request and token of an actor. */
    static void explain(Books books, AiActor actor, Explanation out) {
        for (Claim claim = books.firstOf(actor); claim != null; claim = claim.sibling) {
            if (claim.isLive()) {
                out.line(describe(claim, books.now(), out));
            }
        }
    }

    /** For a claim that is live. */
    static String describe(Claim claim, long now, Explanation out) {
        String what = claim.pool.rules.tag + " token" + (claim.target == null ? "" : " on " + claim.target)
                + (claim.cost == 1 ? "" : ", cost " + claim.cost);
        return what + ": " + (claim.isHeld() ? holding(claim) : waiting(claim, now, out));
    }

    private static String holding(Claim claim) {
        return Text.words(claim.state) + ", granted at " + Text.seconds(Ticks.toSeconds(claim.since));
    }

    private static String waiting(Claim claim, long now, Explanation out) {
        Ledger ledger = claim.ledger();
        out.dependsOn(ledger::standing);
        StringJoiner holders = new StringJoiner(", ", "; held by ", "").setEmptyValue("");
        List<Claim> all = ledger.holders.list();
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
        int cooling = ledger.cooling.list().stream().mapToInt(Claim::cost).sum();
        return ledger.used + " of " + ledger.capacity() + " in use" + (cooling == 0 ? "" : " (" + cooling + " cooling)")
                + ", " + ledger.waiting.list().size() + " waiting";
    }

    private static String scoreOf(Claim claim) {
        try {
            return text(claim.rate());
        } catch (RuntimeException thrown) {
            return "threw " + thrown;
        }
    }

    private static String text(double score) {
        return Math.abs(score) == Double.MAX_VALUE ? (score < 0 ? "lowest" : "highest") : Text.number(score);
    }

    static void draw(Ledger ledger, DebugDraw draw) {
        Vec from = new Vec();
        Vec to = new Vec();
        String pool = ledger.pool.rules.tag.name();
        if (ledger.target != null
                && !ledger.isBlank()
                && draw.layer(LAYER, ledger.target)
                && ledger.target.isPlaced()) {
            draw.text(ledger.target.position(to), pool + " " + ledger.used + "/" + ledger.capacity(), LABEL);
        }
        for (Claim holder : ledger.holders.list()) {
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
