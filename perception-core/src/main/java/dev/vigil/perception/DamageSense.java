package dev.vigil.perception;

import dev.vigil.agent.GameTag;
import dev.vigil.perception.internal.sense.SenseBasics;

/**
 * Lets an agent sense whoever hurts it, however far away or well hidden. The game, or the combat module, feeds it with
 * {@link Perception#reportDamage}.
 */
public final class DamageSense extends SenseTrait<DamageSense> {
    public static final Sense SENSE = Sense.DAMAGE;

    /** Sent for each blow, with the attacker if any, the point that it came from, and the amount as the number. */
    public static final GameTag HURT = SENSE.gained();

    private DamageSense(SenseBasics basics) {
        super(SENSE, basics);
    }

    /** Senses every attacker, friendly ones too; {@link #detecting} narrows that. */
    public static DamageSense create() {
        return new DamageSense(SenseBasics.DEFAULT).detectingEveryone();
    }

    @Override
    DamageSense with(SenseBasics changed) {
        return new DamageSense(changed);
    }
}
