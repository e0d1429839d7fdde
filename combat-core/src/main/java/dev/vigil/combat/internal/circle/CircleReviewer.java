package dev.vigil.combat.internal.circle;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.combat.internal.host.CombatTracer;
import dev.vigil.combat.internal.store.DueList;
import java.util.ArrayList;
import java.util.List;

/** Reviews each circle four times a second and when somebody joins, and wakes those whose places have changed. */
public final class CircleReviewer {
    /** Makes the trace's record of a change of sector. */
    public interface Records {
        TraceRecord changed(AiActor actor, AiActor target, int ring, int sector, String cause);
    }

    private static final long PERIOD = Ticks.of(0.25);

    private final Formations formations;
    private final SectorAssigner assigner;
    private final RingSteering steering;
    private final Records records;
    /** Those whose changes are to be traced. */
    private final List<SectorClaim> changed = new ArrayList<>();

    private final Vec center = new Vec();

    public CircleReviewer(Formations formations, SectorAssigner assigner, RingSteering steering, Records records) {
        this.formations = formations;
        this.assigner = assigner;
        this.steering = steering;
        this.records = records;
    }

    public void reviewDue(long now) {
        DueList<Formation> open = formations.open;
        formations.beginReviews();
        try {
            for (int place = open.nextDue(0, now); place != DueList.NONE; place = open.nextDue(place + 1, now)) {
                visit(open.get(place), now);
            }
            report();
        } finally {
            changed.clear();
            formations.endReviews();
        }
    }

    private void visit(Formation formation, long now) {
        if (now >= dueAt(formation) && formation.target().isPlaced()) {
            formation.joined = false;
            assigner.review(formation, now);
            wakeDisplaced(formation, now);
        }
        formation.sleep();
        formation.wakeBy(dueAt(formation));
    }

    private static long dueAt(Formation formation) {
        // Circles take turns by their ids, so that they are not all reviewed in one update.
        long phase = Math.floorMod(formation.target().id() * Hashing.GOLDEN, PERIOD);
        return formation.joined ? 0 : ((formation.reviewedAt + phase) / PERIOD + 1) * PERIOD - phase;
    }

    private void wakeDisplaced(Formation formation, long now) {
        formation.target().position(center);
        for (SectorClaim claim = formation.claims.first(); claim != null; claim = claim.next()) {
            if (claim.task != null && (claim.since == now || claim.shifted || !steering.isInPlace(claim, center))) {
                claim.wake();
            }
            claim.shifted = false;
            if (claim.change != null && CombatTracer.isTraced(claim.actor())) {
                changed.add(claim);
            } else {
                claim.change = null;
            }
        }
    }

    // Last of all, since a trace listener may call back.
    private void report() {
        for (int i = 0; i < changed.size(); i++) {
            SectorClaim claim = changed.get(i);
            Agent<?> agent = claim.actor().agent();
            if (agent != null && claim.formation != null && claim.change != null) {
                agent.report(records.changed(
                        claim.actor(), claim.formation.target(), claim.ring(), claim.sectorInRing(), claim.change));
            }
            claim.change = null;
        }
    }
}
