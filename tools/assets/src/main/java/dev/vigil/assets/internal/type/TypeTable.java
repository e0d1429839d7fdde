package dev.vigil.assets.internal.type;

import dev.vigil.assets.internal.diagnostic.NameHints;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words that files may use: types by kind and name, and the keys of the game. */
public final class TypeTable {
    public final Map<String, TypedKey> keys = new LinkedHashMap<>();

    private final Map<KindSpec<?>, Map<String, TypeSpec<?>>> types = new LinkedHashMap<>();
    private final Set<TypeSpec<?>> stock = new HashSet<>();

    /** Null until the game loads its combat rules. */
    public @Nullable DefinitionKeeper rules;

    public <T> TypeBuilder<T> type(KindSpec<T> kind, String name, String doc) {
        return new TypeBuilder<>(this, kind, name, doc);
    }

    /** Lets a type of the game replace each of those that it has now. */
    public void markStock() {
        types.values().forEach(byName -> stock.addAll(byName.values()));
    }

    public void addKey(TypedKey key) {
        if (keys.putIfAbsent(NameHints.require(key.key().name()), key) != null) {
            throw new IllegalArgumentException("the key '" + key.key() + "' is already registered");
        }
    }

    public void add(TypeSpec<?> type) {
        if (!types.containsKey(type.kind)) {
            requireDistinct(type.kind);
        }
        Map<String, TypeSpec<?>> byName = types.computeIfAbsent(type.kind, any -> new LinkedHashMap<>());
        if (byName.containsKey(type.name) && !stock.contains(byName.get(type.name))) {
            throw new IllegalArgumentException("the " + type.kind.name + " '" + type.name + "' is already registered");
        }
        byName.put(type.name, type);
    }

    private void requireDistinct(KindSpec<?> kind) {
        boolean clash = kinds().stream()
                .anyMatch(other ->
                        other.name.equals(kind.name) || (kind.section != null && kind.section.equals(other.section)));
        if (clash || FileFormat.FIELDS.contains(kind.section)) {
            throw new IllegalArgumentException("the name or the section of the kind '" + kind.name + "' is taken");
        }
    }

    public Set<KindSpec<?>> kinds() {
        return types.keySet();
    }

    @SuppressWarnings("unchecked") // Each is filed under its own kind.
    public <T> Map<String, TypeSpec<T>> typesOf(KindSpec<T> kind) {
        Map<String, ?> byName = types.getOrDefault(kind, Collections.emptyMap());
        return (Map<String, TypeSpec<T>>) byName;
    }
}
