package dev.vigil.assets.internal.schema;

import static dev.vigil.assets.internal.type.JsonSchema.anyOf;
import static dev.vigil.assets.internal.type.JsonSchema.listOf;
import static dev.vigil.assets.internal.type.JsonSchema.object;
import static dev.vigil.assets.internal.type.JsonSchema.plain;

import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.type.FileFormat;
import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeSpec;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.vocabulary.StockKinds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a registry's JSON Schema. */
public final class SchemaWriter implements JsonSchema {
    private static final int LONGEST_LINE = 160;

    private final TypeTable registry;
    private final Map<String, Object> definitions = new TreeMap<>();

    private SchemaWriter(TypeTable registry) {
        this.registry = registry;
    }

    public static String of(TypeTable registry) {
        return json(new SchemaWriter(registry).file(), "") + "\n";
    }

    private Map<String, Object> file() {
        Map<String, Object> fields = object(
                "vigil", object("description", "The version of the format.", "const", FileFormat.VERSION),
                "$schema", object("type", "string"),
                "include",
                        described(
                                "Files whose keys and names this one uses.",
                                StockValues.TEXT.list().schema(this)),
                "traits",
                        described(
                                "The agent's senses, and how it moves.",
                                StockKinds.TRAIT.list().schema(this)),
                "run", described("What the agent does.", reference(StockKinds.BEHAVIOR)));
        for (KindSpec<?> kind : registry.kinds()) {
            if (kind.section != null) {
                fields.put(
                        kind.section,
                        object(
                                "description",
                                kind.doc,
                                "type",
                                Arrays.asList("object", "null"),
                                "additionalProperties",
                                reference(kind)));
            }
        }
        return object(
                "$schema",
                "http://json-schema.org/draft-07/schema#",
                "title",
                "Vigil behavior file",
                "type",
                "object",
                "required",
                Arrays.asList("vigil"),
                "properties",
                fields,
                "additionalProperties",
                false,
                "definitions",
                definitions);
    }

    @Override
    public Map<String, Object> reference(KindSpec<?> kind) {
        String id = kind.name.replace(' ', '-');
        if (definitions.putIfAbsent(id, true) == null) {
            definitions.put(id, kind(kind));
        }
        return object("$ref", "#/definitions/" + id);
    }

    @Override
    public Map<String, Object> keyName() {
        return registry.keys.isEmpty()
                ? object("type", "string")
                : object("type", "string", "examples", new ArrayList<>(registry.keys.keySet()));
    }

    private Map<String, Object> kind(KindSpec<?> kind) {
        List<Object> forms = new ArrayList<>();
        List<Object> mappings = new ArrayList<>();
        Map<String, Object> heads = object();
        for (TypeSpec<?> type : registry.typesOf(kind).values()) {
            if (type.requiredFields().isEmpty()) {
                forms.add(object("const", type.name, "description", type.doc));
            }
            heads.put(type.name, object("description", type.doc));
            // Without the "if", a validator would descend into a child once for every type that has such a field.
            mappings.add(object("if", object("required", Arrays.asList(type.name)), "then", type(type), "else", false));
        }
        if (!mappings.isEmpty()) {
            forms.add(object(
                    "type",
                    "object",
                    "properties",
                    heads,
                    "if",
                    object("type", "object"),
                    "then",
                    object("anyOf", mappings)));
        }
        if (kind.section != null || forms.isEmpty()) {
            forms.add(object("type", "string"));
        }
        if (kind.shorthand != null) {
            forms.add(kind.shorthand.schema(this));
        }
        if (kind.fromList != null) {
            forms.add(listOf(reference(kind)));
        }
        return object("anyOf", forms);
    }

    private Map<String, Object> type(TypeSpec<?> type) {
        Map<String, Object> fields = object(type.name, object("type", "null"));
        type.allParams().forEach((field, param) -> {
            Map<String, Object> schema = param.value.schema(this);
            boolean mayBeEmpty = field.equals(type.name) && !param.required;
            Map<String, Object> whole =
                    described(param.doc, mayBeEmpty ? anyOf(schema, object("type", "null")) : schema);
            Object fallback = param.writtenDefault();
            if (fallback != null) {
                whole.put("default", fallback);
            }
            fields.put(field, whole);
        });
        Map<String, Object> beside = closed(fields, type.requiredFields());
        if (type.main != null || type.params.isEmpty()) {
            return beside;
        }
        Map<String, Object> own = new LinkedHashMap<>(fields);
        own.remove(type.name);
        Map<String, Object> inner = object("type", "object");
        inner.putAll(closed(own, type.requiredFields()));
        Map<String, Object> outer = object(type.name, inner);
        type.kind.options.forEach(option -> outer.put(option.param().name, fields.get(option.param().name)));
        return anyOf(closed(outer, Arrays.asList(type.name)), beside);
    }

    private static Map<String, Object> closed(Map<String, Object> fields, List<String> required) {
        return object("properties", fields, "required", required, "additionalProperties", false);
    }

    private static Map<String, Object> described(String doc, Map<String, Object> schema) {
        Map<String, Object> described = object("description", doc);
        described.putAll(schema);
        return described;
    }

    private static String json(Object value, String indent) {
        List<String> parts = new ArrayList<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((name, each) -> parts.add(json(name, "") + ": " + json(each, indent + " ")));
            return enclose("{", parts, "}", indent);
        }
        if (value instanceof List<?> list) {
            list.forEach(each -> parts.add(json(each, indent + " ")));
            return enclose("[", parts, "]", indent);
        }
        if (value instanceof Double number && !Double.isFinite(number)) {
            return String.valueOf(Math.copySign(Double.MAX_VALUE, number));
        }
        return value instanceof String text
                ? '"' + NameHints.oneLine(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"'
                : plain(value);
    }

    private static String enclose(String open, List<String> parts, String close, String indent) {
        String line = String.join(", ", parts);
        return line.length() <= LONGEST_LINE && !line.contains("\n")
                ? open + line + close
                : open + "\n " + indent + String.join(",\n " + indent, parts) + "\n" + indent + close;
    }
}
