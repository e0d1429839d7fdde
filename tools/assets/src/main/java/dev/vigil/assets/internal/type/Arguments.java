package dev.vigil.assets.internal.type;

import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.parse.YamlValue;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a file gave for a type's parameters, read and checked. */
public final class Arguments {
    final FileScope scope;
    final FileLocation at;

    /** Whether a field had an error. */
    boolean flawed;

    private final TypeSpec<?> type;
    private final @Nullable String definedAs;
    private final Map<ParamSpec<?>, YamlValue> items = new HashMap<>();
    private final Map<ParamSpec<?>, Object> values = new HashMap<>();

    Arguments(FileScope scope, TypeSpec<?> type, FileLocation at, @Nullable String definedAs) {
        this.scope = scope;
        this.type = type;
        this.at = at;
        this.definedAs = definedAs;
    }

    void give(ParamSpec<?> param, YamlValue item) {
        items.put(param, item);
        scope.attempt(() -> values.put(param, param.value.read(item, scope)));
        flawed |= !values.containsKey(param);
    }

    public boolean has(ParamSpec<?> param) {
        return values.containsKey(declared(param));
    }

    @SuppressWarnings("unchecked") // The parameter's own Value read it.
    public <T> T get(ParamSpec<T> param) {
        T value = has(param) ? (T) values.get(declared(param)) : param.fallback;
        if (value == null) {
            throw refuse(param, "'" + type.name + "' needs '" + param.name + "' here");
        }
        return value;
    }

    /** Reads a parameter of {@link StockValues#ANY}, now that its type is known. */
    public <T> T read(ParamSpec<Object> param, ValueSpec<T> as) {
        return as.read((YamlValue) get(param), scope);
    }

    /** The name under which the file defines this very thing, or {@code otherwise} if it is written in place. */
    public String definedAs(String otherwise) {
        return definedAs == null ? otherwise : definedAs;
    }

    /**
     * Says that this thing becomes a node of this name in the behavior that contains it, as a state does. The builder's
     * findings about that node then point here.
     */
    public void becomesNode(String name) {
        scope.origins.addPart(name, at);
    }

    public RuntimeException refuse(ParamSpec<?> param, String message) {
        // With a field misspelt or unreadable, this would only repeat that error in other words.
        return flawed && !has(param) ? new Abandoned() : scope.report.error(locate(param), message);
    }

    FileLocation locate(ParamSpec<?> param) {
        YamlValue item = items.get(declared(param));
        return item == null ? at : item.at();
    }

    /** Whether it was given, even if wrongly. */
    public boolean isWritten(ParamSpec<?> param) {
        return items.containsKey(declared(param));
    }

    private ParamSpec<?> declared(ParamSpec<?> param) {
        if (!type.allParams().containsValue(param)) {
            throw new IllegalStateException(
                    "the factory of '" + type.name + "' uses '" + param.name + "', which it did not declare");
        }
        return param;
    }
}
