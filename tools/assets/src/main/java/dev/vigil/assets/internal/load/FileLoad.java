package dev.vigil.assets.internal.load;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Finding;
import dev.vigil.agent.Trait;
import dev.vigil.assets.Resolver;
import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.LoadReport;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.diagnostic.Typography;
import dev.vigil.assets.internal.parse.SourceText;
import dev.vigil.assets.internal.parse.YamlReader;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.BuilderAdvice;
import dev.vigil.assets.internal.type.Definition;
import dev.vigil.assets.internal.type.FileFormat;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.SourceMap;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.assets.internal.vocabulary.StockKinds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One reading of a file, and of the files that it includes. */
public final class FileLoad {
    public final SourceFiles sources;
    public final LoadReport report = new LoadReport();
    final SourceMap origins = new SourceMap();

    private final TypeTable registry;
    private final Set<String> keptQuotes = new HashSet<>();
    /** Null for one that could not be read. */
    private final Map<String, @Nullable LoadedFile> files = new HashMap<>();
    /** The files that are being read, outermost first. */
    private final List<String> chain = new ArrayList<>();
    /** Every behavior that stands by itself. */
    private final List<Root> roots = new ArrayList<>();

    private record Root(Behavior<?> behavior, FileLocation at, boolean runs) {}

    public FileLoad(TypeTable registry, Resolver resolver) {
        this.registry = registry;
        sources = new SourceFiles(resolver);
    }

    /** Null if there is an error, which {@link #report} then has. */
    public @Nullable LoadedFile read(String path) {
        try {
            FileLocation start = FileLocation.startOf(path);
            LoadedFile file = file(
                    new FileScope(registry, report, origins, keptQuotes)
                            .call(start, () -> SourceFiles.resolve("", path)),
                    start);
            roots.forEach(root -> review(root, file.scope()));
            return report.hasFailed() ? null : file;
        } catch (Abandoned | LoadReport.Stopped reported) {
            return null;
        }
    }

    private LoadedFile file(String path, FileLocation namedAt) {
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
        LoadedFile file = files.get(path);
        if (file == null) {
            throw new Abandoned();
        }
        return file;
    }

    private LoadedFile build(String path, YamlValue document) {
        FileScope scope = new FileScope(registry, report, origins, keptQuotes);
        Map<String, YamlValue.Field> fields = requireVersion(document, scope);
        YamlValue.Field include = fields.get("include");
        if (include != null) {
            // A file whose includes fail is not read on: every name from them would be one more error.
            ValueSpec<LoadedFile> included = ValueSpec.of("a file", whole -> JsonSchema.object(), (item, in) -> {
                String written = scope.text(item, "a file's path");
                return file(scope.call(item.at(), () -> SourceFiles.resolve(path, written)), item.at());
            });
            new LinkedHashSet<>(included.readList(include.value(), scope)).forEach(file -> scope.include(file.scope()));
        }
        for (Definition<?> definition : define(fields, scope)) {
            if (definition.build() instanceof Behavior<?> behavior) {
                roots.add(new Root(behavior, definition.field.at(), false));
            }
        }
        List<Trait> traits = new ArrayList<>();
        YamlValue.Field listed = fields.get("traits");
        if (listed != null) {
            scope.attempt(() -> traits.addAll(TraitList.read(listed.value(), scope)));
        }
        YamlValue.Field run = fields.get("run");
        Behavior<Object> behavior = run == null ? null : StockKinds.BEHAVIOR.read(run.value(), scope);
        FileLocation at = run == null ? FileLocation.startOf(path) : run.at();
        if (behavior != null && chain.size() == 1) {
            roots.add(new Root(behavior, at, true));
        }
        return new LoadedFile(scope, at, behavior, traits);
    }

    private Map<String, YamlValue.Field> requireVersion(YamlValue document, FileScope scope) {
        YamlValue.Field version =
                document instanceof YamlValue.Fields fields ? fields.byName().get("vigil") : null;
        if (version == null) {
            String cause =
                    document instanceof YamlValue.Nothing ? "the file is empty" : "the format's version is missing";
            String hint = Typography.hint(firstText(document));
            throw report.error(
                    document.at(), cause + ": a behavior file starts with 'vigil: " + FileFormat.VERSION + "'" + hint);
        }
        int number = StockValues.COUNT.read(version.value(), scope);
        if (number != FileFormat.VERSION) {
            throw report.error(
                    version.value().at(),
                    "this Vigil reads version " + FileFormat.VERSION + " of the format, not " + number
                            + ": update Vigil");
        }
        return ((YamlValue.Fields) document).byName();
    }

    private static String firstText(YamlValue document) {
        if (document instanceof YamlValue.Fields fields) {
            return fields.byName().keySet().stream().findFirst().orElse("");
        }
        return document instanceof YamlValue.Text text ? text.text() : "";
    }

    private List<Definition<?>> define(Map<String, YamlValue.Field> fields, FileScope scope) {
        Map<String, KindSpec<?>> sections = new LinkedHashMap<>();
        registry.kinds().stream()
                .filter(kind -> kind.section != null)
                .forEach(kind -> sections.put(kind.section, kind));
        List<Definition<?>> own = new ArrayList<>();
        for (YamlValue.Field section : fields.values()) {
            KindSpec<?> kind = sections.get(section.name());
            if (kind != null && section.value() instanceof YamlValue.Fields named) {
                named.byName().values().forEach(field -> own.add(define(kind, field, scope)));
            } else if (kind != null && !(section.value() instanceof YamlValue.Nothing)) {
                scope.expected(section.value(), "names, each with a colon and " + kind, "");
            } else if (kind == null && !FileFormat.FIELDS.contains(section.name())) {
                List<String> valid = new ArrayList<>(FileFormat.FIELDS);
                valid.addAll(sections.keySet());
                report.error(
                        section.at(),
                        "a file has no field " + NameHints.quote(section.name())
                                + NameHints.hint(section.name(), valid));
            }
        }
        return own;
    }

    private Definition<?> define(KindSpec<?> kind, YamlValue.Field field, FileScope scope) {
        if (!NameHints.isValid(field.name())) {
            report.error(
                    field.at(),
                    NameHints.quote(field.name()) + " cannot be defined: " + NameHints.RULE
                            + Typography.hint(field.name()));
        }
        Definition<?> definition = new Definition<>(kind, field, scope);
        scope.define(kind, definition);
        return definition;
    }

    /**
     * Has the builders check a behavior. Warnings depend on all that is around a node, so they are taken only for what the
     * file runs, and only if no stand-in is part of it.
     */
    private void review(Root root, FileScope scope) {
        scope.attempt(() -> {
            List<Finding> findings = scope.call(root.at, root.behavior::check);
            if (root.runs && !report.hasFailed()) {
                findings.forEach(finding ->
                        report.warning(origins.locate(finding, root.at, origins.begin()), BuilderAdvice.of(finding)));
            }
        });
    }
}
