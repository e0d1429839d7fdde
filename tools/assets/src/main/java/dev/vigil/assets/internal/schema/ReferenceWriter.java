package dev.vigil.assets.internal.schema;

import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.TypeSpec;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.vocabulary.StockKinds;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Collectors;

/** Writes a registry's reference page. */
public final class ReferenceWriter {
    private final StringBuilder page = new StringBuilder();

    private ReferenceWriter() {}

    public static String of(TypeTable registry) {
        ReferenceWriter reference = new ReferenceWriter();
        reference.line("# Behavior file reference\n");
        reference.line(
                "Every type that a behavior file can use, as written by `Registry.reference()`. A type's first field is its own name,");
        reference.line(
                "followed by its main value, if it has one. A type that needs no value can be written as its name alone.\n");
        reference.line(registry.kinds().stream()
                .map(kind -> "[" + kind.name + "](#kind-" + kind.name.replace(' ', '-') + ")")
                .collect(Collectors.joining(", ", "Kinds: ", ".")));
        registry.kinds()
                .forEach(kind -> reference.kind(kind, registry.typesOf(kind).values()));
        if (!registry.keys.isEmpty()) {
            reference.line("\n## The game's keys\n\n| Key | Type | Meaning |\n|---|---|---|");
            registry.keys.forEach((name, key) -> reference.row("`" + name + "`", key.describe(), key.doc()));
        }
        return reference.page.toString();
    }

    private void kind(KindSpec<?> kind, Collection<? extends TypeSpec<?>> types) {
        line("\n## Kind: " + kind.name + "\n");
        line(kind.doc + (kind.section == null ? "" : " A file defines its own under `" + kind.section + "`."));
        if (!kind.options.isEmpty()) {
            line("\n| Each takes | Value | Meaning |\n|---|---|---|");
            kind.options.stream()
                    .map(TypeSpec.Option::param)
                    .forEach(param -> row("`" + param.name + "`", param.value.toString(), param.doc));
        }
        if (types.stream().anyMatch(type -> type.params.isEmpty())) {
            line("\n| Name | Meaning |\n|---|---|");
            types.stream().filter(type -> type.params.isEmpty()).forEach(type -> row("`" + type.name + "`", type.doc));
        }
        types.stream().filter(type -> !type.params.isEmpty()).forEach(this::type);
    }

    private void type(TypeSpec<?> type) {
        boolean spoken = type.kind.equals(StockKinds.CONDITION)
                && type.params.values().stream()
                        .noneMatch(param -> param.value.toString().contains("condition"));
        line("\n### `" + type.name + "`\n\n" + type.doc + (spoken ? " In a sentence: `" + type.sentence() + "`." : ""));
        line("\n| Field | Value | Default | Meaning |\n|---|---|---|---|");
        type.params.forEach((field, param) -> {
            Object fallback = param.writtenDefault();
            String otherwise = param.required ? "required" : "";
            row(
                    "`" + field + "`",
                    param.value.toString(),
                    fallback == null ? otherwise : JsonSchema.plain(fallback),
                    param.doc);
        });
    }

    private void row(String... cells) {
        line(Arrays.stream(cells)
                .map(cell -> cell.replace("|", "\\|").replace('\n', ' '))
                .collect(Collectors.joining(" | ", "| ", " |")));
    }

    private void line(String text) {
        page.append(text).append('\n');
    }
}
