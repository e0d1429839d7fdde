package dev.vigil.combat.internal.hazard;

import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.damage.EffectRunner;
import dev.vigil.combat.internal.damage.FighterTimers;
import dev.vigil.combat.internal.fighter.BodySearch;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.geometry.BodyTrail;
import dev.vigil.combat.internal.spec.EffectSpec;
import dev.vigil.combat.internal.spec.HazardSpec;

/** Takes zones through the update, and applies their effects to the fighters who were inside. */
public final class ZoneSweeper {
    /** As a share of the update. It bounds the work for one who walks along a zone's edge. */
    private static final double LEAST_STEP = 1e-3;

    private final ZoneList zones;
    private final CombatClock clock;
    private final BodySearch bodies;
    private final FighterTimers timers;
    private final EffectRunner effects;
    private final Vec spot = new Vec();

    public ZoneSweeper(
            ZoneList zones, CombatClock clock, BodySearch bodies, FighterTimers timers, EffectRunner effects) {
        this.zones = zones;
        this.clock = clock;
        this.bodies = bodies;
        this.timers = timers;
        this.effects = effects;
    }

    public void sweepAll() {
        // A zone that a listener places waits for the next update.
        for (int i = 0, count = zones.size(); i < count; i++) {
            ZoneState zone = zones.get(i);
            if (zone.isDangerous() && zone.onAt <= clock.end()) {
                sweep(zone);
            }
            if (zone.isDangerous() && zone.offAt <= clock.end()) {
                zone.switchOff();
            }
            if (zone.goneAt <= clock.end()) {
                zone.remove();
            }
        }
        zones.dropRemoved();
    }

    private void sweep(ZoneState zone) {
        HazardSpec hazard = zone.hazard;
        for (int i = 0, count = bodies.search(zone.center, hazard.halfU + hazard.halfV + hazard.radius);
                i < count;
                i++) {
            follow(zone, bodies.found(i));
        }
        zone.forgetSpared(clock.end());
    }

    /** Follows the fighter through the update, so that one who is thrown across a narrow zone is caught too. */
    private void follow(ZoneState zone, FighterState fighter) {
        BodyTrail trail = bodies.trailOf(fighter);
        long last = Math.min(clock.end(), zone.offAt - 1);
        long time = Math.max(clock.start(), zone.nextTimeFor(fighter.actor));
        while (time <= last && zone.isDangerous()) {
            double gap = zone.distanceTo(trail.at(clock.moment(time), spot));
            if (gap <= 0) {
                timers.catchUp(fighter, time);
                clock.resolveAt(time);
                effects.apply(fighter, zone.hazard.effect, zone.triggeredBy, zone.hazard.name);
                time = EffectSpec.nextPeriod(time, zone.hazard.interval, last);
                zone.spareUntil(fighter.actor, time);
            } else if (time == last || gap > trail.stride) {
                return;
            } else {
                double step = Math.max(LEAST_STEP, gap / trail.stride);
                time = Math.min(last, time + 1 + (long) (step * (clock.end() - clock.start())));
            }
        }
    }
}
