package dev.vigil.combat.internal.damage;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Hit;
import dev.vigil.combat.Reaction;
import dev.vigil.combat.internal.spec.StrikeSpec;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One attack meeting one victim, as it passes through the {@link HitResolver}. The object is reused. */
public final class HitInfo {
    // What struck.
    public AiActor attacker;
    public AiActor victim;
    public StrikeSpec strike;
    public @Nullable Ability ability;
    public long attack;
    public long time;
    public final Vec point = new Vec();
    public final Vec direction = new Vec();

    // What it is to do, decided before anything changes.
    public boolean blocked;
    public double damage;
    public double poiseDamage;

    // What it did.
    /** Null if it was blocked. */
    public @Nullable Reaction reaction;

    public double poiseLeft;
    public boolean interrupts;
    public final Vec knockback = new Vec();

    /** What the game sees of it. */
    final Hit handle;

    HitInfo(AiActor attacker, AiActor victim, StrikeSpec strike, Function<HitInfo, Hit> handles) {
        this.attacker = attacker;
        this.victim = victim;
        this.strike = strike;
        handle = handles.apply(this);
    }
}
