package dev.vigil.combat.internal.spec;

import dev.vigil.agent.SnapshotWriter;
import dev.vigil.combat.AbilityRefusal;
import dev.vigil.combat.Reaction;
import dev.vigil.combat.internal.store.SharedValueWriter;

/** Writes what many fighters share, once for each snapshot. Abilities, effects and hazards go by name. */
public final class SpecWriter {
    public final SharedValueWriter<FighterSpec> fighters;
    public final SharedValueWriter<AbilitySpec> abilities;
    public final SharedValueWriter<EffectSpec> effects;
    public final SharedValueWriter<HazardSpec> hazards;
    public final SharedValueWriter<String> heuristics;
    public final SharedValueWriter<Reaction> reactions;
    public final SharedValueWriter<AbilityRefusal> refusals;

    public SpecWriter(SnapshotWriter out) {
        fighters = new SharedValueWriter<>(out, fighter -> fighter.save(out));
        abilities = new SharedValueWriter<>(out, ability -> out.writeString(ability.name()));
        effects = new SharedValueWriter<>(out, effect -> out.writeString(effect.name));
        hazards = new SharedValueWriter<>(out, hazard -> out.writeString(hazard.name));
        heuristics = new SharedValueWriter<>(out, out::writeString);
        reactions = new SharedValueWriter<>(out, out::writeEnum);
        refusals = new SharedValueWriter<>(out, out::writeEnum);
    }
}
