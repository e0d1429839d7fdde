package dev.vigil.assets.internal.type;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.LoadReport;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.diagnostic.Typography;
import dev.vigil.assets.internal.parse.NumberHints;
import dev.vigil.assets.internal.parse.YamlValue;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the format's one form: a name, or a mapping of a type's name to its main value with other fields beside it. */
public final class KindReader<T> {
    private final KindSpec<T> kind;
    private final FileScope scope;
    private final LoadReport report;
    private final Map<String, TypeSpec<T>> types;
    private final @Nullable String definedAs;

    public KindReader(KindSpec<T> kind, FileScope scope, @Nullable String definedAs) {
        this.kind = kind;
        this.scope = scope;
        this.definedAs = definedAs;
        report = scope.report;
        types = scope.registry.typesOf(kind);
    }

    T read(YamlValue item) {
        report.depth++;
        try {
            report.charge(item.at(), 1, 0);
            T made = item instanceof YamlValue.Text word ? named(word) : composed(item);
            if (made instanceof Condition<?> condition) {
                report.chargeFor(condition, item.at());
            }
            return made;
        } catch (Abandoned reported) {
            if (kind.standIn == null) {
                throw reported;
            }
            return kind.standIn;
        } finally {
            report.depth--;
        }
    }

    /** A file's own names come first, so that a new stock type never changes what a file means. */
    private T named(YamlValue.Text word) {
        Definition<T> definition = scope.definitionsOf(kind).get(word.text());
        TypeSpec<T> type = types.get(word.text());
        if (definition != null && !(type != null && word.text().equals(definedAs))) {
            return definition.use(word.at());
        }
        if (type != null && (kind.shorthand == null || type.requiredFields().isEmpty())) {
            return build(type, word.at(), Collections.emptyMap());
        }
        if (kind.shorthand != null) {
            return kind.shorthand.read(word, scope);
        }
        throw unknown(word.at(), word.text(), scope.namesOf(kind));
    }

    private T composed(YamlValue item) {
        Function<List<T>, T> join = kind.fromList;
        if (item instanceof YamlValue.Items && join != null) {
            List<T> parts = kind.readList(item, scope);
            return scope.origins.note(scope.call(item.at(), () -> underItsName(join.apply(parts))), item.at());
        }
        if (!(item instanceof YamlValue.Fields fields) || fields.byName().isEmpty()) {
            throw scope.expected(item, kind.toString(), "");
        }
        YamlValue.Field head = head(fields.byName());
        return build(Objects.requireNonNull(types.get(head.name())), head.at(), fields.byName());
    }

    /** The field that names the type. Order does not matter: of several, it is the one that no other takes as a field. */
    private YamlValue.Field head(Map<String, YamlValue.Field> fields) {
        List<YamlValue.Field> candidates = fields.values().stream()
                .filter(field -> types.containsKey(field.name()))
                .collect(Collectors.toList());
        for (YamlValue.Field candidate : candidates) {
            if (candidates.stream()
                    .noneMatch(
                            other -> !other.name().equals(candidate.name()) && takes(other.name(), candidate.name()))) {
                return candidate;
            }
        }
        if (!candidates.isEmpty()) {
            return candidates.get(0);
        }
        YamlValue.Field first = fields.values().iterator().next();
        if (scope.definitionsOf(kind).containsKey(first.name())) {
            throw report.error(
                    first.at(),
                    "a defined " + kind.name + " takes no fields: write " + NameHints.quote(first.name()) + " alone");
        }
        YamlValue.Field likeliest = fields.values().stream()
                .filter(field -> types.keySet().stream().noneMatch(type -> takes(type, field.name())))
                .findFirst()
                .orElse(first);
        throw unknown(likeliest.at(), likeliest.name(), types.keySet());
    }

    private boolean takes(String type, String field) {
        return Objects.requireNonNull(types.get(type)).allParams().containsKey(field);
    }

    private Abandoned unknown(FileLocation at, String name, Collection<String> valid) {
        String hint = hintForUnknown(name, valid);
        return report.error(at, "there is no " + kind.name + " " + NameHints.quote(name) + hint);
    }

    private String hintForUnknown(String name, Collection<String> valid) {
        String word = name.split("[ :]", 2)[0];
        if (!Typography.hint(name).isEmpty()) {
            return NameHints.hint(name, valid);
        }
        if (!NumberHints.ofStray(name).isEmpty()) {
            return NumberHints.ofStray(name);
        }
        if (!word.equals(name) && types.containsKey(word)) {
            return "; write a colon and a space after " + NameHints.quote(word);
        }
        String owner = types.keySet().stream()
                .filter(type -> takes(type, name))
                .findFirst()
                .orElse(null);
        if (owner != null) {
            return "; that is a field, so put it beside its type, such as '" + owner + "', with no dash of its own";
        }
        if (types.size() == 1 && types.containsKey(kind.name) && NameHints.nearest(name, valid) == null) {
            return "; write a list, in which each item starts like " + NameHints.quote("- " + kind.name + ": " + name);
        }
        return NameHints.hint(name, valid);
    }

    public T build(TypeSpec<T> type, FileLocation at, Map<String, YamlValue.Field> written) {
        Map<String, YamlValue.Field> fields = unfolded(type, written);
        int firstPart = scope.origins.begin();
        try {
            Arguments arguments = arguments(type, at, fields);
            T made = scope.call(at, firstPart, () -> type.factory.apply(arguments));
            for (TypeSpec.Option<T> option : type.allOptions()) {
                if (arguments.has(option.param())) {
                    T before = made;
                    made = scope.call(
                            arguments.locate(option.param()),
                            firstPart,
                            () -> option.apply().apply(before, arguments));
                }
            }
            boolean named = fields.containsKey("name") || isNamedByMain(made, type, arguments);
            return scope.origins.note(named ? made : underItsName(made), at, firstPart);
        } finally {
            if (kind.holdsBehaviors) {
                scope.origins.end(firstPart);
            }
        }
    }

    /** A type with no main value can have its fields after its colon, as well as beside it. */
    private Map<String, YamlValue.Field> unfolded(TypeSpec<T> type, Map<String, YamlValue.Field> written) {
        YamlValue.Field head = written.get(type.name);
        if (type.main != null || head == null || !(head.value() instanceof YamlValue.Fields inner)) {
            return written;
        }
        Map<String, YamlValue.Field> fields = new LinkedHashMap<>(inner.byName());
        for (YamlValue.Field beside : written.values()) {
            if (!beside.name().equals(type.name) && fields.put(beside.name(), beside) != null) {
                report.error(
                        beside.at(), NameHints.quote(beside.name()) + " is repeated: '" + type.name + "' has it too");
            }
        }
        return fields;
    }

    /** As in {@code stateTree: guard}. */
    private boolean isNamedByMain(T made, TypeSpec<T> type, Arguments arguments) {
        return made instanceof Behavior<?> behavior
                && type.main != null
                && arguments.has(type.main)
                && behavior.name().equals(arguments.get(type.main));
    }

    /** Traces and explanations call a defined behavior what the file calls it. */
    @SuppressWarnings("unchecked") // The kind says what T is.
    private T underItsName(T made) {
        return definedAs != null && NameHints.isValid(definedAs) && kind.holdsBehaviors
                ? (T) Behaviors.named(definedAs, (Behavior<Object>) made)
                : made;
    }

    private Arguments arguments(TypeSpec<T> type, FileLocation at, Map<String, YamlValue.Field> fields) {
        Arguments arguments = new Arguments(scope, type, at, definedAs);
        Map<String, ParamSpec<?>> params = type.allParams();
        Set<String> misspelt = new HashSet<>();
        report.charge(at, fields.size(), 0);
        for (YamlValue.Field field : fields.values()) {
            ParamSpec<?> param = params.get(field.name());
            boolean isHead = field.name().equals(type.name);
            if (isHead && field.value() instanceof YamlValue.Nothing) {
                continue;
            }
            if (param != null) {
                scope.head = isHead ? field : null;
                arguments.give(param, field.value());
            } else if (isHead) {
                report.error(field.value().at(), "'" + type.name + "' takes no value after its name, only fields");
            } else {
                misspelt.add(String.valueOf(NameHints.nearest(field.name(), params.keySet())));
                report.error(
                        field.at(),
                        "'" + type.name + "' has no field " + NameHints.quote(field.name()) + hint(field, type));
                checkValueOfMisspelt(field, params);
            }
        }
        boolean complete = true;
        for (Map.Entry<String, ParamSpec<?>> entry : params.entrySet()) {
            ParamSpec<?> param = entry.getValue();
            if (param.required && !arguments.isWritten(param) && !misspelt.contains(entry.getKey())) {
                String where =
                        entry.getKey().equals(type.name) ? "a value after its name" : "the field '" + param.name + "'";
                report.error(at, "'" + type.name + "' needs " + where + ": " + param.value);
            }
            complete &= !param.required || arguments.has(param);
        }
        if (!complete) {
            throw new Abandoned();
        }
        arguments.flawed |= !misspelt.isEmpty();
        return arguments;
    }

    /** Only its case or a separator is wrong, as in forget_after, so what is wrong with its value can be said too. */
    private void checkValueOfMisspelt(YamlValue.Field field, Map<String, ParamSpec<?>> params) {
        String letters = field.name().replaceAll("[-_ ]", "");
        params.forEach((name, param) -> {
            if (name.equalsIgnoreCase(letters) && field.value() instanceof YamlValue.Text) {
                scope.attempt(() -> param.value.read(field.value(), scope));
            }
        });
    }

    private String hint(YamlValue.Field field, TypeSpec<T> type) {
        if (types.containsKey(field.name())) {
            return "; that is another " + kind.name + ", so give it a list item of its own";
        }
        if (!NumberHints.ofStray(field.name()).isEmpty() && field.value() instanceof YamlValue.Nothing) {
            return NumberHints.ofStray(field.name());
        }
        Set<String> valid = new LinkedHashSet<>(type.allParams().keySet());
        valid.remove(type.name);
        return NameHints.hint(field.name(), valid);
    }
}
