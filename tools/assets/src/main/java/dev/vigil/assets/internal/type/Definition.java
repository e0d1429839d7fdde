package dev.vigil.assets.internal.type;

import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.LoadReport;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.parse.YamlValue;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A name that a file gives to something. It is built when it is first needed, so the order of a file does not matter. */
public final class Definition<T> {
    public final YamlValue.Field field;

    private final KindSpec<T> kind;
    private final FileScope scope;
    private @Nullable T value;
    private boolean built;
    private int size;
    private int height;

    public Definition(KindSpec<T> kind, YamlValue.Field field, FileScope scope) {
        this.kind = kind;
        this.field = field;
        this.scope = scope;
    }

    /** Each use is charged in full, since the builders lay each one out in full. */
    public T use(FileLocation at) {
        int start = scope.building.indexOf(this);
        if (start >= 0) {
            StringJoiner cycle = new StringJoiner(" -> ");
            scope.building.subList(start, scope.building.size()).forEach(step -> cycle.add(step.field.name()));
            throw scope.report.error(
                    at, NameHints.quote(field.name()) + " is defined by itself: " + cycle.add(field.name()));
        }
        if (built) {
            scope.report.charge(at, size, height);
        }
        build();
        if (value == null) {
            throw new Abandoned();
        }
        return value;
    }

    public @Nullable T build() {
        if (!built) {
            LoadReport report = scope.report;
            int spent = report.spent;
            int deepest = report.deepest;
            report.deepest = report.depth;
            scope.building.add(this);
            scope.attempt(() -> value = read());
            scope.building.remove(scope.building.size() - 1);
            built = true;
            size = report.spent - spent;
            height = report.deepest - report.depth;
            report.deepest = Math.max(deepest, report.deepest);
        }
        return value;
    }

    private T read() {
        T made = new KindReader<>(kind, scope, field.name()).read(field.value());
        DefinitionKeeper rules = scope.registry.rules;
        return rules == null ? made : rules.adopt(kind, field, scope, made);
    }
}
