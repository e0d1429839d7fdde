package dev.vigil.assets;

import dev.vigil.assets.internal.diagnostic.Diagnostic;
import java.util.List;
import java.util.stream.Collectors;

/** A behavior file has errors. It lists all of them. */
public final class BehaviorFileException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    BehaviorFileException(List<Diagnostic> problems) {
        super(problems.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
        this.problems = Problem.listOf(problems);
    }

    /** In order of file and line. */
    public List<Problem> problems() {
        return problems;
    }
}
