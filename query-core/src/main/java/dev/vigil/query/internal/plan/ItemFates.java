package dev.vigil.query.internal.plan;

/** What can become of an item. Snapshots hold these numbers. */
public final class ItemFates {
    public static final int ALIVE = 0;
    public static final int OFF_GROUND = 1;
    public static final int REMOVED = 2;
    public static final int CLAIMED = 3;

    /** A rule that drops an item leaves this plus its index. */
    public static final int FIRST_RULE = 4;

    private ItemFates() {}
}
