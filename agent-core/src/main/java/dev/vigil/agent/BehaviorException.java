package dev.vigil.agent;

import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A behavior has mistakes. It lists all of them. */
public final class BehaviorException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient List<Finding> errors;

    BehaviorException(String behavior, List<Finding> errors) {
        super(message(behavior, errors));
        this.errors = Collections.unmodifiableList(new ArrayList<>(errors));
    }

    private static String message(String behavior, List<Finding> errors) {
        StringBuilder text = new StringBuilder("'" + Text.oneLine(behavior) + "' has " + errors.size());
        text.append(errors.size() == 1 ? " mistake:" : " mistakes:");
        errors.forEach(error -> text.append("\n  ").append(error));
        return text.toString();
    }

    public List<Finding> errors() {
        return errors;
    }
}
