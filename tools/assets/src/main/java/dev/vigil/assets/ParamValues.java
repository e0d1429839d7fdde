package dev.vigil.assets;

import dev.vigil.assets.internal.type.Arguments;

/** What a file gave for a type's parameters, read and checked. It is valid during the load. */
public final class ParamValues {
    private final Arguments given;

    ParamValues(Arguments given) {
        this.given = given;
    }

    /** Whether the file gave it. */
    public boolean has(Param<?> param) {
        return given.has(param.spec);
    }

    /** The value that the file gave, or else the default. */
    public <T> T get(Param<T> param) {
        return given.get(param.spec);
    }

    /** Reports an error at a parameter's value. Throw the result. */
    public RuntimeException refuse(Param<?> param, String message) {
        return given.refuse(param.spec, message);
    }
}
