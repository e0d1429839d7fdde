package dev.vigil.perception;

import dev.vigil.agent.GameTag;

/**
 * A way in which an actor is hidden from sight; see {@link Perception#setConcealed} and {@link Sight#seeingThrough}.
 * The kinds work alike, and differ in who sees through them.
 */
public enum Concealment {
    /** Inside something fixed, such as a locker. */
    HIDING_PLACE(0, "hiding.place"),
    /** In the open and free to move, as in tall grass. */
    COVER(1, "hiding.cover"),
    /** By an ability, such as a cloak. */
    STEALTH(2, "hiding.stealth");

    final int index;

    @SuppressWarnings("ImmutableEnumChecker") // A tag never changes.
    private final GameTag tag;

    Concealment(int index, String tag) {
        this.index = index;
        this.tag = GameTag.of(tag);
    }

    /** The tag of the last sighting of an actor that was seen to hide in this way. */
    public GameTag tag() {
        return tag;
    }
}
