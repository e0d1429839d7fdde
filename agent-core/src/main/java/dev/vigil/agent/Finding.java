package dev.vigil.agent;

import dev.vigil.agent.internal.util.Text;
import java.util.Collections;
import java.util.List;

/** Something wrong or suspicious in a behavior. */
public final class Finding {
    private final String path;
    private final String message;
    private final List<Behavior<?>> behaviors;

    Finding(String path, String message, List<Behavior<?>> behaviors) {
        this.behaviors = behaviors;
        this.path = path;
        this.message = message;
    }

    /**
     * The behaviors from the top one down to the node, by which a tool finds where it came from. Empty for a finding about
     * the whole behavior's size.
     */
    public List<Behavior<?>> behaviors() {
        return Collections.unmodifiableList(behaviors);
    }

    /** The names from the top behavior down to the node, joined by slashes. */
    public String path() {
        return path;
    }

    /** What is wrong, and the fix. */
    public String message() {
        return message;
    }

    @Override
    public String toString() {
        return Text.oneLine(path + ": " + message);
    }
}
