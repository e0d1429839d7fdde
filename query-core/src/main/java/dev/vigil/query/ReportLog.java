package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Makes reports for those who listen, keeps those that the game asked for, and shows them. */
final class ReportLog {
    private static final int EXPLAINED_ITEMS = 5;
    private static final String LAYER = "query points";
    private static final double TRACED_SECONDS = 2;
    private static final int DROPPED = 0x808080A0;
    private static final int CHOSEN = 0x2080FFFF;

    private final Map<Agent<?>, Map<String, QueryReport>> kept = new LinkedHashMap<>();
    /**
     * The last report of each traced agent, so that a recorder has points to draw with no set-up. Its dropped items are
     * left out, since they would be most of a recording.
     */
    private final Map<Agent<?>, QueryReport> traced = new LinkedHashMap<>();

    private Predicate<Agent<?>> wanted = agent -> false;

    void keepFor(Predicate<Agent<?>> agents) {
        wanted = agents;
        kept.keySet().removeIf(agents.negate());
    }

    void publish(Agent<?> agent, QueryResult result) {
        boolean keep = wanted.test(agent);
        if (keep || agent.isTraced()) {
            QueryReport report = result.report();
            if (keep) {
                kept.computeIfAbsent(agent, unused -> new LinkedHashMap<>()).put(report.query(), report);
            }
            if (agent.isTraced()) {
                traced.put(agent, report);
                agent.report(new QueryAnswered(agent.actor(), report));
            }
        }
    }

    List<QueryReport> of(Agent<?> agent) {
        Map<String, QueryReport> own = kept.get(agent);
        return own == null || !wanted.test(agent) ? new ArrayList<>() : new ArrayList<>(own.values());
    }

    void forget(Agent<?> agent) {
        kept.remove(agent);
        traced.remove(agent);
    }

    void clear() {
        kept.clear();
        traced.clear();
    }

    void explain(Agent<?> agent, Explanation out) {
        for (QueryReport report : of(agent)) {
            out.line("query " + report.query() + " at " + Text.seconds(report.time()) + " " + report.summary());
            report.ranked().stream()
                    .limit(EXPLAINED_ITEMS)
                    .forEach(item -> out.line("  " + item).withScore(item.score()));
        }
    }

    void draw(DebugDraw draw) {
        for (Agent<?> agent : kept.keySet()) {
            if (draw.layer(LAYER, agent.actor())) {
                of(agent).forEach(report -> draw(report, true, draw));
            }
        }
        traced.forEach((agent, report) -> {
            boolean fresh = agent.isTraced() && agent.world().time() - report.time() <= TRACED_SECONDS;
            if (fresh && !wanted.test(agent) && draw.layer(LAYER, agent.actor())) {
                draw(report, false, draw);
            }
        });
    }

    private static void draw(QueryReport report, boolean withDropped, DebugDraw draw) {
        double best = report.items().stream()
                .mapToDouble(QueryReport.Item::score)
                .max()
                .orElse(0);
        for (QueryReport.Item item : report.items()) {
            if (item.droppedBy() != null && withDropped) {
                draw.circle(item.position(), 0.08 * report.pitch, DROPPED);
            } else if (item.droppedBy() == null) {
                int green = best > 0 ? (int) (200 * item.score() / best) : 200;
                int color = (220 - green) << 24 | green << 16 | 0xFF;
                draw.circle(item.position(), 0.25 * report.pitch, color);
                draw.text(item.position(), Text.number(item.score()), color);
            }
        }
        QueryReport.Item chosen = report.chosen();
        if (chosen != null) {
            draw.circle(chosen.position(), 0.45 * report.pitch, CHOSEN);
        }
    }
}
