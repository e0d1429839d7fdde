package dev.vigil.assets.internal.reload;

import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.ABILITY;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.ATTRIBUTE;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.EFFECT;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.HAZARD;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.POOL;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.STRIKE;

import dev.vigil.assets.internal.diagnostic.Diagnostic;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.Definition;
import dev.vigil.assets.internal.type.DefinitionKeeper;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.vocabulary.StockKinds;
import dev.vigil.assets.internal.vocabulary.TokenVocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The definitions that worlds hold. A world knows an ability by identity, so every later load has to build its behavior
 * from these very objects, and cannot change them.
 */
public final class HeldRules implements DefinitionKeeper {
    private static final List<KindSpec<?>> KINDS = Arrays.asList(ABILITY, EFFECT, HAZARD, POOL, TokenVocabulary.CIRCLE);
    /** What a held definition can name that is not held itself. */
    private static final List<KindSpec<?>> PARTS = Arrays.asList(STRIKE, ATTRIBUTE, StockKinds.TAG);

    private record Entry(Object value, String wording, FileLocation at) {}

    private final Map<KindSpec<?>, Map<String, Entry>> entries = new LinkedHashMap<>();
    private boolean closed;

    public HeldRules() {
        KINDS.forEach(kind -> entries.put(kind, new LinkedHashMap<>()));
    }

    /** From now on nothing is added, so loads only read. */
    public void close() {
        closed = true;
    }

    @Override
    @SuppressWarnings("unchecked") // Each is filed under its own kind.
    public <T> T adopt(KindSpec<T> kind, YamlValue.Field field, FileScope scope, T built) {
        Map<String, Entry> byName = entries.get(kind);
        if (byName == null) {
            return built;
        }
        String wording = wording(field, scope);
        Entry held = byName.get(field.name());
        if (held == null && !closed) {
            byName.put(field.name(), new Entry(built, wording, field.at()));
            return built;
        }
        if (held != null && held.wording.equals(wording)) {
            return (T) held.value;
        }
        scope.report.error(
                field.at(),
                held != null && !closed
                        ? title(kind, field) + " is defined differently at " + held.at
                                + ": rename one, or include both from one file"
                        : unheeded(kind, field, held == null)
                                + ": undo this, or have the game load its rules again and rebuild the world");
        return built;
    }

    /** Warns of what an edit has changed in vain, in a game that holds no rules by which to refuse it. */
    public static List<Diagnostic> changes(FileScope before, FileScope after) {
        List<Diagnostic> warnings = new ArrayList<>();
        for (KindSpec<?> kind : KINDS) {
            for (Definition<?> edited : after.definitionsOf(kind).values()) {
                YamlValue.Field field = edited.field;
                Definition<?> old = before.definitionsOf(kind).get(field.name());
                if (after.registry.rules == null
                        && (old == null || !wording(old.field, before).equals(wording(field, after)))) {
                    warnings.add(new Diagnostic(
                            field.at(),
                            unheeded(kind, field, old == null) + ": have the game rebuild the world",
                            false));
                }
            }
        }
        return warnings;
    }

    private static String title(KindSpec<?> kind, YamlValue.Field field) {
        return "the " + kind.name + " " + NameHints.quote(field.name());
    }

    private static String unheeded(KindSpec<?> kind, YamlValue.Field field, boolean isNew) {
        return title(kind, field) + (isNew ? " is new" : " has changed") + ", but a world keeps the " + kind.section
                + " that it was built with";
    }

    /** Each once, in the order in which they were built. */
    @SuppressWarnings("unchecked") // Each is filed under its own kind.
    public <T> List<T> all(KindSpec<T> kind) {
        return Objects.requireNonNull(entries.get(kind)).values().stream()
                .map(entry -> (T) entry.value)
                .distinct()
                .collect(Collectors.toList());
    }

    private static String wording(YamlValue.Field field, FileScope scope) {
        return wording(field.value(), scope, new HashSet<>());
    }

    /** What an item says, without its layout, its comments and the order of its fields. */
    private static String wording(YamlValue item, FileScope scope, Set<Definition<?>> spelledOut) {
        StringBuilder text = new StringBuilder();
        if (item instanceof YamlValue.Text word) {
            text.append(word.text().length()).append(':').append(word.text());
            for (KindSpec<?> kind : PARTS) {
                Definition<?> part = scope.definitionsOf(kind).get(word.text());
                if (part != null && spelledOut.add(part)) {
                    text.append(wording(part.field.value(), scope, spelledOut));
                }
            }
        } else if (item instanceof YamlValue.Items list) {
            list.items().forEach(each -> text.append(wording(each, scope, spelledOut)));
        } else if (item instanceof YamlValue.Fields fields) {
            new TreeMap<>(fields.byName())
                    .forEach((name, field) -> text.append(name).append(wording(field.value(), scope, spelledOut)));
        }
        return "(" + text + ")";
    }
}
