package dev.vigil.agent.internal.run;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.event.Event;

/** A node's place in its agent's events of one tag. */
public final class Subscription extends NodeLink<Subscription> {
    public GameTag tag = Event.BLANK;

    /** The last event that it has read. */
    public long lastRead;

    /** The event that last woke the node; for a bookmark, the last event that came during its run. */
    public long signal;

    /** The node sleeps, and an event would wake it. */
    public boolean armed;

    /** The node has exited with events unread. */
    public boolean isBookmark;

    Subscription() {}
}
