package dev.vigil.agent;

import dev.vigil.agent.internal.Text;

/** Something wrong or suspicious in a behavior. */
public final class Finding {
    private final String path;
    private final String message;

    Finding(String path, String message) {
        this.path = path;
        this.message = message;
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
