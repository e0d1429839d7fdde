package dev.vigil.assets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a registry's reference page. */
final class Reference {
    private final StringBuilder page = new StringBuilder();

    private Reference() {}

    static String of(Registry<?> registry) {
        Reference reference = new Reference();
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

    /** How a condition is written in a sentence. */
    static String sentence(Type<?> type) {
        List<String> words = new ArrayList<>();
        type.params.values().stream()
                .filter(param -> param.required)
                .forEach(param -> words.add(param.name.toUpperCase(Locale.ROOT)));
        words.add(type.afterSubject ? 1 : 0, (type.afterSubject && words.size() == 1 ? "is " : "") + type.name);
        return String.join(" ", words);
    }

    private void kind(Kind<?> kind, Collection<? extends Type<?>> types) {
        line("\n## Kind: " + kind.name + "\n");
        line(kind.doc + (kind.section == null ? "" : " A file defines its own under `" + kind.section + "`."));
        if (!kind.options.isEmpty()) {
            line("\n| Each takes | Value | Meaning |\n|---|---|---|");
            kind.options.stream()
                    .map(Type.Option::param)
                    .forEach(param -> row("`" + param.name + "`", param.value.toString(), param.doc));
        }
        if (types.stream().anyMatch(type -> type.params.isEmpty())) {
            line("\n| Name | Meaning |\n|---|---|");
            types.stream().filter(type -> type.params.isEmpty()).forEach(type -> row("`" + type.name + "`", type.doc));
        }
        types.stream().filter(type -> !type.params.isEmpty()).forEach(this::type);
    }

    private void type(Type<?> type) {
        boolean spoken = type.kind.equals(Kinds.CONDITION)
                && type.params.values().stream()
                        .noneMatch(param -> param.value.toString().contains("condition"));
        line("\n### `" + type.name + "`\n\n" + type.doc + (spoken ? " In a sentence: `" + sentence(type) + "`." : ""));
        line("\n| Field | Value | Default | Meaning |\n|---|---|---|---|");
        type.params.forEach((field, param) -> {
            Object fallback = param.writtenDefault();
            String otherwise = param.required ? "required" : "";
            row(
                    "`" + field + "`",
                    param.value.toString(),
                    fallback == null ? otherwise : Schema.plain(fallback),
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
