package dev.vigil.assets.internal.type;

import dev.vigil.agent.BehaviorException;
import dev.vigil.agent.Finding;
import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.diagnostic.FileLimits;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.LoadReport;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.diagnostic.Typography;
import dev.vigil.assets.internal.parse.YamlValue;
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
public final class FileScope {
    public final TypeTable registry;
    public final LoadReport report;
    public final SourceMap origins;
    /** The load's texts that keep their curly quotes, because they stand inside straight ones. */
    public final Set<String> keptQuotes;
    /** The definitions that are being built, outermost first. */
    final List<Definition<?>> building = new ArrayList<>();

    /** The field whose main value was last begun. */
    YamlValue.@Nullable Field head;

    private final Map<KindSpec<?>, Map<String, Definition<?>>> definitions = new LinkedHashMap<>();

    public FileScope(TypeTable registry, LoadReport report, SourceMap origins, Set<String> keptQuotes) {
        this.registry = registry;
        this.report = report;
        this.origins = origins;
        this.keptQuotes = keptQuotes;
    }

    @SuppressWarnings("unchecked") // Each is filed under its own kind.
    public <T> Map<String, Definition<T>> definitionsOf(KindSpec<T> kind) {
        Map<String, ?> byName = definitions.getOrDefault(kind, Collections.emptyMap());
        return (Map<String, Definition<T>>) byName;
    }

    public void include(FileScope other) {
        other.definitions.forEach((kind, byName) -> byName.values().forEach(definition -> define(kind, definition)));
    }

    public void define(KindSpec<?> kind, Definition<?> definition) {
        String name = definition.field.name();
        Definition<?> first =
                definitions.computeIfAbsent(kind, any -> new LinkedHashMap<>()).putIfAbsent(name, definition);
        if (kind.equals(TypedKey.KIND) && definitionsOf(kind).size() > FileLimits.KEYS) {
            throw report.stop(definition.field.at(), "more than the limit of " + FileLimits.KEYS + " keys");
        }
        if (first != null && !first.equals(definition)) {
            report.error(definition.field.at(), NameHints.quote(name) + " is already defined, at " + first.field.at());
        }
    }

    public Set<String> namesOf(KindSpec<?> kind) {
        Set<String> names = new LinkedHashSet<>(definitionsOf(kind).keySet());
        names.addAll(registry.typesOf(kind).keySet());
        return names;
    }

    public Set<String> keyNames() {
        Set<String> names = new LinkedHashSet<>(definitionsOf(TypedKey.KIND).keySet());
        names.addAll(registry.keys.keySet());
        return names;
    }

    public boolean hasKey(String name) {
        return definitionsOf(TypedKey.KIND).containsKey(name) || registry.keys.containsKey(name);
    }

    public TypedKey key(YamlValue item, String expected) {
        String name = text(item, expected);
        Definition<TypedKey> definition = definitionsOf(TypedKey.KIND).get(name);
        TypedKey key = definition != null ? definition.use(item.at()) : registry.keys.get(name);
        if (key == null) {
            String hint = NameHints.nearest(name, keyNames()) == null
                            && Typography.hint(name).isEmpty()
                    ? "; declare it under 'keys'"
                    : NameHints.hint(name, keyNames());
            throw report.error(item.at(), "there is no key " + item.describe() + hint);
        }
        return key;
    }

    public String text(YamlValue item, String expected) {
        if (item instanceof YamlValue.Text text) {
            return text.text();
        }
        throw expected(item, expected, "");
    }

    public Abandoned expected(YamlValue item, String expected, String hint) {
        String advice = head != null
                        && item instanceof YamlValue.Fields
                        && head.value().at().equals(item.at())
                ? "; write that right after '" + head.name() + ":', and other fields beside it, not under it"
                : hint.isEmpty() && item instanceof YamlValue.Text text ? Typography.hint(text.text()) : hint;
        return report.error(item.at(), "expected " + expected + ", but found " + item.describe() + advice);
    }

    /** Runs a step, and goes on whether or not it had an error. */
    public void attempt(Runnable step) {
        try {
            step.run();
        } catch (Abandoned reported) {
            // The report has it.
        }
    }

    /** Calls into the Java API, and turns a refusal into an error at this place. */
    public <T> T call(FileLocation at, Supplier<? extends T> factory) {
        return call(at, origins.begin(), factory);
    }

    <T> T call(FileLocation at, int firstPart, Supplier<? extends T> factory) {
        try {
            return factory.get();
        } catch (BehaviorException refused) {
            for (Finding error : refused.errors()) {
                report.error(origins.locate(error, at, firstPart), BuilderAdvice.of(error));
            }
            throw new Abandoned();
        } catch (IllegalArgumentException | IllegalStateException refused) {
            throw report.error(at, BuilderAdvice.of(refused));
        } catch (Abandoned | LoadReport.Stopped reported) {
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
