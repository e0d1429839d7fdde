package dev.vigil.combat.internal.spec;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.combat.GameAttribute;

/** An attribute as a fighter starts with it. It recovers at {@code rate} a second, {@code delay} seconds after a loss. */
public record AttributeSpec(GameAttribute attribute, double start, double max, double rate, double delay) {
    void save(SnapshotWriter out) {
        out.writeString(attribute.name());
        out.writeDouble(start);
        out.writeDouble(max);
        out.writeDouble(rate);
        out.writeDouble(delay);
    }

    static AttributeSpec load(SnapshotReader in) {
        GameAttribute attribute = GameAttribute.of(in.readString());
        double start = in.readDouble();
        double max = in.readDouble();
        double rate = in.readDouble();
        double delay = in.readDouble();
        boolean alive = start > 0 || !attribute.equals(GameAttribute.HEALTH);
        in.require(alive && start >= 0 && start <= max && max > 0 && Double.isFinite(max), "attribute");
        in.require(rate >= 0 && Double.isFinite(rate) && delay >= 0 && Double.isFinite(delay), "recovery");
        return new AttributeSpec(attribute, start, max, rate, delay);
    }
}
