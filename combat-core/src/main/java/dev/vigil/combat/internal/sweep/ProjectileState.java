package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import dev.vigil.combat.internal.spec.StrikeSpec;
import dev.vigil.combat.internal.store.CheckedReads;

/** A projectile in flight. Its place is a function of time, so the frame rate cannot change it. The object is reused. */
public final class ProjectileState extends MovingCapsule {
    public AiActor shooter;
    public AbilitySpec ability;
    public long attack;
    public long firedAt;

    final Vec origin = new Vec();
    final Vec direction = new Vec();
    int window;
    boolean flying;

    private final Vec from = new Vec();
    private final Vec to = new Vec();

    ProjectileState(AiActor shooter, AbilitySpec ability) {
        this.shooter = shooter;
        this.ability = ability;
    }

    public StrikeSpec strike() {
        return ability.strike(window);
    }

    long spentAt() {
        return Ticks.after(firedAt, Ticks.of(strike().reach / strike().speed));
    }

    public Vec position(long time, Vec out) {
        return out.set(origin).addScaled(direction, strike().speed * Ticks.toSeconds(time - firedAt));
    }

    public Vec velocity(Vec out) {
        return out.set(0, 0, 0).addScaled(direction, strike().speed);
    }

    /** Stands for its flight between two times of the update. */
    void span(long first, long last, CombatClock clock) {
        radius = strike().radius;
        firstMoment = clock.moment(first);
        lastMoment = clock.moment(last);
        travel = position(first, from).distanceTo(position(last, to));
        center.set(from).addScaled(direction, travel / 2);
        bound = travel / 2 + radius;
    }

    @Override
    public void at(double progress, Vec a, Vec b) {
        b.set(a.set(from).addScaled(direction, travel * progress));
    }

    void save(SnapshotWriter out, SpecWriter specs) {
        out.writeActor(shooter);
        specs.abilities.write(ability);
        out.writeInt(window);
        out.writeLong(attack);
        out.writeLong(firedAt);
        out.writeVec(origin);
        out.writeVec(direction);
    }

    static ProjectileState load(SnapshotReader in, SpecReader specs) {
        ProjectileState shot = new ProjectileState(CheckedReads.actor(in), specs.abilities.read());
        shot.window = in.readInt();
        if (shot.window < 0
                || shot.window >= shot.ability.steps.length
                || shot.strike().kind != StrikeSpec.Kind.PROJECTILE) {
            throw new SnapshotException("a projectile was in flight from window " + shot.window + " of ability '"
                    + shot.ability + "', which fires none");
        }
        shot.attack = in.readLong();
        shot.firedAt = CheckedReads.time(in);
        CheckedReads.point(in, shot.origin);
        in.require(
                Math.abs(in.readVec(shot.direction).length() - 1) < 1e-6 && shot.firedAt <= in.exactTime(),
                "projectile");
        shot.flying = true;
        return shot;
    }
}
