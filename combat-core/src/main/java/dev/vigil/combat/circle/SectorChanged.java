package dev.vigil.combat.circle;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;

/** In the trace: an agent took a sector of a combat circle, or lost one and waits outside. */
public final class SectorChanged extends TraceRecord {
    private final AiActor target;
    private final int ring;
    private final int sector;

    SectorChanged(AiActor actor, AiActor target, int ring, int sector, String cause) {
        super(actor, cause);
        this.target = target;
        this.ring = ring;
        this.sector = sector;
    }

    public AiActor target() {
        return target;
    }

    /** From 0, the innermost; -1 if it waits outside. */
    public int ring() {
        return ring;
    }

    /** See {@link CombatCircle#sectorOf}. */
    public int sector() {
        return sector;
    }

    @Override
    public String describe() {
        return (ring < 0 ? "waits outside the circle" : "took sector " + sector + " of ring " + ring) + " around "
                + target;
    }
}
