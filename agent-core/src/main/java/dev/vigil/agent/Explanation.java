package dev.vigil.agent;

import dev.vigil.agent.internal.Text;

/** Collects the lines of {@link Agent#explain}. */
public final class Explanation {
    private final StringBuilder text = new StringBuilder();
    /** Where a remark on the present node's line goes. */
    private int remarkAt;

    private boolean remarked;
    private int depth;

    Explanation() {}

    /** Adds to the line of the node that is being explained: what caused it, or how it is going. */
    public void remark(String remark) {
        String addition = (remarked ? "; " : ": ") + Text.oneLine(remark);
        text.insert(remarkAt, addition);
        remarkAt += addition.length();
        remarked = true;
    }

    /** Adds a line of its own, below the node's. */
    public void line(String line) {
        append(depth + 1, line);
    }

    void heading(int level, String line) {
        depth = level;
        append(level, line);
        remarkAt = text.length();
        remarked = false;
    }

    void level(int level) {
        depth = level;
    }

    private void append(int level, String line) {
        text.append(text.length() == 0 ? "" : "\n");
        for (int i = 0; i < level; i++) {
            text.append("  ");
        }
        text.append(Text.oneLine(line));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
