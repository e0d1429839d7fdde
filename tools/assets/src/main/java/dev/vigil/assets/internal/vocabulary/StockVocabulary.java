package dev.vigil.assets.internal.vocabulary;

import dev.vigil.assets.internal.type.TypeTable;

/** Every stock type. */
public final class StockVocabulary {
    private StockVocabulary() {}

    public static TypeTable newTable() {
        TypeTable registry = new TypeTable();
        KeyVocabulary.addTo(registry);
        KernelVocabulary.addTo(registry);
        BehaviorTreeVocabulary.addTo(registry);
        StateTreeVocabulary.addTo(registry);
        PerceptionVocabulary.addTo(registry);
        MovementVocabulary.addTo(registry);
        CurveVocabulary.addTo(registry);
        UtilityVocabulary.addTo(registry);
        GeneratorVocabulary.addTo(registry);
        QueryVocabulary.addTo(registry);
        TokenVocabulary.addTo(registry);
        CombatVocabulary.addTo(registry);
        registry.markStock();
        return registry;
    }
}
