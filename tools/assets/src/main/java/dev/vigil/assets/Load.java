package dev.vigil.assets;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Finding;
import dev.vigil.agent.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One reading of a file, and of the files that it includes. */
final class Load<P> {
    static final int VERSION = 1;
    /** The top-level fields, besides the kinds' sections. */
    static final List<String> FIELDS =
            Collections.unmodifiableList(Arrays.asList("vigil", "$schema", "include", "traits", "run"));

    final Sources sources;
    final Report report = new Report();
    final Origins origins = new Origins();

    private final Registry<P> registry;
    private final Set<String> keptQuotes = new HashSet<>();
    /** Null for one that could not be read. */
    private final Map<String, @Nullable BehaviorFile<P>> files = new HashMap<>();
    /** The files that are being read, outermost first. */
    private final List<String> chain = new ArrayList<>();
    /** Every behavior that stands by itself. */
    private final List<Root> roots = new ArrayList<>();

    private record Root(Behavior<?> behavior, Location at, boolean runs) {}

    Load(Registry<P> registry, Resolver resolver) {
        this.registry = registry;
        sources = new Sources(resolver);
    }

    BehaviorFile<P> require(String path) {
        BehaviorFile<P> file = read(path);
        if (file == null) {
            throw new BehaviorFileException(report.sorted());
        }
        return file.with(report.sorted());
    }

    private @Nullable BehaviorFile<P> read(String path) {
        try {
            Location start = Location.startOf(path);
            BehaviorFile<P> file = file(
                    new Scope(registry, report, origins, keptQuotes).call(start, () -> Sources.resolve("", path)),
                    start);
            roots.forEach(root -> review(root, file.scope));
            return report.hasFailed() ? null : file;
        } catch (Abandoned | Report.Stopped reported) {
            return null;
        }
    }

    private BehaviorFile<P> file(String path, Location namedAt) {
        if (chain.contains(path)) {
            String cycle = String.join(" -> ", chain.subList(chain.indexOf(path), chain.size())) + " -> " + path;
            throw report.error(namedAt, "these files include one another: " + cycle);
        }
        if (!files.containsKey(path)) {
            files.put(path, null);
            chain.add(path);
            try {
                SourceText source = SourceText.read(path, sources.read(path, namedAt, report), report);
                files.put(path, build(path, YamlReader.read(source, report, keptQuotes)));
            } finally {
                chain.remove(path);
            }
        }
        BehaviorFile<P> file = files.get(path);
        if (file == null) {
            throw new Abandoned();
        }
        return file;
    }

    private BehaviorFile<P> build(String path, Item document) {
        Scope scope = new Scope(registry, report, origins, keptQuotes);
        Map<String, Item.Field> fields = requireVersion(document, scope);
        Item.Field include = fields.get("include");
        if (include != null) {
            // A file whose includes fail is not read on: every name from them would be one more error.
            ValueType<BehaviorFile<P>> included = ValueType.of("a file", whole -> Schema.object(), (item, in) -> {
                String written = scope.text(item, "a file's path");
                return file(scope.call(item.at(), () -> Sources.resolve(path, written)), item.at());
            });
            new LinkedHashSet<>(included.readList(include.value(), scope)).forEach(file -> scope.include(file.scope));
        }
        for (Definition<?> definition : define(fields, scope)) {
            if (definition.build() instanceof Behavior<?> behavior) {
                roots.add(new Root(behavior, definition.field.at(), false));
            }
        }
        List<Trait> traits = new ArrayList<>();
        Item.Field listed = fields.get("traits");
        if (listed != null) {
            scope.attempt(() -> traits.addAll(TraitList.read(listed.value(), scope)));
        }
        Item.Field run = fields.get("run");
        Behavior<Object> behavior = run == null ? null : Kinds.BEHAVIOR.read(run.value(), scope);
        Location at = run == null ? Location.startOf(path) : run.at();
        if (behavior != null && chain.size() == 1) {
            roots.add(new Root(behavior, at, true));
        }
        return new BehaviorFile<>(scope, at, behavior, traits);
    }

    private Map<String, Item.Field> requireVersion(Item document, Scope scope) {
        Item.Field version =
                document instanceof Item.Fields fields ? fields.byName().get("vigil") : null;
        if (version == null) {
            String cause = document instanceof Item.Nothing ? "the file is empty" : "the format's version is missing";
            String hint = Typography.hint(firstText(document));
            throw report.error(document.at(), cause + ": a behavior file starts with 'vigil: " + VERSION + "'" + hint);
        }
        int number = ValueTypes.COUNT.read(version.value(), scope);
        if (number != VERSION) {
            throw report.error(
                    version.value().at(),
                    "this Vigil reads version " + VERSION + " of the format, not " + number + ": update Vigil");
        }
        return ((Item.Fields) document).byName();
    }

    private static String firstText(Item document) {
        if (document instanceof Item.Fields fields) {
            return fields.byName().keySet().stream().findFirst().orElse("");
        }
        return document instanceof Item.Text text ? text.text() : "";
    }

    private List<Definition<?>> define(Map<String, Item.Field> fields, Scope scope) {
        Map<String, Kind<?>> sections = new LinkedHashMap<>();
        registry.kinds().stream()
                .filter(kind -> kind.section != null)
                .forEach(kind -> sections.put(kind.section, kind));
        List<Definition<?>> own = new ArrayList<>();
        for (Item.Field section : fields.values()) {
            Kind<?> kind = sections.get(section.name());
            if (kind != null && section.value() instanceof Item.Fields named) {
                named.byName().values().forEach(field -> own.add(define(kind, field, scope)));
            } else if (kind != null && !(section.value() instanceof Item.Nothing)) {
                scope.expected(section.value(), "names, each with a colon and " + kind, "");
            } else if (kind == null && !FIELDS.contains(section.name())) {
                List<String> valid = new ArrayList<>(FIELDS);
                valid.addAll(sections.keySet());
                report.error(
                        section.at(),
                        "a file has no field " + Names.quote(section.name()) + Names.hint(section.name(), valid));
            }
        }
        return own;
    }

    private Definition<?> define(Kind<?> kind, Item.Field field, Scope scope) {
        if (!Names.isValid(field.name())) {
            report.error(
                    field.at(),
                    Names.quote(field.name()) + " cannot be defined: " + Names.RULE + Typography.hint(field.name()));
        }
        Definition<?> definition = new Definition<>(kind, field, scope);
        scope.define(kind, definition);
        return definition;
    }

    /**
     * Has the builders check a behavior. Warnings depend on all that is around a node, so they are taken only for what the
     * file runs, and only if no stand-in is part of it.
     */
    private void review(Root root, Scope scope) {
        scope.attempt(() -> {
            List<Finding> findings = scope.call(root.at, root.behavior::check);
            if (root.runs && !report.hasFailed()) {
                findings.forEach(finding ->
                        report.warning(origins.locate(finding, root.at, origins.begin()), Advice.of(finding)));
            }
        });
    }
}
