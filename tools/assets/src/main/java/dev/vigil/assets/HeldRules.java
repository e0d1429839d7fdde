package dev.vigil.assets;

import static dev.vigil.assets.CombatKinds.ABILITY;
import static dev.vigil.assets.CombatKinds.ATTRIBUTE;
import static dev.vigil.assets.CombatKinds.EFFECT;
import static dev.vigil.assets.CombatKinds.HAZARD;
import static dev.vigil.assets.CombatKinds.POOL;
import static dev.vigil.assets.CombatKinds.STRIKE;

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
final class HeldRules {
    private static final List<Kind<?>> KINDS = Arrays.asList(ABILITY, EFFECT, HAZARD, POOL, TokenVocabulary.CIRCLE);
    /** What a held definition can name that is not held itself. */
    private static final List<Kind<?>> PARTS = Arrays.asList(STRIKE, ATTRIBUTE, Kinds.TAG);

    private record Entry(Object value, String wording, Location at) {}

    private final Map<Kind<?>, Map<String, Entry>> entries = new LinkedHashMap<>();
    private boolean closed;

    HeldRules() {
        KINDS.forEach(kind -> entries.put(kind, new LinkedHashMap<>()));
    }

    /** From now on nothing is added, so loads only read. */
    void close() {
        closed = true;
    }

    /** Gives what stands for a definition that has just been built: the held object, if there is one. */
    @SuppressWarnings("unchecked") // Each is filed under its own kind.
    <T> T adopt(Kind<T> kind, Item.Field field, Scope scope, T built) {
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
    static List<Problem> changes(Scope before, Scope after) {
        List<Problem> warnings = new ArrayList<>();
        for (Kind<?> kind : KINDS) {
            for (Definition<?> edited : after.definitionsOf(kind).values()) {
                Item.Field field = edited.field;
                Definition<?> old = before.definitionsOf(kind).get(field.name());
                if (after.registry.rules == null
                        && (old == null || !wording(old.field, before).equals(wording(field, after)))) {
                    warnings.add(new Problem(
                            field.at(),
                            unheeded(kind, field, old == null) + ": have the game rebuild the world",
                            false));
                }
            }
        }
        return warnings;
    }

    private static String title(Kind<?> kind, Item.Field field) {
        return "the " + kind.name + " " + Names.quote(field.name());
    }

    private static String unheeded(Kind<?> kind, Item.Field field, boolean isNew) {
        return title(kind, field) + (isNew ? " is new" : " has changed") + ", but a world keeps the " + kind.section
                + " that it was built with";
    }

    /** Each once, in the order in which they were built. */
    @SuppressWarnings("unchecked") // Each is filed under its own kind.
    <T> List<T> all(Kind<T> kind) {
        return Objects.requireNonNull(entries.get(kind)).values().stream()
                .map(entry -> (T) entry.value)
                .distinct()
                .collect(Collectors.toList());
    }

    private static String wording(Item.Field field, Scope scope) {
        return wording(field.value(), scope, new HashSet<>());
    }

    /** What an item says, without its layout, its comments and the order of its fields. */
    private static String wording(Item item, Scope scope, Set<Definition<?>> spelledOut) {
        StringBuilder text = new StringBuilder();
        if (item instanceof Item.Text word) {
            text.append(word.text().length()).append(':').append(word.text());
            for (Kind<?> kind : PARTS) {
                Definition<?> part = scope.definitionsOf(kind).get(word.text());
                if (part != null && spelledOut.add(part)) {
                    text.append(wording(part.field.value(), scope, spelledOut));
                }
            }
        } else if (item instanceof Item.Items list) {
            list.items().forEach(each -> text.append(wording(each, scope, spelledOut)));
        } else if (item instanceof Item.Fields fields) {
            new TreeMap<>(fields.byName())
                    .forEach((name, field) -> text.append(name).append(wording(field.value(), scope, spelledOut)));
        }
        return "(" + text + ")";
    }
}
