package dev.vigil.combat;

import dev.vigil.agent.Blackboard;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;

/** One attribute of one fighter. Its recovery is a function of time, so the frame rate cannot change it. */
final class Gauge {
    final Fighter.Stat stat;
    /** The value until {@link #risesFrom}. */
    private double base;

    private long risesFrom;

    Gauge(Fighter.Stat stat, double value, long now) {
        this.stat = stat;
        base = value;
        risesFrom = now;
    }

    double at(long time) {
        return time <= risesFrom ? base : Math.min(stat.max(), base + stat.rate() * Ticks.toSeconds(time - risesFrom));
    }

    double fraction(long time) {
        return at(time) / stat.max();
    }

    /** Returns the change that there was room for. */
    double add(double amount, long time) {
        double before = at(time);
        base = Math.min(stat.max(), before + amount);
        // Ten blows of a tenth must leave nothing.
        base = amount < 0 && base < stat.max() * 1e-12 ? 0 : base;
        risesFrom = Math.max(risesFrom, amount < 0 ? Ticks.after(time, Ticks.of(stat.delay())) : time);
        return base - before;
    }

    /** Keeps it from recovering between two times. */
    void hold(long time, long until) {
        base = at(time);
        risesFrom = Math.max(risesFrom, until);
    }

    void fill(long time) {
        base = stat.max();
        risesFrom = time;
    }

    void restart(long time) {
        base = stat.start();
        risesFrom = time;
    }

    /** Whether it has risen since the last update. */
    boolean rose(long previous, long now) {
        return now > risesFrom && willRise(previous);
    }

    boolean willRise(long time) {
        return stat.rate() > 0 && risesFrom != Ticks.NEVER && at(time) < stat.max();
    }

    void publish(Blackboard board, long time) {
        board.set(stat.attribute().value(), at(time));
        board.set(stat.attribute().fraction(), fraction(time));
    }

    void save(SnapshotWriter out) {
        out.writeDouble(base);
        out.writeLong(risesFrom);
    }

    void load(SnapshotReader in) {
        base = in.readDouble();
        risesFrom = in.readLong();
        in.require(base >= 0 && base <= stat.max() && risesFrom >= 0, "attribute");
    }
}
