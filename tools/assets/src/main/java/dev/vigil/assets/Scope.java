package dev.vigil.assets;

import dev.vigil.agent.BehaviorException;
import dev.vigil.agent.Finding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The names that one file can use: its own, those of the files that it includes, and the registry's. */
final class Scope {
    final Registry<?> registry;
    final Report report;
    final Origins origins;
    /** The load's texts that keep their curly quotes, because they stand inside straight ones. */
    final Set<String> keptQuotes;
    /** The definitions that are being built, outermost first. */
    final List<Definition<?>> building = new ArrayList<>();

    /** The field whose main value was last begun. */
    Item.@Nullable Field head;

    private final Map<Kind<?>, Map<String, Definition<?>>> definitions = new LinkedHashMap<>();

    Scope(Registry<?> registry, Report report, Origins origins, Set<String> keptQuotes) {
        this.registry = registry;
        this.report = report;
        this.origins = origins;
        this.keptQuotes = keptQuotes;
    }

    @SuppressWarnings("unchecked") // Each is filed under its own kind.
    <T> Map<String, Definition<T>> definitionsOf(Kind<T> kind) {
        Map<String, ?> byName = definitions.getOrDefault(kind, Collections.emptyMap());
        return (Map<String, Definition<T>>) byName;
    }

    void include(Scope other) {
        other.definitions.forEach((kind, byName) -> byName.values().forEach(definition -> define(kind, definition)));
    }

    void define(Kind<?> kind, Definition<?> definition) {
        String name = definition.field.name();
        Definition<?> first =
                definitions.computeIfAbsent(kind, any -> new LinkedHashMap<>()).putIfAbsent(name, definition);
        if (kind.equals(TypedKey.KIND) && definitionsOf(kind).size() > Limits.KEYS) {
            throw report.stop(definition.field.at(), "more than the limit of " + Limits.KEYS + " keys");
        }
        if (first != null && !first.equals(definition)) {
            report.error(definition.field.at(), Names.quote(name) + " is already defined, at " + first.field.at());
        }
    }

    Set<String> namesOf(Kind<?> kind) {
        Set<String> names = new LinkedHashSet<>(definitionsOf(kind).keySet());
        names.addAll(registry.typesOf(kind).keySet());
        return names;
    }

    Set<String> keyNames() {
        Set<String> names = new LinkedHashSet<>(definitionsOf(TypedKey.KIND).keySet());
        names.addAll(registry.keys.keySet());
        return names;
    }

    boolean hasKey(String name) {
        return definitionsOf(TypedKey.KIND).containsKey(name) || registry.keys.containsKey(name);
    }

    TypedKey key(Item item, String expected) {
        String name = text(item, expected);
        Definition<TypedKey> definition = definitionsOf(TypedKey.KIND).get(name);
        TypedKey key = definition != null ? definition.use(item.at()) : registry.keys.get(name);
        if (key == null) {
            String hint = Names.nearest(name, keyNames()) == null
                            && Typography.hint(name).isEmpty()
                    ? "; declare it under 'keys'"
                    : Names.hint(name, keyNames());
            throw report.error(item.at(), "there is no key " + item.describe() + hint);
        }
        return key;
    }

    String text(Item item, String expected) {
        if (item instanceof Item.Text text) {
            return text.text();
        }
        throw expected(item, expected, "");
    }

    Abandoned expected(Item item, String expected, String hint) {
        String advice =
                head != null && item instanceof Item.Fields && head.value().at().equals(item.at())
                        ? "; write that right after '" + head.name() + ":', and other fields beside it, not under it"
                        : hint.isEmpty() && item instanceof Item.Text text ? Typography.hint(text.text()) : hint;
        return report.error(item.at(), "expected " + expected + ", but found " + item.describe() + advice);
    }

    /** Runs a step, and goes on whether or not it had an error. */
    void attempt(Runnable step) {
        try {
            step.run();
        } catch (Abandoned reported) {
            // The report has it.
        }
    }

    /** Calls into the Java API, and turns a refusal into an error at this place. */
    <T> T call(Location at, Supplier<? extends T> factory) {
        return call(at, origins.begin(), factory);
    }

    <T> T call(Location at, int firstPart, Supplier<? extends T> factory) {
        try {
            return factory.get();
        } catch (BehaviorException refused) {
            for (Finding error : refused.errors()) {
                report.error(origins.locate(error, at, firstPart), Advice.of(error));
            }
            throw new Abandoned();
        } catch (IllegalArgumentException | IllegalStateException refused) {
            throw report.error(at, Advice.of(refused));
        } catch (Abandoned | Report.Stopped reported) {
            throw reported;
        } catch (RuntimeException bug) {
            // An edit must not bring down the running game, even if it uncovers a bug in a factory.
            throw report.error(
                    at,
                    "the code that builds this threw " + bug + " at "
                            + Arrays.stream(bug.getStackTrace())
                                    .filter(frame -> !frame.getClassName().matches("(java|jdk)\\..*"))
                                    .map(Object::toString)
                                    .findFirst()
                                    .orElse("an unknown place"));
        }
    }
}
