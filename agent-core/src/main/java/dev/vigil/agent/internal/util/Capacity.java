package dev.vigil.agent.internal.util;

/** How tables grow. By a quarter, since their spare rows count against each agent's size. */
public final class Capacity {
    private static final int LEAST = 16;

    private Capacity() {}

    /** The number of rows to make when so many are needed. */
    public static int forRows(int needed) {
        return Math.max(LEAST, needed + needed / 4);
    }
}
