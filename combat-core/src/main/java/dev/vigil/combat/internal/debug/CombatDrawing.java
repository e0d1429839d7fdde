package dev.vigil.combat.internal.debug;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.ability.HitWindow;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.hazard.ZoneState;
import dev.vigil.combat.internal.spec.HazardSpec;
import dev.vigil.combat.internal.spec.StrikeSpec;
import dev.vigil.combat.internal.sweep.Blade;
import dev.vigil.combat.internal.sweep.ProjectileState;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws bodies, the capsules of abilities, projectiles and hazards, as they are at one time. */
public final class CombatDrawing {
    public static final int DANGER = 0xF0412DFF;

    private static final int BODY = 0x9AA5B1FF;
    private static final int BLOCKING = 0x3FA7FFFF;
    private static final int WARNING = 0xF2C230FF;
    private static final int IDLE = 0x7C8A6BFF;
    /** How many seconds of its flight a projectile trails. */
    private static final double TAIL = 0.05;

    private final DebugDraw draw;
    private final BodyAxes axes;
    private final long now;
    private final Vec a = new Vec();
    private final Vec b = new Vec();

    public CombatDrawing(DebugDraw draw, BodyAxes axes, long now) {
        this.draw = draw;
        this.axes = axes;
        this.now = now;
    }

    public void drawZones(List<ZoneState> zones) {
        if (draw.layer("hazards", null)) {
            zones.forEach(this::zone);
        }
    }

    /** {@code ended} are the uses that ended in the last update, whose blades may have closed in it. */
    public void drawFighters(List<FighterState> fighters, List<AbilityInstance> ended) {
        IdentityHashMap<AiActor, AbilityInstance> justClosed = new IdentityHashMap<>();
        for (AbilityInstance use : ended) {
            if (Arrays.stream(use.windows).anyMatch(window -> window.closedIn == now)) {
                justClosed.put(use.user(), use);
            }
        }
        for (FighterState fighter : fighters) {
            AiActor actor = fighter.actor;
            AbilityInstance last = justClosed.get(actor);
            if (fighter.isAlive() && draw.layer("bodies", actor) && actor.isPlaced()) {
                body(fighter);
            }
            if (fighter.isAlive()
                    && (fighter.use != null || last != null)
                    && draw.briefLayer("strikes", actor)
                    && actor.isPlaced()) {
                strikes(fighter, last);
            }
        }
    }

    public void drawProjectiles(List<ProjectileState> shots) {
        if (shots.isEmpty() || !draw.briefLayer("projectiles", null)) {
            return;
        }
        for (ProjectileState shot : shots) {
            draw.line(shot.position(Math.max(shot.firedAt, now - Ticks.of(TAIL)), a), shot.position(now, b), DANGER);
            if (shot.strike().radius > 0) {
                draw.circle(b, shot.strike().radius, DANGER);
            }
        }
    }

    private void body(FighterState fighter) {
        int color = fighter.isReeling() ? WARNING : fighter.actor.hasTag(CombatTags.BLOCKING) ? BLOCKING : BODY;
        axes.spine(fighter.kind.radius(), fighter.kind.height(), fighter.actor.position(a), b);
        capsule(fighter.kind.radius(), color);
    }

    private void strikes(FighterState fighter, @Nullable AbilityInstance last) {
        if (last != null) {
            closedBlades(fighter, last);
        }
        if (fighter.use != null) {
            closedBlades(fighter, fighter.use);
            plannedBlades(fighter, fighter.use);
        }
    }

    /** The capsules of open windows, and those of the next window where they wait. */
    private void plannedBlades(FighterState fighter, AbilityInstance use) {
        if (use.dormant) {
            // Nothing else reads or saves a dormant motion.
            use.motion.begin(fighter.actor, axes);
        }
        boolean waiting = false;
        for (int i = 0; i < use.windows.length; i++) {
            HitWindow window = use.windows[i];
            boolean open = window.opensAt <= now;
            if (open || (window.isPlanned() && !waiting)) {
                waiting = true;
                blade(fighter, use, i, window.done, open ? DANGER : WARNING);
            }
        }
    }

    /** Those of the windows that closed in the last update, where they ended. */
    private void closedBlades(FighterState fighter, AbilityInstance use) {
        for (int i = 0; i < use.windows.length; i++) {
            if (use.windows[i].closedIn == now) {
                blade(fighter, use, i, 1, DANGER);
            }
        }
    }

    private void blade(FighterState fighter, AbilityInstance use, int window, double done, int color) {
        StrikeSpec strike = use.ability.strike(window);
        Blade blade = new Blade(axes);
        blade.span(use, fighter.kind, strike, 1, 1, done, done);
        for (int capsule = 0; capsule < Blade.count(strike); capsule++) {
            blade.select(capsule).at(1, a, b);
            capsule(blade.radius, color);
        }
    }

    private void capsule(double radius, int color) {
        draw.circle(a, radius, color);
        if (a.equals(b)) {
            return;
        }
        draw.circle(b, radius, color);
        Vec side = axes.heading(axes.yaw(new Vec().set(b).addScaled(a, -1)) + Math.PI / 2, new Vec());
        draw.line(a.addScaled(side, radius), b.addScaled(side, radius), color);
        draw.line(a.addScaled(side, -2 * radius), b.addScaled(side, -2 * radius), color);
    }

    private void zone(ZoneState zone) {
        HazardSpec hazard = zone.hazard;
        int color = zone.isActive() ? DANGER : zone.isDangerous() ? WARNING : IDLE;
        if (hazard.radius > 0) {
            draw.circle(a.set(zone.center), hazard.radius, color);
        }
        for (int side = 0; hazard.radius == 0 && side < 4; side++) {
            draw.line(corner(zone, side, a), corner(zone, side + 1, b), color);
        }
        draw.text(a.set(zone.center), hazard.name, color);
    }

    private Vec corner(ZoneState zone, int corner, Vec out) {
        double u = (corner + 1) % 4 < 2 ? -zone.hazard.halfU : zone.hazard.halfU;
        double v = corner % 4 < 2 ? -zone.hazard.halfV : zone.hazard.halfV;
        return axes.space.point(u, v, 0, out).addScaled(zone.center, 1);
    }
}
