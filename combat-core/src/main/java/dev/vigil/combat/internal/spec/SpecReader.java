package dev.vigil.combat.internal.spec;

import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.combat.AbilityRefusal;
import dev.vigil.combat.Reaction;
import dev.vigil.combat.internal.store.SharedValueReader;
import java.util.function.Function;

/** Reads what a {@link SpecWriter} wrote, and looks names up in the catalog. */
public final class SpecReader {
    public final SharedValueReader<FighterSpec> fighters;
    public final SharedValueReader<AbilitySpec> abilities;
    public final SharedValueReader<EffectSpec> effects;
    public final SharedValueReader<HazardSpec> hazards;
    public final SharedValueReader<String> heuristics;
    public final SharedValueReader<Reaction> reactions;
    public final SharedValueReader<AbilityRefusal> refusals;

    public SpecReader(SnapshotReader in, Catalog catalog) {
        fighters = new SharedValueReader<>(in, () -> FighterSpec.load(in));
        abilities = new SharedValueReader<>(in, () -> named(in, catalog::ability));
        effects = new SharedValueReader<>(in, () -> named(in, catalog::effect));
        hazards = new SharedValueReader<>(in, () -> named(in, catalog::hazard));
        heuristics = new SharedValueReader<>(in, in::readString);
        reactions = new SharedValueReader<>(in, () -> in.readEnum(Reaction.values()));
        refusals = new SharedValueReader<>(in, () -> in.readEnum(AbilityRefusal.values()));
    }

    private static <T> T named(SnapshotReader in, Function<String, T> catalog) {
        String name = in.readString();
        try {
            return catalog.apply(name);
        } catch (IllegalArgumentException unknown) {
            throw new SnapshotException("the snapshot needs the " + unknown.getMessage());
        }
    }
}
