package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.Blackboard;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.internal.spec.AttributeSpec;

/** One attribute of one fighter. Its recovery is a function of time, so the frame rate cannot change it. */
public final class AttributeValue {
    public final AttributeSpec spec;
    /** The value until {@link #risesFrom}. */
    private double base;

    private long risesFrom;

    AttributeValue(AttributeSpec spec, double value, long now) {
        this.spec = spec;
        base = value;
        risesFrom = now;
    }

    public double at(long time) {
        return time <= risesFrom ? base : Math.min(spec.max(), base + spec.rate() * Ticks.toSeconds(time - risesFrom));
    }

    public double fraction(long time) {
        return at(time) / spec.max();
    }

    /** Returns the change that there was room for. */
    double add(double amount, long time) {
        double before = at(time);
        base = Math.min(spec.max(), before + amount);
        // Ten blows of a tenth must leave nothing.
        base = amount < 0 && base < spec.max() * 1e-12 ? 0 : base;
        risesFrom = Math.max(risesFrom, amount < 0 ? Ticks.after(time, Ticks.of(spec.delay())) : time);
        return base - before;
    }

    /** Keeps it from recovering between two times. */
    public void hold(long time, long until) {
        base = at(time);
        risesFrom = Math.max(risesFrom, until);
    }

    public void fill(long time) {
        base = spec.max();
        risesFrom = time;
    }

    public void restart(long time) {
        base = spec.start();
        risesFrom = time;
    }

    /** When it begins or began to recover, if it has any recovering left to do after a time; otherwise never. */
    public long risesAfter(long time) {
        return spec.rate() > 0 && at(time) < spec.max() ? risesFrom : Ticks.NEVER;
    }

    /** Whether its last change left nothing. */
    boolean isEmpty() {
        return base == 0;
    }

    void publish(Blackboard board, long time) {
        board.set(spec.attribute().value(), at(time));
        board.set(spec.attribute().fraction(), fraction(time));
    }

    void save(SnapshotWriter out) {
        out.writeDouble(base);
        out.writeLong(risesFrom);
    }

    void load(SnapshotReader in) {
        base = in.readDouble();
        risesFrom = in.readLong();
        in.require(base >= 0 && base <= spec.max() && risesFrom >= 0, "attribute");
    }
}
